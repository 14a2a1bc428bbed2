# Every permission that Shortfall uses. The end-to-end tests run with exactly these.
apiVersion: v1
kind: Namespace
metadata: {name: shortfall}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: webhook, namespace: shortfall}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: shortfall-webhook}
rules:
  - apiGroups: [""]
    resources: [pods, nodes, namespaces, resourcequotas, limitranges, serviceaccounts, persistentvolumeclaims, persistentvolumes]
    verbs: [list, watch]
  - {apiGroups: [apps], resources: [deployments, replicasets, statefulsets], verbs: [get, list, watch]}
  - {apiGroups: [apps], resources: [daemonsets], verbs: [list, watch]}
  - {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [list, watch]}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
  - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
  - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list, watch]}
  - {apiGroups: [node.k8s.io], resources: [runtimeclasses], verbs: [list, watch]}
  - {apiGroups: [storage.k8s.io], resources: [storageclasses, csidrivers], verbs: [list, watch]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [list, watch]}
  # The signs of cluster-autoscaler and of GKE Autopilot.
  - {apiGroups: [""], resources: [configmaps], resourceNames: [cluster-autoscaler-status], verbs: [list, watch]}
  - {apiGroups: [apiregistration.k8s.io], resources: [apiservices], resourceNames: [v1.auto.gke.io], verbs: [list, watch]}
  - {apiGroups: [events.k8s.io], resources: [events], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: shortfall-webhook}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: shortfall-webhook}
subjects: [{kind: ServiceAccount, name: webhook, namespace: shortfall}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: annotator, namespace: shortfall}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: shortfall-annotator}
rules:
  - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
  - {apiGroups: [apps], resources: [deployments/status], verbs: [patch]}
  - {apiGroups: [apps], resources: [replicasets], verbs: [list]}
  - {apiGroups: [""], resources: [pods, nodes, events, resourcequotas, limitranges, serviceaccounts], verbs: [list]}
  - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list]}
  - {apiGroups: [node.k8s.io], resources: [runtimeclasses], verbs: [list]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [list]}
  - {apiGroups: [events.k8s.io], resources: [events], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: shortfall-annotator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: shortfall-annotator}
subjects: [{kind: ServiceAccount, name: annotator, namespace: shortfall}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: annotator-lease, namespace: shortfall}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: annotator-lease, namespace: shortfall}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: annotator-lease}
subjects: [{kind: ServiceAccount, name: annotator, namespace: shortfall}]
