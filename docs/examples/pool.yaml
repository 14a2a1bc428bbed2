# For `make sandbox` only, since these Nodes have no machines behind them.
# Three pods of 1 cpu run on pool-1, and the rest of their pool has room for one.
apiVersion: v1
kind: Node
metadata:
  name: pool-1
  labels: {pool: shop, kubernetes.io/hostname: pool-1, topology.kubernetes.io/zone: zone-a}
spec:
  taints: [{key: pool, value: shop, effect: NoSchedule}]
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata:
  name: pool-2
  labels: {pool: shop, kubernetes.io/hostname: pool-2, topology.kubernetes.io/zone: zone-b}
spec:
  taints: [{key: pool, value: shop, effect: NoSchedule}]
status:
  allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout, namespace: shop}
spec:
  replicas: 3
  selector:
    matchLabels: {app: checkout}
  template:
    metadata:
      labels: {app: checkout}
    spec:
      nodeSelector: {pool: shop}
      tolerations: [{key: pool, value: shop, effect: NoSchedule}]
      # So that all three pods start on pool-1.
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [pool-1]}]
      containers:
        - name: app
          image: nginx
          resources:
            requests: {cpu: "1"}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: checkout, namespace: shop}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: checkout}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: checkout, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: checkout}
  minReplicas: 3
  maxReplicas: 12
