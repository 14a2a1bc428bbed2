# Sends writes to `shortfall serve`. Set caBundle to the base64 of ca.crt, and the Service to yours.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: shortfall}
webhooks:
  - name: validate.shortfall.local
    admissionReviewVersions: [v1]
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    timeoutSeconds: 3
    clientConfig:
      service: {namespace: shortfall, name: shortfall, path: /validate}
      caBundle: ""
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, shortfall]}
    matchConditions:
      # Every rollout resizes its ReplicaSets many times, and none of that is ever a finding.
      - name: not-the-deployment-controller
        expression: request.userInfo.username != "system:serviceaccount:kube-system:deployment-controller"
    rules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources:
          [deployments, deployments/scale, statefulsets, statefulsets/scale, replicasets, replicasets/scale, daemonsets]
      - {apiGroups: [batch], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [jobs, cronjobs]}
      - {apiGroups: [policy], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [poddisruptionbudgets]}
      - {apiGroups: [autoscaling], apiVersions: [v2], operations: [CREATE, UPDATE], resources: [horizontalpodautoscalers]}
