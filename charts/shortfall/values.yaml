# docs/values.md describes each of these.

# Without one, every check warns and nothing is changed. See docs/policy.md.
policy: {}

image:
  # What `make image` builds. Push it, and set this to where it went.
  repository: shortfall
  # Empty is the chart's appVersion.
  tag: ""
  # Such as sha256:0123..., which is then used instead of the tag.
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

replicas: 2

# Added to every object, and to the pods.
commonLabels: {}

# Left alone by the webhook, the audit and the annotator, as is the release's own namespace.
excludedNamespaces: [kube-system]

webhook:
  # The pods' port. A private GKE cluster lets its control plane reach only 443 and 10250.
  port: 8443
  probePort: 8080
  # With Fail, no covered workload can be written while Shortfall is down.
  failurePolicy: Ignore
  timeoutSeconds: 3
  # A label selector. Only writes in the namespaces that match it, and are not excluded, are sent to the webhook.
  namespaceSelector: {}
  # How long a stopping replica goes on answering, while the Service forgets it.
  drainSeconds: 5
  # Reviews only what comes to a secret path, which the replicas tell the API server. With false, any pod may ask.
  secretPath: true
  # The PEM of a CA. With one, only callers whose certificate it signed are answered: see docs/security.md.
  clientCA: ""
  extraArgs: []
  # See docs/performance.md for how these grow with the cluster.
  resources:
    requests: {cpu: 100m, memory: 160Mi}
    limits: {memory: 768Mi}

# Keeps every namespace's findings current, as metrics, Events and policy reports. See docs/audit.md.
audit:
  enabled: true

annotator:
  enabled: true
  probePort: 8081
  extraArgs: []
  resources:
    requests: {cpu: 20m, memory: 128Mi}
    limits: {memory: 320Mi}

tls:
  # managed: the replicas keep a CA in a Secret, and rotate it.
  # certManager: cert-manager issues the certificate and injects the caBundle.
  # secret: your own Secret, with tls.crt and tls.key.
  source: managed
  # For certManager. Empty makes a self-signed CA.
  issuerRef: {}
  # For secret: its name, and the PEM of the CA that signed it.
  secretName: ""
  caBundle: ""

# For a control plane that cannot reach pod addresses, as on EKS with an overlay network.
hostNetwork: false
nodeSelector: {}
affinity: {}
# Empty prefers a node for each replica. A constraint without a labelSelector gets that of Shortfall's pods.
topologySpreadConstraints: []
tolerations: []
priorityClassName: ""
podAnnotations: {}
podLabels: {}
# Environment variables for both containers, as in a pod's `env`.
extraEnv: []

metrics:
  # /metrics names every tenant's workloads, so it needs a token that may get /metrics. With false, any pod may read it.
  authorize: true
serviceMonitor:
  enabled: false
  labels: {}
alertRules:
  enabled: false
  labels: {}
# A ConfigMap for Grafana's dashboard sidecar, which finds it by these labels.
dashboard:
  enabled: false
  labels: {grafana_dashboard: "1"}
networkPolicy:
  enabled: false
  # NetworkPolicy peers. Empty lets any source reach that port.
  webhookFrom: []
  metricsFrom: []
