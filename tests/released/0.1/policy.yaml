# Every key that version 0.1 has. Never edit this file: later versions must go on reading it.
mode: audit
checks:
  pdb-unhealthy-pods: fix
  scale-overridden: disabled
overrides:
  - namespaces: ["prod-*"]
    mode: deny
    checks: {unschedulable: warn}
  - namespaceSelector:
      matchLabels: {tier: batch}
    objectSelector:
      matchExpressions: [{key: team, operator: In, values: [data]}]
    mode: warn
    nodeAutoscaler: true
    allowIgnore: true
exempt: {users: ["system:serviceaccount:ci:*"], groups: [sre]}
nodeAutoscaler: false
allowIgnore: false
releaseManagers: [helm]
