# Only what shows Shortfall's audit annotations: a person's scales.
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
  - level: Metadata
    users: [admin]
    verbs: [patch]
    resources: [{group: apps, resources: [deployments/scale]}]
