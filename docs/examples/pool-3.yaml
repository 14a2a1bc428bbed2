# A third node for the pool in pool.yaml. Create it only in `make sandbox`; `whatif -f` is safe anywhere.
apiVersion: v1
kind: Node
metadata:
  name: pool-3
  labels: {pool: shop, kubernetes.io/hostname: pool-3, topology.kubernetes.io/zone: zone-c}
spec:
  taints: [{key: pool, value: shop, effect: NoSchedule}]
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  conditions: [{type: Ready, status: "True"}]
