apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
data:
  policy.yaml: |
    {{- toYaml (.Values.policy | default dict) | nindent 4 }}
  {{- with .Values.webhook.clientCA }}
  client-ca.crt: {{ quote . }}
  {{- end }}
