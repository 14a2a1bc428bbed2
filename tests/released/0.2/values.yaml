# Every key that version 0.2 adds. Never edit this file: later versions must go on reading it.
image:
  digest: sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
commonLabels: {cost-centre: shared-services}
webhook:
  namespaceSelector:
    matchLabels: {guarded: by-shortfall}
    matchExpressions: [{key: stage, operator: NotIn, values: [scratch-space]}]
audit: {enabled: false}
dashboard: {enabled: true, labels: {folder: capacity-boards}}
extraEnv:
  - {name: SHORTFALL_LOG_LEVEL, value: debug}
  - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [{matchExpressions: [{key: lifecycle, operator: NotIn, values: [spot-pool]}]}]
topologySpreadConstraints:
  - {topologyKey: topology.kubernetes.io/zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}
