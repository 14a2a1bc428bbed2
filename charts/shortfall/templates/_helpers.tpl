{{- define "shortfall.selector" -}}
app.kubernetes.io/name: shortfall
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "shortfall.labels" -}}
{{ include "shortfall.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Of a namespaced object that is named after the release. */}}
{{- define "shortfall.metadata" -}}
name: {{ .Release.Name | quote }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "shortfall.labels" . | nindent 2 }}
{{- end }}

{{- define "shortfall.host" -}}
{{ .Release.Name }}.{{ .Release.Namespace }}.svc
{{- end }}

{{- define "shortfall.excluded" -}}
{{ append (.Values.excludedNamespaces | default list) .Release.Namespace | uniq | toJson }}
{{- end }}

{{/* Not empty if some check, anywhere in the policy, is set to fix. */}}
{{- define "shortfall.fixes" -}}
{{- $policy := .Values.policy | default dict }}
{{- range append ($policy.overrides | default list) $policy }}
{{- if has "fix" (values (.checks | default dict)) }}yes{{ end }}
{{- end }}
{{- end }}

{{/* Not empty if the background audit is on. Values that were stored by an earlier release lack the key. */}}
{{- define "shortfall.audits" -}}
{{- if dig "enabled" true (.Values.audit | default dict) }}yes{{ end }}
{{- end }}

{{- define "shortfall.skipNamespaces" -}}
{{- range include "shortfall.excluded" . | fromJsonArray }}
- {{ printf "--skip-namespace=%s" . | quote }}
{{- end }}
{{- end }}

{{- define "shortfall.container" -}}
image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}

{{/* What the validating and the mutating webhook share. Takes the root and the route. */}}
{{- define "shortfall.call" -}}
{{- $ := index . 0 -}}
admissionReviewVersions: [v1]
sideEffects: NoneOnDryRun
timeoutSeconds: {{ $.Values.webhook.timeoutSeconds }}
clientConfig:
  service:
    namespace: {{ $.Release.Namespace | quote }}
    name: {{ $.Release.Name | quote }}
    port: 8443
    path: /{{ index . 1 }}
  {{- /* Otherwise it is left out, so that whoever writes it is not undone by the next sync. */}}
  {{- if eq $.Values.tls.source "secret" }}
  caBundle: {{ required "tls.caBundle is needed when tls.source is secret" $.Values.tls.caBundle | b64enc }}
  {{- end }}
{{- end }}

{{- define "shortfall.webhook" -}}
{{- $ := index . 0 -}}
name: {{ index . 1 }}.{{ include "shortfall.host" $ }}
{{ include "shortfall.call" . }}
failurePolicy: {{ $.Values.webhook.failurePolicy }}
{{ include "shortfall.namespaces" $ }}
{{- end }}

{{- define "shortfall.namespaces" -}}
namespaceSelector:
  matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values: {{ include "shortfall.excluded" $ }}
{{- end }}

{{- define "shortfall.webhookMetadata" -}}
name: {{ .Release.Name | quote }}
labels:
  {{- include "shortfall.labels" . | nindent 2 }}
annotations:
  # Otherwise AKS rewrites the namespaceSelector, which shows as drift and fails the next upgrade.
  admissions.enforcer/disabled: "true"
{{- if eq .Values.tls.source "certManager" }}
  cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/{{ .Release.Name }}
{{- end }}
{{- end }}
