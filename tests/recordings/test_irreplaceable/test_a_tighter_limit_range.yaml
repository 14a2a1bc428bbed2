digest: 5561d110bb24b906
cases:
  Deployment:
  - command: apply
    expected: []
    policy: ''
    now: 1798516089.347
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: '', version: v1, resource: limitranges}
      name: limits
      namespace: space-5
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: LimitRange, apiVersion: v1, metadata: {name: limits, namespace: space-5, uid: 7720c22a-532d-48d4-bed0-c9cec66626fa, creationTimestamp: '2026-12-29T03:48:09Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"LimitRange","metadata":{"annotations":{},"name":"limits","namespace":"space-5"},"spec":{"limits":[{"min":{"cpu":"100m"},"type":"Container"}]}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-29T03:48:09Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:limits': {}}}}]}, spec: {limits: [{type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 100m}}]}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-5/web-7645995896-4846r: {metadata: {name: web-7645995896-4846r, namespace: space-5, uid: 571f16cc-26c5-4851-a3bd-c11b40d0dfef, creationTimestamp: '2026-12-29T03:48:08Z', labels: {app: web, pod-template-hash: '7645995896'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7645995896, uid: 4d6156c0-a2d0-406a-bea2-214c136dc05e, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T03:48:08Z'}, {type: PodScheduled}]}}
      Pod/space-5/web-7645995896-52zrp: {metadata: {name: web-7645995896-52zrp, namespace: space-5, uid: d4bdc929-70c9-4f2c-9f95-275c413f5fcd, creationTimestamp: '2026-12-29T03:48:08Z', labels: {app: web, pod-template-hash: '7645995896'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7645995896, uid: 4d6156c0-a2d0-406a-bea2-214c136dc05e, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T03:48:08Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-5: {metadata: {name: space-5, uid: 8d2f3402-ee98-4f21-b5a6-c8f7e8f580f2, labels: {kubernetes.io/metadata.name: space-5}}}
      ServiceAccount/space-5/default: {metadata: {name: default, namespace: space-5}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-5/web: {metadata: {name: web, namespace: space-5, uid: c27075cb-8ac2-4bcc-b1ee-3bffe490f5f1, resourceVersion: '666', creationTimestamp: '2026-12-29T03:48:08Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-5/web-7645995896: {metadata: {name: web-7645995896, namespace: space-5, uid: 4d6156c0-a2d0-406a-bea2-214c136dc05e, resourceVersion: '665', creationTimestamp: '2026-12-29T03:48:08Z', labels: {app: web, pod-template-hash: '7645995896'}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: c27075cb-8ac2-4bcc-b1ee-3bffe490f5f1, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: '7645995896'}}, template: {metadata: {labels: {app: web, pod-template-hash: '7645995896'}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: replace
    expected:
    - 'a lost pod could not be created again for * "web": LimitRange "limits" sets min cpu=200m*at least 200m [pods-irreplaceable]'
    policy: ''
    now: 1798516089.724
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: '', version: v1, resource: limitranges}
      name: limits
      namespace: space-5
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: LimitRange, apiVersion: v1, metadata: {name: limits, namespace: space-5, uid: 7720c22a-532d-48d4-bed0-c9cec66626fa, resourceVersion: '667', creationTimestamp: '2026-12-29T03:48:09Z', managedFields: [{manager: kubectl-replace, operation: Update, apiVersion: v1, time: '2026-12-29T03:48:09Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:limits': {}}}}]}, spec: {limits: [{type: Container, min: {cpu: 200m}, defaultRequest: {cpu: 200m}}]}}
      oldObject: {kind: LimitRange, apiVersion: v1, metadata: {name: limits, namespace: space-5, uid: 7720c22a-532d-48d4-bed0-c9cec66626fa, resourceVersion: '667', creationTimestamp: '2026-12-29T03:48:09Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"LimitRange","metadata":{"annotations":{},"name":"limits","namespace":"space-5"},"spec":{"limits":[{"min":{"cpu":"100m"},"type":"Container"}]}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-29T03:48:09Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:limits': {}}}}]}, spec: {limits: [{type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 100m}}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-replace, fieldValidation: Strict}
    objects:
      LimitRange/space-5/limits: {metadata: {name: limits, namespace: space-5, uid: 7720c22a-532d-48d4-bed0-c9cec66626fa, managedFields: [{time: '2026-12-29T03:48:09Z'}]}, spec: {limits: [{type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 100m}}]}}
  StatefulSet:
  - command: apply
    expected: []
    policy: ''
    now: 1798516093.735
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: '', version: v1, resource: limitranges}
      name: limits
      namespace: space-6
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: LimitRange, apiVersion: v1, metadata: {name: limits, namespace: space-6, uid: e9b38598-2f0e-46ef-9c80-17b8eeccde70, creationTimestamp: '2026-12-29T03:48:13Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"LimitRange","metadata":{"annotations":{},"name":"limits","namespace":"space-6"},"spec":{"limits":[{"min":{"cpu":"100m"},"type":"Container"}]}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-29T03:48:13Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:limits': {}}}}]}, spec: {limits: [{type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 100m}}]}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-6/web-0: {metadata: {name: web-0, namespace: space-6, uid: c5b68f09-8525-463b-90c5-07265830ce22, creationTimestamp: '2026-12-29T03:48:13Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-7f8cf8c896, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 5c746e81-01c0-440b-8347-d990d7083eb0, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T03:48:13Z'}, {type: PodScheduled}]}}
      Pod/space-6/web-1: {metadata: {name: web-1, namespace: space-6, uid: fb84bf6f-ba71-4420-b8bb-46ca555869c6, creationTimestamp: '2026-12-29T03:48:13Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-7f8cf8c896, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 5c746e81-01c0-440b-8347-d990d7083eb0, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T03:48:13Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-6: {metadata: {name: space-6, uid: ba3bc9fc-0271-4513-8c0a-b620816d43d0, labels: {kubernetes.io/metadata.name: space-6}}}
      ServiceAccount/space-6/default: {metadata: {name: default, namespace: space-6}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      StatefulSet/space-6/web: {metadata: {name: web, namespace: space-6, uid: 5c746e81-01c0-440b-8347-d990d7083eb0, resourceVersion: '769', creationTimestamp: '2026-12-29T03:48:13Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, currentRevision: web-7f8cf8c896, updateRevision: web-7f8cf8c896, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: replace
    expected:
    - 'a lost pod could not be created again for * "web": LimitRange "limits" sets min cpu=200m*at least 200m [pods-irreplaceable]'
    policy: ''
    now: 1798516094.412
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: '', version: v1, resource: limitranges}
      name: limits
      namespace: space-6
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: LimitRange, apiVersion: v1, metadata: {name: limits, namespace: space-6, uid: e9b38598-2f0e-46ef-9c80-17b8eeccde70, resourceVersion: '770', creationTimestamp: '2026-12-29T03:48:13Z', managedFields: [{manager: kubectl-replace, operation: Update, apiVersion: v1, time: '2026-12-29T03:48:14Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:limits': {}}}}]}, spec: {limits: [{type: Container, min: {cpu: 200m}, defaultRequest: {cpu: 200m}}]}}
      oldObject: {kind: LimitRange, apiVersion: v1, metadata: {name: limits, namespace: space-6, uid: e9b38598-2f0e-46ef-9c80-17b8eeccde70, resourceVersion: '770', creationTimestamp: '2026-12-29T03:48:13Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"LimitRange","metadata":{"annotations":{},"name":"limits","namespace":"space-6"},"spec":{"limits":[{"min":{"cpu":"100m"},"type":"Container"}]}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-29T03:48:13Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:limits': {}}}}]}, spec: {limits: [{type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 100m}}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-replace, fieldValidation: Strict}
    objects:
      LimitRange/space-6/limits: {metadata: {name: limits, namespace: space-6, uid: e9b38598-2f0e-46ef-9c80-17b8eeccde70, managedFields: [{time: '2026-12-29T03:48:13Z'}]}, spec: {limits: [{type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 100m}}]}}
