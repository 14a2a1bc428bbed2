# For `make sandbox` only. One replica, under a PodDisruptionBudget that keeps it, starts on lone-1.
apiVersion: v1
kind: Node
metadata:
  name: lone-1
  labels: {pool: lone, kubernetes.io/hostname: lone-1, kubernetes.io/os: linux}
spec:
  taints: [{key: pool, value: lone, effect: NoSchedule}]
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Namespace
metadata: {name: tools}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: tools}
spec:
  replicas: 1
  selector:
    matchLabels: {app: wiki}
  template:
    metadata:
      labels: {app: wiki}
    spec:
      tolerations: [{key: pool, value: lone, effect: NoSchedule}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [lone-1]}]
      containers:
        - {name: app, image: nginx}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: wiki, namespace: tools}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: wiki}
