{{- if .Values.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "shortfall.monitoringMetadata" (list . .Values.serviceMonitor.labels) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "shortfall.selector" . | nindent 6 }}
  endpoints:
    {{- range ternary (list "metrics" "annotator") (list "metrics") (not (not .Values.annotator.enabled)) }}
    - port: {{ . }}
      # This keeps the namespace of a finding or a stall from being replaced by ours.
      honorLabels: true
      {{- if include "shortfall.authorizesMetrics" $ }}
      authorization:
        type: Bearer
        credentials: {name: {{ $.Release.Name }}-metrics, key: token}
      {{- end }}
    {{- end }}
{{- end }}
{{- if .Values.alertRules.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "shortfall.monitoringMetadata" (list . .Values.alertRules.labels) | nindent 2 }}
spec:
  groups:
    - name: shortfall
      rules:
        # Every other rule compares a series, and so is silent once there is none. Only the webhook has this one.
        - alert: ShortfallDown
          expr: absent(shortfall_watch_current{resource="poddisruptionbudgets"})
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: No replica of Shortfall's webhook can be scraped, so writes may be going unchecked
        {{- if .Values.annotator.enabled }}
        - alert: ShortfallNotMarking
          expr: max(shortfall_annotator_leader) == 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: No annotator of Shortfall runs and holds the Lease, so stalls are not being marked
        - alert: DeploymentStalled
          expr: max by (namespace, name, reason) (shortfall_deployment_stalled) == 1
          labels: {severity: warning}
          annotations:
            summary: {{ `Deployment {{ $labels.namespace }}/{{ $labels.name }} is stalled: {{ $labels.reason }}` | quote }}
        - alert: WorkloadStalled
          expr: max by (kind, namespace, name, reason) (shortfall_workload_stalled{kind!="Deployment"}) == 1
          labels: {severity: warning}
          annotations:
            summary: {{ `{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} is stalled: {{ $labels.reason }}` | quote }}
        {{- end }}
        {{- if include "shortfall.audits" . }}
        - alert: ShortfallOpenFindings
          expr: count by (namespace) (max by (check, kind, namespace, name) (shortfall_open_findings{severity!="note"})) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: {{ `Namespace {{ $labels.namespace }} has {{ $value }} open findings` | quote }}
        - alert: ShortfallNotAuditing
          expr: max(shortfall_audit_leader) == 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: No replica of Shortfall holds the audit's Lease, so findings are not being published
        - alert: ShortfallOmitsFindings
          expr: max by (from) (shortfall_omitted_findings) > 0
          for: 15m
          labels: {severity: info}
          annotations:
            summary: {{ `{{ $value }} open findings are left out of Shortfall's {{ $labels.from }}` | quote }}
        {{- end }}
        - alert: ShortfallDeniesWrites
          expr: sum by (check) (increase(shortfall_findings_total{verdict="deny"}[15m])) > 5
          labels: {severity: info}
          annotations:
            summary: {{ `Shortfall keeps refusing writes for {{ $labels.check }}` | quote }}
        - alert: ShortfallNotChecking
          expr: sum by (cause) (rate(shortfall_not_checked_total[10m])) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: {{ `Shortfall admits writes without checking them, and the cause is: {{ $labels.cause }}` | quote }}
        - alert: ShortfallSlow
          expr: histogram_quantile(0.99, sum by (le) (rate(shortfall_review_duration_seconds_bucket[10m]))) > 1
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: Shortfall takes more than a second over one review in a hundred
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
            summary: Shortfall cannot check its CA Secret, its caBundle or its secret path
{{- end }}
