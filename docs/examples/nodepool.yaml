# For `make sandbox` only. A NodePool has used its 4 cpus on one node, which holds three pods of 1 cpu.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: search}
spec:
  limits: {cpu: "4"}
  disruption: {consolidateAfter: Never}
  template:
    metadata:
      labels: {pool: search}
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
      requirements:
        - {key: node.kubernetes.io/instance-type, operator: In, values: [m6i.xlarge]}
      taints: [{key: pool, value: search, effect: NoSchedule}]
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: search-1
  labels: {karpenter.sh/nodepool: search, node.kubernetes.io/instance-type: m6i.xlarge}
status:
  nodeName: search-1
  capacity: {cpu: "4", memory: 16Gi, pods: "58"}
  allocatable: {cpu: 3920m, memory: 14Gi, pods: "58"}
  conditions:
    - {type: Launched, status: "True"}
    - {type: Registered, status: "True"}
    - {type: Initialized, status: "True"}
---
apiVersion: v1
kind: Node
metadata:
  name: search-1
  labels:
    pool: search
    karpenter.sh/nodepool: search
    kubernetes.io/hostname: search-1
    node.kubernetes.io/instance-type: m6i.xlarge
spec:
  taints: [{key: pool, value: search, effect: NoSchedule}]
status:
  allocatable: {cpu: 3920m, memory: 14Gi, pods: "58"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: default}
spec:
  replicas: 3
  selector:
    matchLabels: {app: search}
  template:
    metadata:
      labels: {app: search}
    spec:
      nodeSelector: {pool: search}
      tolerations: [{key: pool, value: search, effect: NoSchedule}]
      containers:
        - name: app
          image: nginx
          resources:
            requests: {cpu: "1"}
