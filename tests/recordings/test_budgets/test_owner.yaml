digest: 0bebfad1e8855ec3
cases:
  bare:
  - command: apply
    expected: []
    policy: ''
    now: 1798593205.38
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: 51a7aae9-df5b-40a3-a732-646d98440845, generation: 1, creationTimestamp: '2026-12-30T01:13:25Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:25Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-5/web-0: {metadata: {name: web-0, namespace: space-5, uid: 1ed501c0-65b3-45d3-a0e8-b217a990d067, creationTimestamp: '2026-12-30T01:13:24Z', labels: {app: web}}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:24Z'}, {type: PodScheduled}]}}
      Pod/space-5/web-1: {metadata: {name: web-1, namespace: space-5, uid: 24442618-c34b-48ca-b257-48f3785f0407, creationTimestamp: '2026-12-30T01:13:24Z', labels: {app: web}}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:24Z'}, {type: PodScheduled}]}}
      Pod/space-5/web-2: {metadata: {name: web-2, namespace: space-5, uid: 00b67cf1-fba5-41aa-bae0-cf72bd68da73, creationTimestamp: '2026-12-30T01:13:24Z', labels: {app: web}}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:24Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-5: {metadata: {name: space-5, uid: 8c374165-3e5c-4ffb-9e90-b13ef4f59160, labels: {kubernetes.io/metadata.name: space-5}}}
      ServiceAccount/space-5/default: {metadata: {name: default, namespace: space-5}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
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
    now: 1798593206.128
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: 7cdee208-7cd2-420a-b0bc-635fbd0d09c2, generation: 1, creationTimestamp: '2026-12-30T01:13:26Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:26Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - 'PodDisruptionBudget "pdb" will allow no eviction: * pod "web-0" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593207.008
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: 0a966287-1a78-40bd-aab6-b4ff2643bb69, generation: 1, creationTimestamp: '2026-12-30T01:13:26Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:26Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - 'PodDisruptionBudget "pdb" will allow no eviction: * pod "web-0" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593207.635
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: 6f586e69-7f70-48be-84d3-7c3d7cd30584, generation: 1, creationTimestamp: '2026-12-30T01:13:27Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798593208.225
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-5
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: 6f586e69-7f70-48be-84d3-7c3d7cd30584, resourceVersion: '629', generation: 2, creationTimestamp: '2026-12-30T01:13:27Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:28Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 0, expectedPods: 0, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-12-30T01:13:27Z', reason: InsufficientPods, message: ''}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-5, uid: 6f586e69-7f70-48be-84d3-7c3d7cd30584, resourceVersion: '629', generation: 1, creationTimestamp: '2026-12-30T01:13:27Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-5"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 0, expectedPods: 0, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-12-30T01:13:27Z', reason: InsufficientPods, message: ''}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-5/pdb: {metadata: {name: pdb, namespace: space-5, uid: 6f586e69-7f70-48be-84d3-7c3d7cd30584}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {currentHealthy: 3}}
  custom-with-scale:
  - command: apply
    expected: []
    policy: ''
    now: 1798593201.795
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-4
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-4, uid: 902c9de2-b743-4852-9961-a6de2d018b8b, generation: 1, creationTimestamp: '2026-12-30T01:13:21Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-4"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:21Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-4/web-0: {metadata: {name: web-0, namespace: space-4, uid: 696dec99-c965-4783-9d4f-b1cb59394e24, creationTimestamp: '2026-12-30T01:13:21Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: thing, uid: 771b80d0-d815-41a2-85e9-a31ad71c078a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:21Z'}, {type: PodScheduled}]}}
      Pod/space-4/web-1: {metadata: {name: web-1, namespace: space-4, uid: 7db8b2d3-e13d-4b67-8f0c-dafc0508e3df, creationTimestamp: '2026-12-30T01:13:21Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: thing, uid: 771b80d0-d815-41a2-85e9-a31ad71c078a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:21Z'}, {type: PodScheduled}]}}
      Pod/space-4/web-2: {metadata: {name: web-2, namespace: space-4, uid: ac98ce6e-dc91-4ac4-b1ce-621690d4368a, creationTimestamp: '2026-12-30T01:13:21Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: thing, uid: 771b80d0-d815-41a2-85e9-a31ad71c078a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:21Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-4: {metadata: {name: space-4, uid: 98f0da79-7c2e-4ab9-81af-06e31d368880, labels: {kubernetes.io/metadata.name: space-4}}}
      ServiceAccount/space-4/default: {metadata: {name: default, namespace: space-4}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798593202.513
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-4
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-4, uid: 932e4080-4441-4e11-be61-2d57ee0b1dff, generation: 1, creationTimestamp: '2026-12-30T01:13:22Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-4"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798593203.374
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-4
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-4, uid: cc56b1ae-d8fd-45b6-9580-c1fbde64d4b4, generation: 1, creationTimestamp: '2026-12-30T01:13:23Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-4"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798593204.022
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-4
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-4, uid: 26dbf39a-3722-4386-aab4-32ac994c7b64, generation: 1, creationTimestamp: '2026-12-30T01:13:23Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-4"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  custom-without-scale:
  - command: apply
    expected: []
    policy: ''
    now: 1798593219.64
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 02cb0e5e-aaa4-4072-929b-771758f3c28c, generation: 1, creationTimestamp: '2026-12-30T01:13:39Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-8/web-0: {metadata: {name: web-0, namespace: space-8, uid: 36a93612-eaa1-420a-abdf-7c4406dd3033, creationTimestamp: '2026-12-30T01:13:38Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Gadget, name: thing, uid: 98a20187-aca9-40f7-a534-91ae89b1f6c7, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:38Z'}, {type: PodScheduled}]}}
      Pod/space-8/web-1: {metadata: {name: web-1, namespace: space-8, uid: 5c8d5718-3c88-40b4-aeab-507ffc2ea6e7, creationTimestamp: '2026-12-30T01:13:39Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Gadget, name: thing, uid: 98a20187-aca9-40f7-a534-91ae89b1f6c7, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:39Z'}, {type: PodScheduled}]}}
      Pod/space-8/web-2: {metadata: {name: web-2, namespace: space-8, uid: 85053b5c-3cdf-4b8f-b204-657207047bcf, creationTimestamp: '2026-12-30T01:13:39Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Gadget, name: thing, uid: 98a20187-aca9-40f7-a534-91ae89b1f6c7, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:39Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-8: {metadata: {name: space-8, uid: 524b771e-2369-40fd-9ade-22a1153b3e00, labels: {kubernetes.io/metadata.name: space-8}}}
      ServiceAccount/space-8/default: {metadata: {name: default, namespace: space-8}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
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
    now: 1798593220.444
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: de0b5823-3a08-46f8-b248-e98160fa4272, generation: 1, creationTimestamp: '2026-12-30T01:13:40Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:40Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Gadget "thing" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593221.221
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 28ce9805-5817-4613-8ae0-09f649a65b0b, generation: 1, creationTimestamp: '2026-12-30T01:13:41Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:41Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Gadget "thing" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593221.877
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 606e2460-2b2d-4129-91fb-ee36de8cdabb, generation: 1, creationTimestamp: '2026-12-30T01:13:41Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:41Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798593222.448
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-8
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 606e2460-2b2d-4129-91fb-ee36de8cdabb, resourceVersion: '905', generation: 2, creationTimestamp: '2026-12-30T01:13:41Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:41Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:41Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:41Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:42Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:41Z', reason: SyncFailed, message: gadgets.example.com does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-8, uid: 606e2460-2b2d-4129-91fb-ee36de8cdabb, resourceVersion: '905', generation: 1, creationTimestamp: '2026-12-30T01:13:41Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-8"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:41Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:41Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:41Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:41Z', reason: SyncFailed, message: gadgets.example.com does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-8/pdb: {metadata: {name: pdb, namespace: space-8, uid: 606e2460-2b2d-4129-91fb-ee36de8cdabb}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  daemon-set:
  - command: apply
    expected: []
    policy: ''
    now: 1798593209.906
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: 15aec6eb-457c-45a7-b991-24d64a5e9398, generation: 1, creationTimestamp: '2026-12-30T01:13:29Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:29Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-6/web-7x9z8: {metadata: {name: web-7x9z8, namespace: space-6, uid: 67b4dbb2-102b-4b56-8308-fd71c188ba14, creationTimestamp: '2026-12-30T01:13:28Z', labels: {app: web, controller-revision-hash: 848b76d59c, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: web, uid: 39cf9662-cc13-46e6-b1da-5af56c4c69e9, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-1]}]}]}}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:28Z'}, {type: PodScheduled}]}}
      Pod/space-6/web-lsq59: {metadata: {name: web-lsq59, namespace: space-6, uid: c209c56a-c925-480c-9cfd-36d33746226f, creationTimestamp: '2026-12-30T01:13:28Z', labels: {app: web, controller-revision-hash: 848b76d59c, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: web, uid: 39cf9662-cc13-46e6-b1da-5af56c4c69e9, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-2]}]}]}}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:29Z'}, {type: PodScheduled}]}}
      Pod/space-6/web-pstn4: {metadata: {name: web-pstn4, namespace: space-6, uid: b5146024-860e-4c5c-a9e7-db3cd53a8eb8, creationTimestamp: '2026-12-30T01:13:28Z', labels: {app: web, controller-revision-hash: 848b76d59c, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: web, uid: 39cf9662-cc13-46e6-b1da-5af56c4c69e9, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-3]}]}]}}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:29Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-6: {metadata: {name: space-6, uid: a728fc37-0059-4797-931a-4910409d3fc1, labels: {kubernetes.io/metadata.name: space-6}}}
      ServiceAccount/space-6/default: {metadata: {name: default, namespace: space-6}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      DaemonSet/space-6/web: {metadata: {name: web, namespace: space-6, uid: 39cf9662-cc13-46e6-b1da-5af56c4c69e9, resourceVersion: '683', creationTimestamp: '2026-12-30T01:13:28Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {desiredNumberScheduled: 3, observedGeneration: 1, updatedNumberScheduled: 3, numberAvailable: 3}}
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
    now: 1798593210.759
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: 44329cb8-34c8-46cb-8eb2-995866eb9ad1, generation: 1, creationTimestamp: '2026-12-30T01:13:30Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:30Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* no eviction: * DaemonSet "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593211.537
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: 3da022bd-99f1-46d9-ae7e-f054c5d8e82c, generation: 1, creationTimestamp: '2026-12-30T01:13:31Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* no eviction: * DaemonSet "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593212.397
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: db2c0a9d-e8f0-429e-adb9-58cce8336687, generation: 1, creationTimestamp: '2026-12-30T01:13:32Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798593213.064
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-6
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: db2c0a9d-e8f0-429e-adb9-58cce8336687, resourceVersion: '717', generation: 2, creationTimestamp: '2026-12-30T01:13:32Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:33Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:32Z', reason: SyncFailed, message: daemonsets.apps does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-6, uid: db2c0a9d-e8f0-429e-adb9-58cce8336687, resourceVersion: '717', generation: 1, creationTimestamp: '2026-12-30T01:13:32Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-6"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:32Z', reason: SyncFailed, message: daemonsets.apps does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-6/pdb: {metadata: {name: pdb, namespace: space-6, uid: db2c0a9d-e8f0-429e-adb9-58cce8336687}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  deployment:
  - command: apply
    expected: []
    policy: ''
    now: 1798593192.273
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-1
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-1, uid: 2b800325-5082-4d1a-9e46-08d1ab239f95, generation: 1, creationTimestamp: '2026-12-30T01:13:12Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-1"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:12Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-1/web-848b76d59c-62l64: {metadata: {name: web-848b76d59c-62l64, namespace: space-1, uid: 6d4b8a67-6fa7-47ba-89d0-84a50b63931e, creationTimestamp: '2026-12-30T01:13:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 2acfafe2-d0ff-4906-8f92-1d7d4d74aeb2, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:11Z'}, {type: PodScheduled}]}}
      Pod/space-1/web-848b76d59c-fb6wx: {metadata: {name: web-848b76d59c-fb6wx, namespace: space-1, uid: 8c736552-16f0-45ca-94d8-efed3e447721, creationTimestamp: '2026-12-30T01:13:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 2acfafe2-d0ff-4906-8f92-1d7d4d74aeb2, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:11Z'}, {type: PodScheduled}]}}
      Pod/space-1/web-848b76d59c-pm5qj: {metadata: {name: web-848b76d59c-pm5qj, namespace: space-1, uid: 236c377e-a5e3-463e-bdf7-9e47367c5a8c, creationTimestamp: '2026-12-30T01:13:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 2acfafe2-d0ff-4906-8f92-1d7d4d74aeb2, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:11Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-1: {metadata: {name: space-1, uid: 48a4d26c-8340-4852-b5c6-773f0e75a8dd, labels: {kubernetes.io/metadata.name: space-1}}}
      ServiceAccount/space-1/default: {metadata: {name: default, namespace: space-1}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-1/web: {metadata: {name: web, namespace: space-1, uid: 6a9f70a8-51ab-483c-b672-987c4acf05df, resourceVersion: '302', creationTimestamp: '2026-12-30T01:13:11Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-1/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-1, uid: 2acfafe2-d0ff-4906-8f92-1d7d4d74aeb2, resourceVersion: '300', creationTimestamp: '2026-12-30T01:13:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 6a9f70a8-51ab-483c-b672-987c4acf05df, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798593192.788
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-1
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-1, uid: 13ea7d0f-7eda-43a9-b548-4caefdef0e13, generation: 1, creationTimestamp: '2026-12-30T01:13:12Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-1"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:12Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798593193.415
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-1
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-1, uid: 1718e000-6cd2-4f8b-a4ae-2cecd4944efc, generation: 1, creationTimestamp: '2026-12-30T01:13:13Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-1"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:13Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798593193.941
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-1
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-1, uid: 55d280ab-7773-43cd-921f-c20f2a7c629e, generation: 1, creationTimestamp: '2026-12-30T01:13:13Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-1"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:13Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  deployment-and-bare:
  - command: apply
    expected: []
    policy: ''
    now: 1798593234.466
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: 40cd5b44-d34a-4694-b689-ec6964e64940, generation: 1, creationTimestamp: '2026-12-30T01:13:54Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:54Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-11/stray: {metadata: {name: stray, namespace: space-11, uid: 15dc32c7-b748-4588-8c07-b6c58dc2d99e, creationTimestamp: '2026-12-30T01:13:54Z', labels: {app: web}}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:54Z'}, {type: PodScheduled}]}}
      Pod/space-11/web-848b76d59c-2fq69: {metadata: {name: web-848b76d59c-2fq69, namespace: space-11, uid: 01b0734d-948f-4b66-a3b6-ce37c4095f49, creationTimestamp: '2026-12-30T01:13:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: e0901fea-a7f0-48e4-8581-6e43aca99692, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:53Z'}, {type: PodScheduled}]}}
      Pod/space-11/web-848b76d59c-dwl2f: {metadata: {name: web-848b76d59c-dwl2f, namespace: space-11, uid: e4ba352c-f005-4fce-a3f7-587ced055d2f, creationTimestamp: '2026-12-30T01:13:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: e0901fea-a7f0-48e4-8581-6e43aca99692, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:53Z'}, {type: PodScheduled}]}}
      Pod/space-11/web-848b76d59c-rkhvp: {metadata: {name: web-848b76d59c-rkhvp, namespace: space-11, uid: 9f16b44d-26fc-4da1-ae8a-baf1c7b385ef, creationTimestamp: '2026-12-30T01:13:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: e0901fea-a7f0-48e4-8581-6e43aca99692, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:53Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-11: {metadata: {name: space-11, uid: 1260cef1-4399-4815-9cca-db1b3e38eff6, labels: {kubernetes.io/metadata.name: space-11}}}
      ServiceAccount/space-11/default: {metadata: {name: default, namespace: space-11}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-11/web: {metadata: {name: web, namespace: space-11, uid: be4717f8-b50b-427c-a3f8-c8a7db04af73, resourceVersion: '1231', creationTimestamp: '2026-12-30T01:13:53Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-11/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-11, uid: e0901fea-a7f0-48e4-8581-6e43aca99692, resourceVersion: '1230', creationTimestamp: '2026-12-30T01:13:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: be4717f8-b50b-427c-a3f8-c8a7db04af73, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798593235.106
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: d9ae1bba-8e24-4045-8769-9228196dd7d0, generation: 1, creationTimestamp: '2026-12-30T01:13:55Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* will allow too many evictions: * pod "stray" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593235.797
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: bbc77a99-9116-4a0b-9ffb-f54d829b6482, generation: 1, creationTimestamp: '2026-12-30T01:13:55Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* will allow too many evictions: * pod "stray" has no owner; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593236.544
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: c0737552-763c-43e8-9cb6-f65b4c39ff2c, generation: 1, creationTimestamp: '2026-12-30T01:13:56Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 2, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798593237.132
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-11
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: c0737552-763c-43e8-9cb6-f65b4c39ff2c, resourceVersion: '1281', generation: 2, creationTimestamp: '2026-12-30T01:13:56Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:disruptionsAllowed': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:57Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 3, currentHealthy: 4, desiredHealthy: 1, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-12-30T01:13:56Z', reason: SufficientPods, message: ''}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-11, uid: c0737552-763c-43e8-9cb6-f65b4c39ff2c, resourceVersion: '1281', generation: 1, creationTimestamp: '2026-12-30T01:13:56Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-11"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:disruptionsAllowed': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {observedGeneration: 1, disruptionsAllowed: 3, currentHealthy: 4, desiredHealthy: 1, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-12-30T01:13:56Z', reason: SufficientPods, message: ''}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-11/pdb: {metadata: {name: pdb, namespace: space-11, uid: c0737552-763c-43e8-9cb6-f65b4c39ff2c}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {currentHealthy: 4, desiredHealthy: 1}}
  deployment-and-completed-job:
  - command: apply
    expected: []
    policy: ''
    now: 1798593229.681
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: 88f6b80c-2e3b-40a7-8c31-8808494a95bd, generation: 1, creationTimestamp: '2026-12-30T01:13:49Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-10/task-nc6v8: {metadata: {name: task-nc6v8, namespace: space-10, uid: 1db4a8c9-f891-415c-985a-5807f9ef0236, creationTimestamp: '2026-12-30T01:13:49Z', labels: {app: web, batch.kubernetes.io/controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, batch.kubernetes.io/job-name: task, controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, job-name: task}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: task, uid: aca67eb9-099c-422e-8224-c118fc3c0273, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Succeeded, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, lastTransitionTime: '2026-12-30T01:13:49Z'}, {type: PodScheduled}]}}
      Pod/space-10/web-848b76d59c-d728x: {metadata: {name: web-848b76d59c-d728x, namespace: space-10, uid: 7b033036-0212-47b2-bfa3-822a7fff91dd, creationTimestamp: '2026-12-30T01:13:48Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 90e4a2cf-2431-4c2d-89d9-db9ee2016789, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:48Z'}, {type: PodScheduled}]}}
      Pod/space-10/web-848b76d59c-d8bp4: {metadata: {name: web-848b76d59c-d8bp4, namespace: space-10, uid: f2ccbf57-53f0-471c-a4e2-b4c50dadd4e3, creationTimestamp: '2026-12-30T01:13:48Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 90e4a2cf-2431-4c2d-89d9-db9ee2016789, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:48Z'}, {type: PodScheduled}]}}
      Pod/space-10/web-848b76d59c-jxlq7: {metadata: {name: web-848b76d59c-jxlq7, namespace: space-10, uid: 66e5c7de-6429-45eb-8911-2d2b2b48ae13, creationTimestamp: '2026-12-30T01:13:48Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 90e4a2cf-2431-4c2d-89d9-db9ee2016789, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:48Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-10: {metadata: {name: space-10, uid: 45462b21-b38e-4bf7-a31c-6f8a7fe8a684, labels: {kubernetes.io/metadata.name: space-10}}}
      ServiceAccount/space-10/default: {metadata: {name: default, namespace: space-10}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-10/web: {metadata: {name: web, namespace: space-10, uid: d6f4e51c-0972-4b7a-bf9b-f8c4c4cf9145, resourceVersion: '1097', creationTimestamp: '2026-12-30T01:13:48Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-10/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-10, uid: 90e4a2cf-2431-4c2d-89d9-db9ee2016789, resourceVersion: '1095', creationTimestamp: '2026-12-30T01:13:48Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d6f4e51c-0972-4b7a-bf9b-f8c4c4cf9145, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      Job/space-10/task: {metadata: {name: task, namespace: space-10, uid: aca67eb9-099c-422e-8224-c118fc3c0273, resourceVersion: '1104', creationTimestamp: '2026-12-30T01:13:49Z', labels: {app: web, batch.kubernetes.io/controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, batch.kubernetes.io/job-name: task, controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, job-name: task}}, spec: {selector: {matchLabels: {batch.kubernetes.io/controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273}}, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, batch.kubernetes.io/job-name: task, controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, job-name: task}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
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
    now: 1798593230.342
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: 124b1858-3beb-4f19-aee4-7c35e0d9183c, generation: 1, creationTimestamp: '2026-12-30T01:13:50Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:50Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593231.012
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: c6032e5f-06dc-4e6e-b6b9-0f04b632e85b, generation: 1, creationTimestamp: '2026-12-30T01:13:50Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:50Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Job/space-10/task: {metadata: {name: task, namespace: space-10, uid: aca67eb9-099c-422e-8224-c118fc3c0273, resourceVersion: '1116', creationTimestamp: '2026-12-30T01:13:49Z', labels: {app: web, batch.kubernetes.io/controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, batch.kubernetes.io/job-name: task, controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, job-name: task}}, spec: {selector: {matchLabels: {batch.kubernetes.io/controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273}}, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, batch.kubernetes.io/job-name: task, controller-uid: aca67eb9-099c-422e-8224-c118fc3c0273, job-name: task}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {conditions: [{type: SuccessCriteriaMet}, {type: Complete, status: 'True'}]}}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593231.757
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: 5a39a5ae-0ade-4bf0-9a97-e65aafc72641, generation: 1, creationTimestamp: '2026-12-30T01:13:51Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798593232.481
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-10
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: 5a39a5ae-0ade-4bf0-9a97-e65aafc72641, resourceVersion: '1145', generation: 2, creationTimestamp: '2026-12-30T01:13:51Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:51Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:51Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:52Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:51Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-10, uid: 5a39a5ae-0ade-4bf0-9a97-e65aafc72641, resourceVersion: '1145', generation: 1, creationTimestamp: '2026-12-30T01:13:51Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-10"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:51Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:51Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:51Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-10/pdb: {metadata: {name: pdb, namespace: space-10, uid: 5a39a5ae-0ade-4bf0-9a97-e65aafc72641}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  deployment-and-job:
  - command: apply
    expected: []
    policy: ''
    now: 1798593224.293
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: c03bd49b-e2c1-46d2-a785-21fb1f477cd8, generation: 1, creationTimestamp: '2026-12-30T01:13:44Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:44Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-9/task-dxkg8: {metadata: {name: task-dxkg8, namespace: space-9, uid: 865019ac-9f7f-46ce-8d2f-485a7420f87c, creationTimestamp: '2026-12-30T01:13:43Z', labels: {app: web, batch.kubernetes.io/controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, batch.kubernetes.io/job-name: task, controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, job-name: task}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: task, uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:43Z'}, {type: PodScheduled}]}}
      Pod/space-9/web-848b76d59c-5mkql: {metadata: {name: web-848b76d59c-5mkql, namespace: space-9, uid: 0b93a832-ae55-4c89-8361-ecf3e5bfb4a7, creationTimestamp: '2026-12-30T01:13:43Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 6f87607c-b616-4774-befa-78232de888a6, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:43Z'}, {type: PodScheduled}]}}
      Pod/space-9/web-848b76d59c-g2ggf: {metadata: {name: web-848b76d59c-g2ggf, namespace: space-9, uid: 8268c903-0f93-46a5-90ff-8cc7193f8ca9, creationTimestamp: '2026-12-30T01:13:43Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 6f87607c-b616-4774-befa-78232de888a6, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:43Z'}, {type: PodScheduled}]}}
      Pod/space-9/web-848b76d59c-px98q: {metadata: {name: web-848b76d59c-px98q, namespace: space-9, uid: 75069cd0-073a-4b66-9879-f90afc6b61c0, creationTimestamp: '2026-12-30T01:13:43Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 6f87607c-b616-4774-befa-78232de888a6, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:43Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-9: {metadata: {name: space-9, uid: a30ebd79-7b4b-4dd6-a696-f396b40fa104, labels: {kubernetes.io/metadata.name: space-9}}}
      ServiceAccount/space-9/default: {metadata: {name: default, namespace: space-9}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-9/web: {metadata: {name: web, namespace: space-9, uid: 58005f57-f97d-4b0f-800b-de4ac7f9aaa3, resourceVersion: '968', creationTimestamp: '2026-12-30T01:13:43Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-9/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-9, uid: 6f87607c-b616-4774-befa-78232de888a6, resourceVersion: '967', creationTimestamp: '2026-12-30T01:13:43Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 58005f57-f97d-4b0f-800b-de4ac7f9aaa3, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      Job/space-9/task: {metadata: {name: task, namespace: space-9, uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, resourceVersion: '971', creationTimestamp: '2026-12-30T01:13:43Z', labels: {app: web, batch.kubernetes.io/controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, batch.kubernetes.io/job-name: task, controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, job-name: task}}, spec: {selector: {matchLabels: {batch.kubernetes.io/controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c}}, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, batch.kubernetes.io/job-name: task, controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, job-name: task}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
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
    now: 1798593225.217
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: 442108e2-d32d-4909-a471-d8b40995035f, generation: 1, creationTimestamp: '2026-12-30T01:13:45Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Job/space-9/task: {metadata: {name: task, namespace: space-9, uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, resourceVersion: '983', creationTimestamp: '2026-12-30T01:13:43Z', labels: {app: web, batch.kubernetes.io/controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, batch.kubernetes.io/job-name: task, controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, job-name: task}}, spec: {selector: {matchLabels: {batch.kubernetes.io/controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c}}, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, batch.kubernetes.io/job-name: task, controller-uid: f7545e04-96c4-4994-81d1-a206d48b3b3c, job-name: task}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {ready: 1}}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593226.075
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: 5222519d-af77-4643-a561-529b236603d2, generation: 1, creationTimestamp: '2026-12-30T01:13:46Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:46Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* Job "task" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593226.748
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: e20390f0-4eb5-4e2c-8677-55cd60ce4334, generation: 1, creationTimestamp: '2026-12-30T01:13:46Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:46Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798593227.481
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-9
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: e20390f0-4eb5-4e2c-8677-55cd60ce4334, resourceVersion: '1011', generation: 2, creationTimestamp: '2026-12-30T01:13:46Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:46Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:46Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:46Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:47Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:46Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-9, uid: e20390f0-4eb5-4e2c-8677-55cd60ce4334, resourceVersion: '1011', generation: 1, creationTimestamp: '2026-12-30T01:13:46Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-9"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:46Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:46Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:46Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:46Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-9/pdb: {metadata: {name: pdb, namespace: space-9, uid: e20390f0-4eb5-4e2c-8677-55cd60ce4334}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  job:
  - command: apply
    expected: []
    policy: ''
    now: 1798593214.54
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: b531e915-1aee-4509-a3cf-956c94223392, generation: 1, creationTimestamp: '2026-12-30T01:13:34Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:34Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-7/web-9hs7l: {metadata: {name: web-9hs7l, namespace: space-7, uid: 664244cb-786c-410d-8da9-62f2aed979dd, creationTimestamp: '2026-12-30T01:13:33Z', labels: {app: web, batch.kubernetes.io/controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, batch.kubernetes.io/job-name: web, controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, job-name: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: web, uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:33Z'}, {type: PodScheduled}]}}
      Pod/space-7/web-bfczb: {metadata: {name: web-bfczb, namespace: space-7, uid: 796fd893-ac06-4ec1-824a-7193c1b83316, creationTimestamp: '2026-12-30T01:13:33Z', labels: {app: web, batch.kubernetes.io/controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, batch.kubernetes.io/job-name: web, controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, job-name: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: web, uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:34Z'}, {type: PodScheduled}]}}
      Pod/space-7/web-k96rm: {metadata: {name: web-k96rm, namespace: space-7, uid: 31ecb76f-1471-44a8-8eb7-000b92ada6f5, creationTimestamp: '2026-12-30T01:13:33Z', labels: {app: web, batch.kubernetes.io/controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, batch.kubernetes.io/job-name: web, controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, job-name: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: web, uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:34Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-7: {metadata: {name: space-7, uid: ca338b32-4346-48d7-8a5a-cdd62f0c6fb3, labels: {kubernetes.io/metadata.name: space-7}}}
      ServiceAccount/space-7/default: {metadata: {name: default, namespace: space-7}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Job/space-7/web: {metadata: {name: web, namespace: space-7, uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, resourceVersion: '780', creationTimestamp: '2026-12-30T01:13:33Z', labels: {app: web, batch.kubernetes.io/controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, batch.kubernetes.io/job-name: web, controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, job-name: web}}, spec: {parallelism: 3, selector: {matchLabels: {batch.kubernetes.io/controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95}}, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, batch.kubernetes.io/job-name: web, controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, job-name: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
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
    now: 1798593215.268
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: b25084db-08ca-48af-b9a6-0c3819c5c25e, generation: 1, creationTimestamp: '2026-12-30T01:13:35Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:35Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Job/space-7/web: {metadata: {name: web, namespace: space-7, uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, resourceVersion: '793', creationTimestamp: '2026-12-30T01:13:33Z', labels: {app: web, batch.kubernetes.io/controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, batch.kubernetes.io/job-name: web, controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, job-name: web}}, spec: {parallelism: 3, selector: {matchLabels: {batch.kubernetes.io/controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95}}, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, batch.kubernetes.io/job-name: web, controller-uid: f0498117-d63e-47f2-9b4b-a7a2e423bc95, job-name: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {ready: 3}}
  - command: apply
    expected:
    - '* no eviction: * Job "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593216.159
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: 789a7721-2646-43c5-a62f-1ab46584a4d6, generation: 1, creationTimestamp: '2026-12-30T01:13:36Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:36Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected:
    - '* no eviction: * Job "web" has none; * [pdb-unsupported-owner]'
    policy: ''
    now: 1798593217.007
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: cd2b9ca9-10db-4ab5-b6cc-e2e25511f6f5, generation: 1, creationTimestamp: '2026-12-30T01:13:36Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:36Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 1, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798593217.798
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-7
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: cd2b9ca9-10db-4ab5-b6cc-e2e25511f6f5, resourceVersion: '820', generation: 2, creationTimestamp: '2026-12-30T01:13:36Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:36Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:37Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:37Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:37Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:37Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-7, uid: cd2b9ca9-10db-4ab5-b6cc-e2e25511f6f5, resourceVersion: '820', generation: 1, creationTimestamp: '2026-12-30T01:13:36Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-7"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:36Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:37Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:37Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:expectedPods': {}}}, subresource: status}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 9999, conditions: [{type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-12-30T01:13:37Z', reason: SyncFailed, message: jobs.batch does not implement the scale subresource}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      PodDisruptionBudget/space-7/pdb: {metadata: {name: pdb, namespace: space-7, uid: cd2b9ca9-10db-4ab5-b6cc-e2e25511f6f5}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}}
  replica-set:
  - command: apply
    expected: []
    policy: ''
    now: 1798593198.7
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: a7dadfc8-3a40-43d3-a7b6-c3e833bddb4f, generation: 1, creationTimestamp: '2026-12-30T01:13:18Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-3/web-45h6h: {metadata: {name: web-45h6h, namespace: space-3, uid: ea4354a9-9fc8-44ac-a2e5-d87fa49ea28e, creationTimestamp: '2026-12-30T01:13:18Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: be305c20-3161-4121-9bff-f67108090663, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:18Z'}, {type: PodScheduled}]}}
      Pod/space-3/web-hr7m4: {metadata: {name: web-hr7m4, namespace: space-3, uid: 41fbcd09-153c-496a-a6da-58d8c3b0acea, creationTimestamp: '2026-12-30T01:13:18Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: be305c20-3161-4121-9bff-f67108090663, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:18Z'}, {type: PodScheduled}]}}
      Pod/space-3/web-wf4dg: {metadata: {name: web-wf4dg, namespace: space-3, uid: ddda4fbc-a4ac-4b7e-9df2-6604c868ce79, creationTimestamp: '2026-12-30T01:13:18Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: be305c20-3161-4121-9bff-f67108090663, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:18Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-3: {metadata: {name: space-3, uid: 14916f9e-2cf8-4bb7-8627-c1c2c948342b, labels: {kubernetes.io/metadata.name: space-3}}}
      ServiceAccount/space-3/default: {metadata: {name: default, namespace: space-3}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ReplicaSet/space-3/web: {metadata: {name: web, namespace: space-3, uid: be305c20-3161-4121-9bff-f67108090663, resourceVersion: '453', creationTimestamp: '2026-12-30T01:13:18Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798593199.299
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: ededa6ef-ff47-4758-807c-b22823529e74, generation: 1, creationTimestamp: '2026-12-30T01:13:19Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798593199.818
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: 5e8dd523-4759-4263-8ff7-6d7a51479d3b, generation: 1, creationTimestamp: '2026-12-30T01:13:19Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798593200.456
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: 8e9f06b3-b891-4ce1-b272-6c3efab6ae1e, generation: 1, creationTimestamp: '2026-12-30T01:13:20Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:20Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  stateful-set:
  - command: apply
    expected: []
    policy: ''
    now: 1798593195.218
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-2
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-2, uid: ac168f27-591f-4c09-b8a8-7bd09640984d, generation: 1, creationTimestamp: '2026-12-30T01:13:15Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-2"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:15Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-2/web-0: {metadata: {name: web-0, namespace: space-2, uid: 6871b4ac-f368-4136-b216-44a63a844fe7, creationTimestamp: '2026-12-30T01:13:14Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: e3b1b286-20bc-4c1e-afe0-44c31e25e61f, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:14Z'}, {type: PodScheduled}]}}
      Pod/space-2/web-1: {metadata: {name: web-1, namespace: space-2, uid: c9cde845-5a26-4be0-8ae5-63c4627a2196, creationTimestamp: '2026-12-30T01:13:14Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: e3b1b286-20bc-4c1e-afe0-44c31e25e61f, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:14Z'}, {type: PodScheduled}]}}
      Pod/space-2/web-2: {metadata: {name: web-2, namespace: space-2, uid: 334ce300-d186-4a86-a314-6409301935bf, creationTimestamp: '2026-12-30T01:13:14Z', labels: {app: web, apps.kubernetes.io/pod-index: '2', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: e3b1b286-20bc-4c1e-afe0-44c31e25e61f, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T01:13:14Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-2: {metadata: {name: space-2, uid: 1584b1f4-7d38-4b30-8100-b13a434371a7, labels: {kubernetes.io/metadata.name: space-2}}}
      ServiceAccount/space-2/default: {metadata: {name: default, namespace: space-2}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-30T01:13:10Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-30T01:13:11Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      StatefulSet/space-2/web: {metadata: {name: web, namespace: space-2, uid: e3b1b286-20bc-4c1e-afe0-44c31e25e61f, resourceVersion: '378', creationTimestamp: '2026-12-30T01:13:14Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798593195.972
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-2
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-2, uid: b46e8aff-9795-41a6-b9e4-cccffe0a946a, generation: 1, creationTimestamp: '2026-12-30T01:13:15Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-2"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:15Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798593196.624
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-2
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-2, uid: db47a6ec-80d4-40c2-9702-79aec131fb49, generation: 1, creationTimestamp: '2026-12-30T01:13:16Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-2"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:16Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: apply
    expected: []
    policy: ''
    now: 1798593197.239
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-2
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-2, uid: ed6cfe49-9575-4805-9575-a7c622eb06ab, generation: 1, creationTimestamp: '2026-12-30T01:13:17Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-2"},"spec":{"maxUnavailable":"50%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-30T01:13:17Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 50%}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
