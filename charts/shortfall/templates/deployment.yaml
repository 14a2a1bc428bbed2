{{- $managed := eq .Values.tls.source "managed" -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate:
      {{- /* On the host's network a surge pod needs a spare node, for its ports. */}}
      maxSurge: {{ ternary 0 1 .Values.hostNetwork }}
      maxUnavailable: {{ ternary 1 0 .Values.hostNetwork }}
  selector:
    matchLabels:
      {{- include "shortfall.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "shortfall.labelsWith" (list . .Values.podLabels) | nindent 8 }}
        {{- if include "shortfall.secretPath" . }}
        shortfall/secret-path: "true"
        {{- end }}
      {{- $annotations := deepCopy (.Values.podAnnotations | default dict) }}
      {{- with .Values.webhook.clientCA }}
      {{- /* A running process can be given another CA, but cannot forget one. */}}
      {{- $_ := set $annotations "checksum/client-ca" (sha256sum .) }}
      {{- end }}
      {{- with $annotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ .Release.Name | quote }}
      # A Service named shortfall would inject SHORTFALL_* variables, which are also our flags.
      enableServiceLinks: false
      terminationGracePeriodSeconds: {{ add .Values.webhook.drainSeconds 20 }}
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        {{- include "shortfall.spread" . | trim | nindent 8 }}
      {{- if .Values.hostNetwork }}
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      {{- end }}
      {{- range $field, $value := merge (pick .Values "nodeSelector" "affinity" "tolerations" "priorityClassName") (dict "imagePullSecrets" .Values.image.pullSecrets) }}
      {{- if $value }}
      {{ $field }}: {{ toJson $value }}
      {{- end }}
      {{- end }}
      containers:
        - name: webhook
          {{- include "shortfall.container" . | nindent 10 }}
          args:
            - serve
            - --listen=:{{ .Values.webhook.port }}
            - --probe-listen=:{{ .Values.webhook.probePort }}
            - --policy=/etc/shortfall/policy/policy.yaml
            - --drain={{ .Values.webhook.drainSeconds }}
            - --webhook-configuration={{ .Release.Name }}
            - --authorize-cordons
            {{- if include "shortfall.authorizesMetrics" . }}
            - --authorize-metrics
            {{- end }}
            {{- if include "shortfall.secretPath" . }}
            - --secret-path
            {{- end }}
            {{- if .Values.webhook.clientCA }}
            - --client-ca=/etc/shortfall/policy/client-ca.crt
            {{- end }}
            {{- if $managed }}
            - --cert-secret={{ .Release.Namespace }}/{{ .Release.Name }}-ca
            - --cert-host={{ include "shortfall.host" . }}
            {{- else }}
            - --cert-dir=/etc/shortfall/tls
            {{- end }}
            {{- if include "shortfall.audits" . }}
            - --audit
            - --lease={{ .Release.Namespace }}/{{ .Release.Name }}-audit
            {{- include "shortfall.skipNamespaces" . | trim | nindent 12 }}
            {{- end }}
            {{- range .Values.webhook.extraArgs }}
            - {{ quote . }}
            {{- end }}
          ports:
            - {name: https, containerPort: {{ .Values.webhook.port }}}
            - {name: metrics, containerPort: {{ .Values.webhook.probePort }}}
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: 2
          {{- include "shortfall.probes" "metrics" | nindent 10 }}
          resources:
            {{- toYaml .Values.webhook.resources | nindent 12 }}
          volumeMounts:
            - {name: policy, mountPath: /etc/shortfall/policy, readOnly: true}
            - {name: scratch, mountPath: /tmp}
            {{- if not $managed }}
            - {name: tls, mountPath: /etc/shortfall/tls, readOnly: true}
            {{- end }}
        {{- if .Values.annotator.enabled }}
        # It has no readiness probe: an unready sidecar would take its webhook out of the Service.
        - name: annotator
          {{- include "shortfall.container" . | nindent 10 }}
          args:
            - annotate
            - --probe-listen=:{{ .Values.annotator.probePort }}
            - --policy=/etc/shortfall/policy/policy.yaml
            - --lease={{ .Release.Namespace }}/{{ .Release.Name }}-annotator
            {{- if include "shortfall.authorizesMetrics" . }}
            - --authorize-metrics
            {{- end }}
            {{- include "shortfall.skipNamespaces" . | trim | nindent 12 }}
            {{- range .Values.annotator.extraArgs }}
            - {{ quote . }}
            {{- end }}
          ports:
            - {name: annotator, containerPort: {{ .Values.annotator.probePort }}}
          {{- include "shortfall.probes" "annotator" | nindent 10 }}
          resources:
            {{- toYaml .Values.annotator.resources | nindent 12 }}
          volumeMounts:
            - {name: policy, mountPath: /etc/shortfall/policy, readOnly: true}
        {{- end }}
      volumes:
        - name: policy
          configMap: {name: {{ .Release.Name | quote }}}
        # A key passes through here on its way into the TLS library, and so never touches a disk.
        - name: scratch
          emptyDir: {medium: Memory, sizeLimit: 8Mi}
        {{- if eq .Values.tls.source "certManager" }}
        - name: tls
          secret: {secretName: {{ .Release.Name }}-tls}
        {{- else if not $managed }}
        - name: tls
          secret: {secretName: {{ required "tls.secretName is needed when tls.source is secret" .Values.tls.secretName | quote }}}
        {{- end }}
