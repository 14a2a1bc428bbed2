apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
  # What shows Shortfall's audit annotations: a person's scales.
  - level: Metadata
    users: [admin]
    verbs: [patch]
    resources: [{group: apps, resources: [deployments/scale]}]
  # What shows as whom a client has connected.
  - level: Metadata
    namespaces: [access, access-other]
    verbs: [get]
    resources: [{group: apps, resources: [deployments]}]
