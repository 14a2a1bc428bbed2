{{- define "shortfall.selector" -}}
app.kubernetes.io/name: shortfall
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "shortfall.ownLabels" -}}
{{ include "shortfall.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Our own win over commonLabels, since selectors rely on them. */}}
{{- define "shortfall.labels" -}}
{{ toYaml (merge (include "shortfall.ownLabels" . | fromYaml) (.Values.commonLabels | default dict)) }}
{{- end }}

{{/* Takes the root and one object's labels, which win over commonLabels. */}}
{{- define "shortfall.labelsWith" -}}
{{- $ := index . 0 -}}
{{ toYaml (merge (include "shortfall.ownLabels" $ | fromYaml) (index . 1 | default dict) ($.Values.commonLabels | default dict)) }}
{{- end }}

{{/* Takes the root and the labels by which the Prometheus Operator selects the object. Those win over all. */}}
{{- define "shortfall.monitoringMetadata" -}}
{{- $ := index . 0 -}}
name: {{ $.Release.Name | quote }}
namespace: {{ $.Release.Namespace | quote }}
labels:
  {{- toYaml (merge dict (index . 1 | default dict) (include "shortfall.labels" $ | fromYaml)) | nindent 2 }}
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

{{/* Not empty if the API server proves itself by a secret path. With a client certificate it needs none. */}}
{{- define "shortfall.secretPath" -}}
{{- if and (dig "secretPath" true .Values.webhook) (not .Values.webhook.clientCA) }}yes{{ end }}
{{- end }}

{{/* Not empty if /metrics needs a token. */}}
{{- define "shortfall.authorizesMetrics" -}}
{{- if dig "authorize" true (.Values.metrics | default dict) }}yes{{ end }}
{{- end }}

{{- define "shortfall.skipNamespaces" -}}
{{- range include "shortfall.excluded" . | fromJsonArray }}
- {{ printf "--skip-namespace=%s" . | quote }}
{{- end }}
{{- end }}

{{- define "shortfall.container" -}}
{{- if .Values.image.digest -}}
image: {{ printf "%s@%s" .Values.image.repository .Values.image.digest | quote }}
{{- else -}}
image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
{{- end }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
{{- with .Values.extraEnv }}
env: {{ toJson . }}
{{- end }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}

{{/* Takes the port. On a slow node, Python can take longer to load than the liveness probe waits. */}}
{{- define "shortfall.probes" -}}
startupProbe:
  httpGet: {path: /livez, port: {{ . }}}
  periodSeconds: 2
  timeoutSeconds: 5
  failureThreshold: 300
livenessProbe:
  httpGet: {path: /livez, port: {{ . }}}
  timeoutSeconds: 5
  failureThreshold: 6
{{- end }}

{{/* A constraint that names no pods gets ours, as it would otherwise count none and spread nothing. */}}
{{- define "shortfall.spread" -}}
{{- $ours := dict "matchLabels" (include "shortfall.selector" . | fromYaml) }}
{{- $overNodes := dict "topologyKey" "kubernetes.io/hostname" "maxSkew" 1 "whenUnsatisfiable" "ScheduleAnyway" "matchLabelKeys" (list "pod-template-hash") }}
{{- range .Values.topologySpreadConstraints | default (list $overNodes) }}
- {{ toJson (merge (dict "labelSelector" (.labelSelector | default $ours)) (omit . "labelSelector")) }}
{{- end }}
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
{{- $chosen := .Values.webhook.namespaceSelector | default dict -}}
namespaceSelector:
  {{- with $chosen.matchLabels }}
  matchLabels: {{ toJson . }}
  {{- end }}
  matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values: {{ include "shortfall.excluded" $ }}
    {{- range $chosen.matchExpressions }}
    - {{ toJson . }}
    {{- end }}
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
