{{- if .Values.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
    {{- with .Values.serviceMonitor.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- include "shortfall.selector" . | nindent 6 }}
  endpoints:
    - port: metrics
    {{- if .Values.annotator.enabled }}
    # Keeps a stalled Deployment's namespace from being replaced by ours.
    - {port: annotator, honorLabels: true}
    {{- end }}
{{- end }}
{{- if .Values.alertRules.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
    {{- with .Values.alertRules.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  groups:
    - name: shortfall
      rules:
        {{- if .Values.annotator.enabled }}
        - alert: DeploymentStalled
          expr: max by (namespace, name, reason) (shortfall_deployment_stalled) == 1
          labels: {severity: warning}
          annotations:
            summary: {{ `Deployment {{ $labels.namespace }}/{{ $labels.name }} is stalled: {{ $labels.reason }}` | quote }}
        {{- end }}
        - alert: ShortfallCannotWatch
          expr: min by (resource) (shortfall_watch_current) == 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: {{ `Shortfall cannot read {{ $labels.resource }}, so some checks do not run` | quote }}
        - alert: ShortfallReloadFailed
          expr: min by (what) (shortfall_reload_ok) == 0
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: {{ `Shortfall's new {{ $labels.what }} is no good, and the last good one stays` | quote }}
        - alert: ShortfallCannotKeepCertificates
          expr: sum(rate(shortfall_certificate_errors_total[10m])) > 0
          for: 30m
          labels: {severity: warning}
          annotations:
            summary: Shortfall cannot check its CA Secret or its caBundle
{{- end }}
