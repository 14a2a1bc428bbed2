{{- $managed := eq .Values.tls.source "managed" -}}
{{- $audits := include "shortfall.audits" . -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ .Release.Name | quote }}
  labels:
    {{- include "shortfall.labels" . | nindent 4 }}
rules:
  - apiGroups: [""]
    resources:
      - pods
      - nodes
      - namespaces
      - resourcequotas
      - limitranges
      - serviceaccounts
      - persistentvolumeclaims
      - persistentvolumes
    verbs: [list, watch]
  - {apiGroups: [apps], resources: [deployments, replicasets, statefulsets], verbs: [get, list, watch]}
  - {apiGroups: [argoproj.io], resources: [rollouts], verbs: [get, list, watch]}
  - {apiGroups: [apps], resources: [daemonsets], verbs: [list, watch]}
  - {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [list, watch]}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
  - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
  - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list, watch]}
  - {apiGroups: [node.k8s.io], resources: [runtimeclasses], verbs: [list, watch]}
  - {apiGroups: [storage.k8s.io], resources: [storageclasses, csidrivers], verbs: [list, watch]}
  # How many volumes a node can attach and has attached, and how much a driver can still provision.
  - {apiGroups: [storage.k8s.io], resources: [csinodes, volumeattachments, csistoragecapacities], verbs: [list, watch]}
  # To find the pods that serve an admission webhook.
  - {apiGroups: [""], resources: [services], verbs: [list, watch]}
  - {apiGroups: [events.k8s.io], resources: [events], verbs: [create]}
  # To tell a rollback, which is never refused.
  - {apiGroups: [apps], resources: [controllerrevisions], verbs: [list]}
  # To spot what may change new pods, and whether what refused one is still there.
  - apiGroups: [admissionregistration.k8s.io]
    resources:
      - mutatingwebhookconfigurations
      - mutatingadmissionpolicies
      - mutatingadmissionpolicybindings
      - validatingwebhookconfigurations
      - validatingadmissionpolicies
      - validatingadmissionpolicybindings
    verbs: [list, watch]
  # To spot extended resources that no node lists.
  - {apiGroups: [resource.k8s.io], resources: [deviceclasses], verbs: [list, watch]}
  # The signs of cluster-autoscaler, Karpenter and GKE Autopilot.
  - {apiGroups: [""], resources: [configmaps], resourceNames: [cluster-autoscaler-status], verbs: [list, watch]}
  - {apiGroups: [apiregistration.k8s.io], resources: [apiservices], verbs: [list, watch]}
  # What Karpenter can still add, and which nodes it must replace.
  - {apiGroups: [karpenter.sh], resources: [nodepools, nodeclaims], verbs: [list, watch]}
  # To ask whether a user may see what a cordon's warning names, and whether a scraper may read the metrics.
  - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
  {{- if include "shortfall.authorizesMetrics" . }}
  - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
  {{- end }}
  {{- if $managed }}
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingwebhookconfigurations, mutatingwebhookconfigurations]
    resourceNames: [{{ .Release.Name | quote }}]
    verbs: [get, patch]
  {{- end }}
  {{- if .Values.annotator.enabled }}
  - {apiGroups: [apps], resources: [deployments/status, statefulsets/status, daemonsets/status], verbs: [patch]}
  {{- end }}
  {{- if or $audits .Values.annotator.enabled }}
  - {apiGroups: [""], resources: [events], verbs: [list]}
  {{- end }}
  {{- if $audits }}
  # Only the reports that are named shortfall. `create` with a name covers a server-side apply, and no POST.
  - apiGroups: [wgpolicyk8s.io]
    resources: [policyreports]
    resourceNames: [shortfall]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [openreports.io]
    resources: [reports]
    resourceNames: [shortfall]
    verbs: [list, watch, create, patch, delete]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ .Release.Name | quote }}
  labels:
    {{- include "shortfall.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ .Release.Name | quote }}}
subjects:
  - {kind: ServiceAccount, name: {{ .Release.Name | quote }}, namespace: {{ .Release.Namespace | quote }}}
{{- if or $managed $audits .Values.annotator.enabled }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
rules:
  {{- if $managed }}
  # `create` with a name covers a server-side apply of that name, and no POST.
  - {apiGroups: [""], resources: [secrets], resourceNames: [{{ .Release.Name }}-ca], verbs: [get, create, patch]}
  {{- end }}
  {{- if or $audits .Values.annotator.enabled }}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ .Release.Name }}-annotator, {{ .Release.Name }}-audit]
    verbs: [get, update]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ .Release.Name | quote }}}
subjects:
  - {kind: ServiceAccount, name: {{ .Release.Name | quote }}, namespace: {{ .Release.Namespace | quote }}}
{{- end }}
