{{- if eq .Values.tls.source "certManager" }}
{{- if not .Values.tls.issuerRef }}
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: {{ .Release.Name }}-root
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "shortfall.labels" . | nindent 4 }}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: {{ .Release.Name }}-root
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "shortfall.labels" . | nindent 4 }}
spec:
  isCA: true
  commonName: shortfall-root
  secretName: {{ .Release.Name }}-root
  duration: 43800h
  # With its key kept, a renewed CA still vouches for the certificate that is being served.
  privateKey: {algorithm: ECDSA, size: 256, rotationPolicy: Never}
  issuerRef: {kind: Issuer, name: {{ .Release.Name }}-root}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
spec:
  ca: {secretName: {{ .Release.Name }}-root}
---
{{- end }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
spec:
  secretName: {{ .Release.Name }}-tls
  dnsNames: [{{ include "shortfall.host" . }}]
  privateKey: {algorithm: ECDSA, size: 256, rotationPolicy: Always}
  issuerRef: {{ .Values.tls.issuerRef | default (dict "kind" "Issuer" "name" .Release.Name) | toJson }}
{{- end }}
