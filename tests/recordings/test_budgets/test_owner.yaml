digest: 58fcd2c579d5eedb
cases:
  bare:
  - command: apply
    expected: []
    policy: ''
    now: 1798444888.869
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: 61e7d6c9-3ac1-4850-bce4-901781158c57, generation: 1, creationTimestamp: '2026-12-28T08:01:28Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:28Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-5/web-0: {metadata: {name: web-0, namespace: space-5, uid: fb52acfc-e822-479f-9555-bca9f11ece87, creationTimestamp: '2026-12-28T08:01:28Z', labels: {app: web}}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:28Z'}, {type: PodScheduled}]}}
      Pod/space-5/web-1: {metadata: {name: web-1, namespace: space-5, uid: dc07e3b2-04a7-4543-9f79-5a43e57b034a, creationTimestamp: '2026-12-28T08:01:28Z', labels: {app: web}}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:28Z'}, {type: PodScheduled}]}}
      Pod/space-5/web-2: {metadata: {name: web-2, namespace: space-5, uid: b44c9929-0493-4884-9c09-d41dcf2bb148, creationTimestamp: '2026-12-28T08:01:28Z', labels: {app: web}}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:28Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-5: {metadata: {name: space-5, uid: 464be12a-96ad-4acd-bb85-f384bd3fcd74, labels: {kubernetes.io/metadata.name: space-5}}}
      ServiceAccount/space-5/default: {metadata: {name: default, namespace: space-5}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - 'PodDisruptionBudget "pdb" will allow no eviction: * pod "web-0" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444889.091
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: 1d5474c8-f097-4581-a8f1-7b119633b3fc, generation: 1, creationTimestamp: '2026-12-28T08:01:29Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:29Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - 'PodDisruptionBudget "pdb" will allow no eviction: * pod "web-0" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444889.365
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: 0cde6775-cb15-4c5a-8869-c8e07f8ec222, generation: 1, creationTimestamp: '2026-12-28T08:01:29Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:29Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - 'PodDisruptionBudget "pdb" will allow no eviction: * pod "web-0" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444889.621
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: b915db53-7ac6-4927-9523-49a762659780, generation: 1, creationTimestamp: '2026-12-28T08:01:29Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:29Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798444889.855
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: b915db53-7ac6-4927-9523-49a762659780, resourceVersion: '626', generation: 2, creationTimestamp: '2026-12-28T08:01:29Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:29Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:29Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:29Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 0, expectedPods: 0, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-12-28T08:01:29Z', reason: InsufficientPods, message: ''}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: b915db53-7ac6-4927-9523-49a762659780, resourceVersion: '626', generation: 1, creationTimestamp: '2026-12-28T08:01:29Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:29Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:29Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 0, expectedPods: 0, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-12-28T08:01:29Z', reason: InsufficientPods, message: ''}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-5/pdb: {metadata: {name: pdb, namespace: space-5, uid: b915db53-7ac6-4927-9523-49a762659780}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {currentHealthy: 3}}
  custom-with-scale:
  - command: apply
    expected: []
    policy: ''
    now: 1798444887.571
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-4
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-4, uid: 8fe277a3-9c89-44ac-9348-4ccd230ea9a9, generation: 1, creationTimestamp: '2026-12-28T08:01:27Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-4"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-4/web-0: {metadata: {name: web-0, namespace: space-4, uid: 83e433c5-833e-4e40-9727-92fb4f138c58, creationTimestamp: '2026-12-28T08:01:27Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: thing, uid: 4251ef71-512d-43f6-8a7e-e6dd01a1e947, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:27Z'}, {type: PodScheduled}]}}
      Pod/space-4/web-1: {metadata: {name: web-1, namespace: space-4, uid: a7379228-9d55-4f02-b295-c4dbaa91c315, creationTimestamp: '2026-12-28T08:01:27Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: thing, uid: 4251ef71-512d-43f6-8a7e-e6dd01a1e947, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:27Z'}, {type: PodScheduled}]}}
      Pod/space-4/web-2: {metadata: {name: web-2, namespace: space-4, uid: e3054dea-96f4-4cc7-90ae-860c10bb7403, creationTimestamp: '2026-12-28T08:01:27Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: thing, uid: 4251ef71-512d-43f6-8a7e-e6dd01a1e947, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:27Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-4: {metadata: {name: space-4, uid: d7014237-1761-4acb-a815-b9a6ed909fe3, labels: {kubernetes.io/metadata.name: space-4}}}
      ServiceAccount/space-4/default: {metadata: {name: default, namespace: space-4}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798444887.794
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-4
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-4, uid: 36c6b420-01d8-4962-a245-98fe58eda377, generation: 1, creationTimestamp: '2026-12-28T08:01:27Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-4"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798444888.146
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-4
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-4, uid: 739f5f64-4e07-4ff9-a52a-b1a2d901384b, generation: 1, creationTimestamp: '2026-12-28T08:01:28Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-4"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:28Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798444888.385
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-4
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-4, uid: bb5ee59a-c193-451d-8502-be07eff053bd, generation: 1, creationTimestamp: '2026-12-28T08:01:28Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-4"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:28Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  custom-without-scale:
  - command: apply
    expected: []
    policy: ''
    now: 1798444893.638
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 45ecd8c4-2c20-4e37-a0f1-6a8aa2f9ce06, generation: 1, creationTimestamp: '2026-12-28T08:01:33Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:33Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-8/web-0: {metadata: {name: web-0, namespace: space-8, uid: 9bebac80-e175-443d-8004-e94749c05722, creationTimestamp: '2026-12-28T08:01:33Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Gadget, name: thing, uid: b2a46855-8587-4930-89fc-b902e0b2af65, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:33Z'}, {type: PodScheduled}]}}
      Pod/space-8/web-1: {metadata: {name: web-1, namespace: space-8, uid: 248ebb09-36b9-4300-8460-c631fc297005, creationTimestamp: '2026-12-28T08:01:33Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Gadget, name: thing, uid: b2a46855-8587-4930-89fc-b902e0b2af65, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:33Z'}, {type: PodScheduled}]}}
      Pod/space-8/web-2: {metadata: {name: web-2, namespace: space-8, uid: f57f565e-9cd0-49b4-ac8a-7f39d965eb14, creationTimestamp: '2026-12-28T08:01:33Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Gadget, name: thing, uid: b2a46855-8587-4930-89fc-b902e0b2af65, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:33Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-8: {metadata: {name: space-8, uid: b71ac030-1a74-4290-8f63-f1a33dc2cd6b, labels: {kubernetes.io/metadata.name: space-8}}}
      ServiceAccount/space-8/default: {metadata: {name: default, namespace: space-8}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - '* Gadget "thing" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444893.863
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 9e6f9076-cbea-454f-9660-17bb767d011f, generation: 1, creationTimestamp: '2026-12-28T08:01:33Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:33Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Gadget "thing" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444894.096
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 66c3bd30-6431-466a-b662-dfe4bb2a267b, generation: 1, creationTimestamp: '2026-12-28T08:01:34Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:34Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Gadget "thing" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444894.423
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 6cb04747-1cb8-4253-9231-37607af847ae, generation: 1, creationTimestamp: '2026-12-28T08:01:34Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:34Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798444894.71
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 6cb04747-1cb8-4253-9231-37607af847ae, resourceVersion: '901', generation: 2, creationTimestamp: '2026-12-28T08:01:34Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:34Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:34Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:34Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:34Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:34Z', reason: SyncFailed, message: gadgets.example.com does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 6cb04747-1cb8-4253-9231-37607af847ae, resourceVersion: '901', generation: 1, creationTimestamp: '2026-12-28T08:01:34Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:34Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:34Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:34Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:34Z', reason: SyncFailed, message: gadgets.example.com does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-8/pdb: {metadata: {name: pdb, namespace: space-8, uid: 6cb04747-1cb8-4253-9231-37607af847ae}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  daemon-set:
  - command: apply
    expected: []
    policy: ''
    now: 1798444890.416
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: f28d335a-9934-4ff9-b02e-6be4686105fe, generation: 1, creationTimestamp: '2026-12-28T08:01:30Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:30Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-6/web-btnd6: {metadata: {name: web-btnd6, namespace: space-6, uid: 588d35a9-8c18-4b60-8352-1322fc809e2c, creationTimestamp: '2026-12-28T08:01:30Z', labels: {app: web, controller-revision-hash: 848b76d59c, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: web, uid: 7093f6c8-ddf1-4db9-94b7-f2c026f9d927, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-3]}]}]}}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:30Z'}, {type: PodScheduled}]}}
      Pod/space-6/web-cc5vk: {metadata: {name: web-cc5vk, namespace: space-6, uid: 10c4cf47-d5a8-4020-b6da-cfe4566fb974, creationTimestamp: '2026-12-28T08:01:30Z', labels: {app: web, controller-revision-hash: 848b76d59c, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: web, uid: 7093f6c8-ddf1-4db9-94b7-f2c026f9d927, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-1]}]}]}}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:30Z'}, {type: PodScheduled}]}}
      Pod/space-6/web-dnzgt: {metadata: {name: web-dnzgt, namespace: space-6, uid: 7a4d0272-29af-4079-85dd-ec431a3beac2, creationTimestamp: '2026-12-28T08:01:30Z', labels: {app: web, controller-revision-hash: 848b76d59c, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: web, uid: 7093f6c8-ddf1-4db9-94b7-f2c026f9d927, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-2]}]}]}}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:30Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-6: {metadata: {name: space-6, uid: 11781e15-77fd-4f78-a50c-072662c05fc0, labels: {kubernetes.io/metadata.name: space-6}}}
      ServiceAccount/space-6/default: {metadata: {name: default, namespace: space-6}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      DaemonSet/space-6/web: {metadata: {name: web, namespace: space-6, uid: 7093f6c8-ddf1-4db9-94b7-f2c026f9d927}, spec: {template: {metadata: {labels: {app: web}}}}, status: {desiredNumberScheduled: 3, observedGeneration: 1, updatedNumberScheduled: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - '* no eviction: * DaemonSet "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444890.653
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: 9a57a018-7293-480f-a9d3-51309665bc7f, generation: 1, creationTimestamp: '2026-12-28T08:01:30Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:30Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* no eviction: * DaemonSet "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444890.911
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: 4f8af8c2-e02a-41e9-b6a6-2454f0e46a73, generation: 1, creationTimestamp: '2026-12-28T08:01:30Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:30Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* no eviction: * DaemonSet "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444891.168
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: 7b6e531f-79fd-4e60-92ca-5dffcb261d7f, generation: 1, creationTimestamp: '2026-12-28T08:01:31Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798444891.423
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: 7b6e531f-79fd-4e60-92ca-5dffcb261d7f, resourceVersion: '716', generation: 2, creationTimestamp: '2026-12-28T08:01:31Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:31Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:31Z', reason: SyncFailed, message: daemonsets.apps does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: 7b6e531f-79fd-4e60-92ca-5dffcb261d7f, resourceVersion: '716', generation: 1, creationTimestamp: '2026-12-28T08:01:31Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:31Z', reason: SyncFailed, message: daemonsets.apps does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-6/pdb: {metadata: {name: pdb, namespace: space-6, uid: 7b6e531f-79fd-4e60-92ca-5dffcb261d7f}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  deployment:
  - command: apply
    expected: []
    policy: ''
    now: 1798444883.499
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-1
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-1, uid: 6ad1ac61-01a4-4e59-936f-147080fd86e9, generation: 1, creationTimestamp: '2026-12-28T08:01:23Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-1"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-1/web-848b76d59c-967tf: {metadata: {name: web-848b76d59c-967tf, namespace: space-1, uid: e30c391c-3437-4727-9a4d-e0de14cb3467, creationTimestamp: '2026-12-28T08:01:23Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: e26df186-702d-419b-b379-e7c17336fcb7, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:23Z'}, {type: PodScheduled}]}}
      Pod/space-1/web-848b76d59c-gbtmb: {metadata: {name: web-848b76d59c-gbtmb, namespace: space-1, uid: ddfd50b0-3f2f-4329-8959-cdddb4c3eb44, creationTimestamp: '2026-12-28T08:01:23Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: e26df186-702d-419b-b379-e7c17336fcb7, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:23Z'}, {type: PodScheduled}]}}
      Pod/space-1/web-848b76d59c-ll5sv: {metadata: {name: web-848b76d59c-ll5sv, namespace: space-1, uid: 589347e8-4564-4554-83ad-db2a775355ab, creationTimestamp: '2026-12-28T08:01:23Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: e26df186-702d-419b-b379-e7c17336fcb7, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:23Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-1: {metadata: {name: space-1, uid: ff393978-ca08-445a-9c31-b4f25d4d432e, labels: {kubernetes.io/metadata.name: space-1}}}
      ServiceAccount/space-1/default: {metadata: {name: default, namespace: space-1}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-1/web: {metadata: {name: web, namespace: space-1, uid: c3e65b8c-4e74-419b-9cf2-3b96bef8220a, resourceVersion: '300', creationTimestamp: '2026-12-28T08:01:23Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-1/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-1, uid: e26df186-702d-419b-b379-e7c17336fcb7, resourceVersion: '299', creationTimestamp: '2026-12-28T08:01:23Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: c3e65b8c-4e74-419b-9cf2-3b96bef8220a, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798444883.764
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-1
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-1, uid: c59ecd20-a63b-448d-ae2a-54a8b7ce3ab9, generation: 1, creationTimestamp: '2026-12-28T08:01:23Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-1"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798444883.998
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-1
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-1, uid: 2d991f54-7f89-42a9-9547-abb5518f8387, generation: 1, creationTimestamp: '2026-12-28T08:01:23Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-1"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798444884.257
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-1
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-1, uid: 49608a7c-3382-4f05-bbf5-3b74e09c0e35, generation: 1, creationTimestamp: '2026-12-28T08:01:24Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-1"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:24Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  deployment-and-bare:
  - command: apply
    expected: []
    policy: ''
    now: 1798444899.02
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: 089b7573-cfe1-41d2-bf01-de7113fac10a, generation: 1, creationTimestamp: '2026-12-28T08:01:39Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-11/stray: {metadata: {name: stray, namespace: space-11, uid: cdb5f360-e862-408d-8004-241030377409, creationTimestamp: '2026-12-28T08:01:38Z', labels: {app: web}}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:38Z'}, {type: PodScheduled}]}}
      Pod/space-11/web-848b76d59c-6ppld: {metadata: {name: web-848b76d59c-6ppld, namespace: space-11, uid: d34f96fa-6eec-44db-a595-7eee2e9523bc, creationTimestamp: '2026-12-28T08:01:38Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 7b33f1f9-2ba5-44db-ada3-791b51281122, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:38Z'}, {type: PodScheduled}]}}
      Pod/space-11/web-848b76d59c-fc4kb: {metadata: {name: web-848b76d59c-fc4kb, namespace: space-11, uid: fcff3832-14ca-4f01-bb01-09821d8189ad, creationTimestamp: '2026-12-28T08:01:38Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 7b33f1f9-2ba5-44db-ada3-791b51281122, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:38Z'}, {type: PodScheduled}]}}
      Pod/space-11/web-848b76d59c-kwsrt: {metadata: {name: web-848b76d59c-kwsrt, namespace: space-11, uid: ea8956ff-61b7-4cb0-a47b-24cd5a7f5bcc, creationTimestamp: '2026-12-28T08:01:38Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 7b33f1f9-2ba5-44db-ada3-791b51281122, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:38Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-11: {metadata: {name: space-11, uid: 1e61ff22-1080-429b-b356-e6e117dc2fb3, labels: {kubernetes.io/metadata.name: space-11}}}
      ServiceAccount/space-11/default: {metadata: {name: default, namespace: space-11}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-11/web: {metadata: {name: web, namespace: space-11, uid: 444b2501-bb4b-4431-94e5-b9f1a5c43148, resourceVersion: '1228', creationTimestamp: '2026-12-28T08:01:38Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-11/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-11, uid: 7b33f1f9-2ba5-44db-ada3-791b51281122, resourceVersion: '1227', creationTimestamp: '2026-12-28T08:01:38Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 444b2501-bb4b-4431-94e5-b9f1a5c43148, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - '* will allow too many evictions: * pod "stray" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444899.298
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: 81917bc6-cd2f-4fab-97f3-4aaacc3ac94b, generation: 1, creationTimestamp: '2026-12-28T08:01:39Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* will allow too many evictions: * pod "stray" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444899.57
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: 778b6f01-7625-4702-a70f-edd70c60b3d3, generation: 1, creationTimestamp: '2026-12-28T08:01:39Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* will allow too many evictions: * pod "stray" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444899.839
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: 89f07a75-5370-4df2-bc14-b5c67bb58075, generation: 1, creationTimestamp: '2026-12-28T08:01:39Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 2, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798444900.089
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: 89f07a75-5370-4df2-bc14-b5c67bb58075, resourceVersion: '1279', generation: 2, creationTimestamp: '2026-12-28T08:01:39Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:39Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:disruptionsAllowed': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:40Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 3, currentHealthy: 4, desiredHealthy: 1, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-12-28T08:01:39Z', reason: SufficientPods, message: ''}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: 89f07a75-5370-4df2-bc14-b5c67bb58075, resourceVersion: '1279', generation: 1, creationTimestamp: '2026-12-28T08:01:39Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:39Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:disruptionsAllowed': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {observedGeneration: 1, disruptionsAllowed: 3, currentHealthy: 4, desiredHealthy: 1, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-12-28T08:01:39Z', reason: SufficientPods, message: ''}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-11/pdb: {metadata: {name: pdb, namespace: space-11, uid: 89f07a75-5370-4df2-bc14-b5c67bb58075}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {currentHealthy: 4, desiredHealthy: 1}}
  deployment-and-completed-job:
  - command: apply
    expected: []
    policy: ''
    now: 1798444897.171
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: bbd461f7-05d6-4952-b1b8-61980dbd9d1e, generation: 1, creationTimestamp: '2026-12-28T08:01:37Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:37Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-10/task-qbkzq: {metadata: {name: task-qbkzq, namespace: space-10, uid: b18e59ca-5e8f-47ba-884a-94165b6e57a0, creationTimestamp: '2026-12-28T08:01:36Z', labels: {app: web, batch.kubernetes.io/controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, batch.kubernetes.io/job-name: task, controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, job-name: task}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: task, uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Succeeded, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, lastTransitionTime: '2026-12-28T08:01:36Z'}, {type: PodScheduled}]}}
      Pod/space-10/web-848b76d59c-287wf: {metadata: {name: web-848b76d59c-287wf, namespace: space-10, uid: 4f6014ac-5876-40f1-8337-f5413e2b5591, creationTimestamp: '2026-12-28T08:01:36Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 7469e504-1b90-4aa4-a287-af6f345644e6, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:36Z'}, {type: PodScheduled}]}}
      Pod/space-10/web-848b76d59c-jl8bs: {metadata: {name: web-848b76d59c-jl8bs, namespace: space-10, uid: 19724391-8f64-4b4b-a117-055ac5f53b86, creationTimestamp: '2026-12-28T08:01:36Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 7469e504-1b90-4aa4-a287-af6f345644e6, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:36Z'}, {type: PodScheduled}]}}
      Pod/space-10/web-848b76d59c-wlng4: {metadata: {name: web-848b76d59c-wlng4, namespace: space-10, uid: 4572d1fa-02a0-491c-8271-b5c0cd33e354, creationTimestamp: '2026-12-28T08:01:36Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 7469e504-1b90-4aa4-a287-af6f345644e6, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:36Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-10: {metadata: {name: space-10, uid: 24c2af2e-b72c-4850-97d1-7259a715f4b8, labels: {kubernetes.io/metadata.name: space-10}}}
      ServiceAccount/space-10/default: {metadata: {name: default, namespace: space-10}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-10/web: {metadata: {name: web, namespace: space-10, uid: e676ac9a-47ff-4fed-9eea-dfab9586734f, resourceVersion: '1098', creationTimestamp: '2026-12-28T08:01:36Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-10/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-10, uid: 7469e504-1b90-4aa4-a287-af6f345644e6, resourceVersion: '1097', creationTimestamp: '2026-12-28T08:01:36Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: e676ac9a-47ff-4fed-9eea-dfab9586734f, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      Job/space-10/task: {metadata: {name: task, namespace: space-10, uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, labels: {app: web, batch.kubernetes.io/controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, batch.kubernetes.io/job-name: task, controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, job-name: task}}, spec: {template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, batch.kubernetes.io/job-name: task, controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, job-name: task}}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444897.478
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: a40d7baf-166c-44ff-b7be-af5f08ccc657, generation: 1, creationTimestamp: '2026-12-28T08:01:37Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:37Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444897.73
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: 081e4e55-01ef-4495-ae85-fe8c9b384695, generation: 1, creationTimestamp: '2026-12-28T08:01:37Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:37Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444898.007
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: de8a8516-26de-4ff6-8efb-9bc764135988, generation: 1, creationTimestamp: '2026-12-28T08:01:37Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:37Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798444898.249
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: de8a8516-26de-4ff6-8efb-9bc764135988, resourceVersion: '1146', generation: 2, creationTimestamp: '2026-12-28T08:01:37Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:37Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:38Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:38Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:38Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:38Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: de8a8516-26de-4ff6-8efb-9bc764135988, resourceVersion: '1146', generation: 1, creationTimestamp: '2026-12-28T08:01:37Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:37Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:38Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:38Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:38Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      Job/space-10/task: {metadata: {name: task, namespace: space-10, uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, labels: {app: web, batch.kubernetes.io/controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, batch.kubernetes.io/job-name: task, controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, job-name: task}}, spec: {template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, batch.kubernetes.io/job-name: task, controller-uid: a14edb87-e4a1-4c5e-8036-d0ea0067cfa0, job-name: task}}}}, status: {conditions: [{type: SuccessCriteriaMet}, {type: Complete, status: 'True'}]}}
      PodDisruptionBudget/space-10/pdb: {metadata: {name: pdb, namespace: space-10, uid: de8a8516-26de-4ff6-8efb-9bc764135988}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  deployment-and-job:
  - command: apply
    expected: []
    policy: ''
    now: 1798444895.267
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: 517ae86d-4eaf-4cc6-9607-d47182aff398, generation: 1, creationTimestamp: '2026-12-28T08:01:35Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:35Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-9/task-vvn44: {metadata: {name: task-vvn44, namespace: space-9, uid: f260ab2a-69ab-4c14-804e-7681ebe62de2, creationTimestamp: '2026-12-28T08:01:35Z', labels: {app: web, batch.kubernetes.io/controller-uid: bc126d90-e4ec-4117-bddf-1453ffb41358, batch.kubernetes.io/job-name: task, controller-uid: bc126d90-e4ec-4117-bddf-1453ffb41358, job-name: task}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: task, uid: bc126d90-e4ec-4117-bddf-1453ffb41358, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:35Z'}, {type: PodScheduled}]}}
      Pod/space-9/web-848b76d59c-7xgr8: {metadata: {name: web-848b76d59c-7xgr8, namespace: space-9, uid: d42f48dc-f73b-4d66-aeb9-59a40d29d6a1, creationTimestamp: '2026-12-28T08:01:34Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 2368d054-41a2-4e17-ae68-cb30c65b4bed, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:34Z'}, {type: PodScheduled}]}}
      Pod/space-9/web-848b76d59c-f4nhs: {metadata: {name: web-848b76d59c-f4nhs, namespace: space-9, uid: c4fdfee8-24c6-479f-a018-d49a6156e4ad, creationTimestamp: '2026-12-28T08:01:34Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 2368d054-41a2-4e17-ae68-cb30c65b4bed, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:34Z'}, {type: PodScheduled}]}}
      Pod/space-9/web-848b76d59c-vdgzq: {metadata: {name: web-848b76d59c-vdgzq, namespace: space-9, uid: e953100d-e9e6-40d2-92ea-1771b2e4c7c3, creationTimestamp: '2026-12-28T08:01:34Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 2368d054-41a2-4e17-ae68-cb30c65b4bed, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:34Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-9: {metadata: {name: space-9, uid: e3ed6a69-031d-40a5-a5e7-ee3b63201add, labels: {kubernetes.io/metadata.name: space-9}}}
      ServiceAccount/space-9/default: {metadata: {name: default, namespace: space-9}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-9/web: {metadata: {name: web, namespace: space-9, uid: eff64c3c-c39d-44ed-bf84-29d859923eae, resourceVersion: '964', creationTimestamp: '2026-12-28T08:01:34Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-9/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-9, uid: 2368d054-41a2-4e17-ae68-cb30c65b4bed, resourceVersion: '963', creationTimestamp: '2026-12-28T08:01:34Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: eff64c3c-c39d-44ed-bf84-29d859923eae, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      Job/space-9/task: {metadata: {name: task, namespace: space-9, uid: bc126d90-e4ec-4117-bddf-1453ffb41358, labels: {app: web, batch.kubernetes.io/controller-uid: bc126d90-e4ec-4117-bddf-1453ffb41358, batch.kubernetes.io/job-name: task, controller-uid: bc126d90-e4ec-4117-bddf-1453ffb41358, job-name: task}}, spec: {template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: bc126d90-e4ec-4117-bddf-1453ffb41358, batch.kubernetes.io/job-name: task, controller-uid: bc126d90-e4ec-4117-bddf-1453ffb41358, job-name: task}}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444895.536
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: d48f7bf9-8396-4fad-ad5b-b096823ddb14, generation: 1, creationTimestamp: '2026-12-28T08:01:35Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:35Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444895.802
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: 9d4879a5-4fe5-4e86-91c3-22d1a70bddb1, generation: 1, creationTimestamp: '2026-12-28T08:01:35Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:35Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444896.222
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: 9fd6774a-f78b-48d5-b237-c8301ae3a07c, generation: 1, creationTimestamp: '2026-12-28T08:01:36Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:36Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798444896.462
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: 9fd6774a-f78b-48d5-b237-c8301ae3a07c, resourceVersion: '1006', generation: 2, creationTimestamp: '2026-12-28T08:01:36Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:36Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:36Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:36Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:36Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:36Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: 9fd6774a-f78b-48d5-b237-c8301ae3a07c, resourceVersion: '1006', generation: 1, creationTimestamp: '2026-12-28T08:01:36Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:36Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:36Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:36Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:36Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-9/pdb: {metadata: {name: pdb, namespace: space-9, uid: 9fd6774a-f78b-48d5-b237-c8301ae3a07c}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  job:
  - command: apply
    expected: []
    policy: ''
    now: 1798444892.02
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: 8c5d54fd-6006-4288-a98f-9d25023ffdeb, generation: 1, creationTimestamp: '2026-12-28T08:01:32Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-7/web-bqxlv: {metadata: {name: web-bqxlv, namespace: space-7, uid: 41b2b043-a540-4bbe-aaf6-727240cd4d52, creationTimestamp: '2026-12-28T08:01:31Z', labels: {app: web, batch.kubernetes.io/controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, batch.kubernetes.io/job-name: web, controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, job-name: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: web, uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:31Z'}, {type: PodScheduled}]}}
      Pod/space-7/web-m7p86: {metadata: {name: web-m7p86, namespace: space-7, uid: e63a4b8e-8205-48d3-aa9d-6107a809bd8d, creationTimestamp: '2026-12-28T08:01:31Z', labels: {app: web, batch.kubernetes.io/controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, batch.kubernetes.io/job-name: web, controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, job-name: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: web, uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:31Z'}, {type: PodScheduled}]}}
      Pod/space-7/web-xsc5z: {metadata: {name: web-xsc5z, namespace: space-7, uid: 4c60d0e2-0d6b-4ce7-a280-df0740f17a32, creationTimestamp: '2026-12-28T08:01:31Z', labels: {app: web, batch.kubernetes.io/controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, batch.kubernetes.io/job-name: web, controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, job-name: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: web, uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:31Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-7: {metadata: {name: space-7, uid: 02fa7025-f5db-4c96-8615-c8fe2b567732, labels: {kubernetes.io/metadata.name: space-7}}}
      ServiceAccount/space-7/default: {metadata: {name: default, namespace: space-7}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Job/space-7/web: {metadata: {name: web, namespace: space-7, uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, labels: {app: web, batch.kubernetes.io/controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, batch.kubernetes.io/job-name: web, controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, job-name: web}}, spec: {parallelism: 3, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, batch.kubernetes.io/job-name: web, controller-uid: 135a9ab4-ecd4-4df4-8c04-f5d0a089e7a2, job-name: web}}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - '* no eviction: * Job "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444892.29
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: 06e81997-3ab1-48f4-b2d0-59cafa399d06, generation: 1, creationTimestamp: '2026-12-28T08:01:32Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* no eviction: * Job "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444892.523
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: d98f705b-c247-4f5f-ab9a-33af8799c463, generation: 1, creationTimestamp: '2026-12-28T08:01:32Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* no eviction: * Job "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798444892.764
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: 998dfc08-94c2-4a22-9250-a2fb77794365, generation: 1, creationTimestamp: '2026-12-28T08:01:32Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798444893.083
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: 998dfc08-94c2-4a22-9250-a2fb77794365, resourceVersion: '817', generation: 2, creationTimestamp: '2026-12-28T08:01:32Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:33Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:32Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: 998dfc08-94c2-4a22-9250-a2fb77794365, resourceVersion: '817', generation: 1, creationTimestamp: '2026-12-28T08:01:32Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-28T08:01:32Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-7/pdb: {metadata: {name: pdb, namespace: space-7, uid: 998dfc08-94c2-4a22-9250-a2fb77794365}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  replica-set:
  - command: apply
    expected: []
    policy: ''
    now: 1798444886.259
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: 33837b74-79ba-496c-ab51-ad86c6761eae, generation: 1, creationTimestamp: '2026-12-28T08:01:26Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:26Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-3/web-4cgvl: {metadata: {name: web-4cgvl, namespace: space-3, uid: 7c639f3b-c85b-4231-b55b-3aa0be2a0468, creationTimestamp: '2026-12-28T08:01:25Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: e3287f79-83ec-40e9-961f-0bc88e370d92, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:25Z'}, {type: PodScheduled}]}}
      Pod/space-3/web-87htv: {metadata: {name: web-87htv, namespace: space-3, uid: 0836aa2d-f608-40fc-bcd0-466af9d17469, creationTimestamp: '2026-12-28T08:01:25Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: e3287f79-83ec-40e9-961f-0bc88e370d92, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:25Z'}, {type: PodScheduled}]}}
      Pod/space-3/web-8pr7g: {metadata: {name: web-8pr7g, namespace: space-3, uid: fbe4338b-db79-4c97-b1fc-4bd039ccb842, creationTimestamp: '2026-12-28T08:01:25Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: e3287f79-83ec-40e9-961f-0bc88e370d92, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:25Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-3: {metadata: {name: space-3, uid: b4d4f273-ece4-4686-b2be-adc252bb17ab, labels: {kubernetes.io/metadata.name: space-3}}}
      ServiceAccount/space-3/default: {metadata: {name: default, namespace: space-3}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ReplicaSet/space-3/web: {metadata: {name: web, namespace: space-3, uid: e3287f79-83ec-40e9-961f-0bc88e370d92, resourceVersion: '450', creationTimestamp: '2026-12-28T08:01:25Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798444886.507
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: bdbf3014-adc3-42bf-a9d8-57062c255e03, generation: 1, creationTimestamp: '2026-12-28T08:01:26Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:26Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798444886.779
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: f926e595-c859-461d-9148-4a4836f50572, generation: 1, creationTimestamp: '2026-12-28T08:01:26Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:26Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798444887.027
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: 360c67b8-f8aa-4bba-8397-fdc4b078b4a4, generation: 1, creationTimestamp: '2026-12-28T08:01:27Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  stateful-set:
  - command: apply
    expected: []
    policy: ''
    now: 1798444884.815
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-2
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-2, uid: e0bccd48-b9f3-4878-9ef9-a32500251a92, generation: 1, creationTimestamp: '2026-12-28T08:01:24Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-2"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:24Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-2/web-0: {metadata: {name: web-0, namespace: space-2, uid: c8ac855c-7e55-4193-a30c-daf09318ded0, creationTimestamp: '2026-12-28T08:01:24Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 74a3ae04-2fbb-4f75-a611-4d8a6d68e3f0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:24Z'}, {type: PodScheduled}]}}
      Pod/space-2/web-1: {metadata: {name: web-1, namespace: space-2, uid: 82ee6169-9354-4297-8e63-dc8429c9cfef, creationTimestamp: '2026-12-28T08:01:24Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 74a3ae04-2fbb-4f75-a611-4d8a6d68e3f0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:24Z'}, {type: PodScheduled}]}}
      Pod/space-2/web-2: {metadata: {name: web-2, namespace: space-2, uid: 9d9511c3-5a29-4ad1-aed5-fbaa2b91eacc, creationTimestamp: '2026-12-28T08:01:24Z', labels: {app: web, apps.kubernetes.io/pod-index: '2', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 74a3ae04-2fbb-4f75-a611-4d8a6d68e3f0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:24Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-2: {metadata: {name: space-2, uid: 3a279805-68cb-469b-a365-0af89578bfe7, labels: {kubernetes.io/metadata.name: space-2}}}
      ServiceAccount/space-2/default: {metadata: {name: default, namespace: space-2}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      StatefulSet/space-2/web: {metadata: {name: web, namespace: space-2, uid: 74a3ae04-2fbb-4f75-a611-4d8a6d68e3f0, resourceVersion: '377', creationTimestamp: '2026-12-28T08:01:24Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798444885.06
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-2
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-2, uid: 9057de71-8f0c-4416-8f59-8197affdc163, generation: 1, creationTimestamp: '2026-12-28T08:01:25Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-2"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:25Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798444885.33
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-2
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-2, uid: a2ba3f9b-b1c5-4fba-ab66-07c163261eac, generation: 1, creationTimestamp: '2026-12-28T08:01:25Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-2"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:25Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798444885.657
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-2
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-2, uid: 86da10dc-c2a9-411e-a3b5-be85c62ea011, generation: 1, creationTimestamp: '2026-12-28T08:01:25Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-2"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:25Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
