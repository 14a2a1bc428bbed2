# Every key that version 0.1 has. Never edit this file: later versions must go on reading it.
policy: {mode: deny, checks: {pdb-unhealthy-pods: fix}}
image: {repository: registry.example.com/shortfall, tag: pinned, pullPolicy: Always, pullSecrets: [{name: pull}]}
replicas: 3
excludedNamespaces: [left-alone]
webhook:
  port: 10250
  probePort: 9080
  failurePolicy: Fail
  timeoutSeconds: 7
  drainSeconds: 11
  clientCA: "-----BEGIN CERTIFICATE-----"
  extraArgs: [--recheck=60]
  resources: {requests: {memory: 411Mi}}
annotator:
  enabled: true
  probePort: 9081
  extraArgs: [--writes-per-second=5]
  resources: {requests: {memory: 211Mi}}
tls:
  source: certManager
  issuerRef: {kind: ClusterIssuer, name: company}
  secretName: ""
  caBundle: ""
hostNetwork: true
nodeSelector: {pool: system-pool}
tolerations: [{key: dedicated, operator: Exists}]
priorityClassName: system-cluster-critical
podAnnotations: {owner: platform-team}
podLabels: {tier: control-tier}
serviceMonitor: {enabled: true, labels: {release: monitors}}
alertRules: {enabled: true, labels: {release: alerts}}
networkPolicy:
  enabled: true
  webhookFrom: [{ipBlock: {cidr: 10.0.0.0/28}}]
  metricsFrom: [{namespaceSelector: {matchLabels: {name: scrapers}}}]
