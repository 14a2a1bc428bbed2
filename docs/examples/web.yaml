# Two replicas under a PodDisruptionBudget that needs both, so that neither can ever be evicted.
apiVersion: v1
kind: Namespace
metadata: {name: prod-web}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: prod-web}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - {name: app, image: nginx}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: prod-web}
spec:
  minAvailable: 2
  selector:
    matchLabels: {app: web}
