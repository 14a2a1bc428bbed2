apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  {{- include "shortfall.webhookMetadata" . | nindent 2 }}
webhooks:
  - {{- include "shortfall.webhook" (list . "validate") | nindent 4 }}
    matchConditions:
      # Their writes only carry out one that has been judged already.
      - name: not-a-follow-up
        expression: >-
          !(request.userInfo.username in ['deployment-controller', 'cronjob-controller', 'generic-garbage-collector']
          .map(name, 'system:serviceaccount:kube-system:' + name))
      # All the controllers share this user where they have no accounts of their own. The HPA's write to /scale is new.
      - name: not-a-shared-follow-up
        expression: >-
          request.userInfo.username != 'system:kube-controller-manager' ||
          (has(request.subResource) && request.subResource == 'scale')
      - name: spec-changed
        expression: >-
          request.operation != 'UPDATE' || !has(object.spec) || !has(oldObject.spec) || object.spec != oldObject.spec
    rules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources:
          - deployments
          - deployments/scale
          - statefulsets
          - statefulsets/scale
          - replicasets
          - replicasets/scale
          - daemonsets
        scope: Namespaced
      - apiGroups: [batch]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [jobs, cronjobs]
        scope: Namespaced
      - apiGroups: [policy]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [poddisruptionbudgets]
        scope: Namespaced
      - apiGroups: [autoscaling]
        apiVersions: [v2]
        operations: [CREATE, UPDATE]
        resources: [horizontalpodautoscalers]
        scope: Namespaced
  - name: limits.{{ include "shortfall.host" . }}
    {{- include "shortfall.call" (list . "validate") | nindent 4 }}
    # Whatever webhook.failurePolicy says: a quota or a LimitRange is never refused.
    failurePolicy: Ignore
    {{- include "shortfall.namespaces" . | nindent 4 }}
    matchConditions:
      - name: spec-changed
        expression: >-
          request.operation != 'UPDATE' || !has(object.spec) || !has(oldObject.spec) || object.spec != oldObject.spec
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [resourcequotas, limitranges]
        scope: Namespaced
  - name: custom.{{ include "shortfall.host" . }}
    {{- include "shortfall.call" (list . "validate") | nindent 4 }}
    # Whatever webhook.failurePolicy says: a write to a custom kind is never refused.
    failurePolicy: Ignore
    {{- include "shortfall.namespaces" . | nindent 4 }}
    matchConditions:
      # Only a custom kind's group has a dot. One that is not a Rollout is forecast from the pods that it selects.
      - name: rollout-changes-or-custom-kind-grows
        expression: >-
          request.resource.group == 'argoproj.io' && request.resource.resource == 'rollouts' ?
          request.operation != 'UPDATE' || !has(object.spec) || !has(oldObject.spec) || object.spec != oldObject.spec :
          request.resource.group.contains('.') && has(oldObject.status.selector) &&
          has(oldObject.spec.replicas) && has(object.spec.replicas) && object.spec.replicas > oldObject.spec.replicas
    rules:
      - apiGroups: [argoproj.io]
        apiVersions: [v1alpha1]
        operations: [CREATE, UPDATE]
        resources: [rollouts]
        scope: Namespaced
      - apiGroups: ["*"]
        apiVersions: ["*"]
        operations: [UPDATE]
        resources: ["*/scale"]
        scope: Namespaced
  - name: cordon.{{ include "shortfall.host" . }}
    {{- include "shortfall.call" (list . "validate") | nindent 4 }}
    # Whatever webhook.failurePolicy says: nothing here may block a write to a node.
    failurePolicy: Ignore
    matchConditions:
      - name: being-cordoned
        expression: >-
          has(object.spec.unschedulable) && object.spec.unschedulable &&
          !(has(oldObject.spec) && has(oldObject.spec.unschedulable) && oldObject.spec.unschedulable)
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [UPDATE]
        resources: [nodes]
        scope: Cluster
{{- if include "shortfall.fixes" . }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  {{- include "shortfall.webhookMetadata" . | nindent 2 }}
webhooks:
  - {{- include "shortfall.webhook" (list . "mutate") | nindent 4 }}
    rules:
      - apiGroups: [policy]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [poddisruptionbudgets]
        scope: Namespaced
{{- end }}
