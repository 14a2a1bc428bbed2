{{- with .Values.dashboard }}
{{- if .enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $.Release.Name }}-dashboard
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    {{- include "shortfall.labelsWith" (list $ (.labels | default (dict "grafana_dashboard" "1"))) | nindent 4 }}
data:
  shortfall.json: {{ $.Files.Get "dashboard.json" | quote }}
{{- end }}
{{- end }}
