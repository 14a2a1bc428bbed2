apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "shortfall.selector" . | nindent 6 }}
