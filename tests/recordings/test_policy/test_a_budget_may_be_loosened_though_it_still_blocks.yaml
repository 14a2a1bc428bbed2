digest: 79267f4b13d9b54c
cases:
  only:
  - command: apply
    expected:
    - '* [pdb-blocks-eviction]'
    policy: 'mode: deny'
    now: 1798501863.374
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: c621847e-0d09-4bab-8a9b-da9f28594ead, resourceVersion: '548', generation: 2, creationTimestamp: '2026-12-28T23:51:02Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"minAvailable":4,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:02Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:03Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:03Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 4, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 5, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-12-28T23:51:02Z', reason: InsufficientPods, message: ''}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: c621847e-0d09-4bab-8a9b-da9f28594ead, resourceVersion: '548', generation: 1, creationTimestamp: '2026-12-28T23:51:02Z', managedFields: [{manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:02Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:03Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}]}, spec: {minAvailable: 5, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 5, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-12-28T23:51:02Z', reason: InsufficientPods, message: ''}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-3/web-848b76d59c-87b8c: {metadata: {name: web-848b76d59c-87b8c, namespace: space-3, uid: 395fe3c1-e257-48e0-ab58-ad88e301511b, creationTimestamp: '2026-12-28T23:51:02Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 589b3d73-278b-4de7-a887-e2d46d287965, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T23:51:02Z'}, {type: PodScheduled}]}}
      Pod/space-3/web-848b76d59c-hhkn5: {metadata: {name: web-848b76d59c-hhkn5, namespace: space-3, uid: 9aa84e73-1509-4e5c-9529-aa0c064dd3ae, creationTimestamp: '2026-12-28T23:51:02Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 589b3d73-278b-4de7-a887-e2d46d287965, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T23:51:02Z'}, {type: PodScheduled}]}}
      Pod/space-3/web-848b76d59c-xgrpd: {metadata: {name: web-848b76d59c-xgrpd, namespace: space-3, uid: 04ba540e-344e-4db1-9a57-a75767405453, creationTimestamp: '2026-12-28T23:51:02Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 589b3d73-278b-4de7-a887-e2d46d287965, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T23:51:02Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-3: {metadata: {name: space-3, uid: a8bb4939-bd4c-4534-9ed2-ccf946084d69, labels: {kubernetes.io/metadata.name: space-3}}}
      ServiceAccount/space-3/default: {metadata: {name: default, namespace: space-3}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T23:50:56Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T23:50:56Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T23:50:56Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-3/web: {metadata: {name: web, namespace: space-3, uid: 2d78226d-5d8d-4995-81ef-177ec9fcf26f, resourceVersion: '545', creationTimestamp: '2026-12-28T23:51:02Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-3/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-3, uid: 589b3d73-278b-4de7-a887-e2d46d287965, resourceVersion: '544', creationTimestamp: '2026-12-28T23:51:02Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 2d78226d-5d8d-4995-81ef-177ec9fcf26f, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      PodDisruptionBudget/space-3/pdb: {metadata: {name: pdb, namespace: space-3, uid: c621847e-0d09-4bab-8a9b-da9f28594ead}, spec: {minAvailable: 5, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 3, desiredHealthy: 5}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: 'mode: deny'
    now: 1798501863.721
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-3
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: c621847e-0d09-4bab-8a9b-da9f28594ead, resourceVersion: '551', generation: 3, creationTimestamp: '2026-12-28T23:51:02Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"minAvailable":2,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:02Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:03Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:03Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 2, disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 4, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 2, lastTransitionTime: '2026-12-28T23:51:02Z', reason: InsufficientPods, message: ''}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-3, uid: c621847e-0d09-4bab-8a9b-da9f28594ead, resourceVersion: '551', generation: 2, creationTimestamp: '2026-12-28T23:51:02Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-3"},"spec":{"minAvailable":4,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:02Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:03Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T23:51:03Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 4, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 2, disruptionsAllowed: 0, currentHealthy: 3, desiredHealthy: 4, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 2, lastTransitionTime: '2026-12-28T23:51:02Z', reason: InsufficientPods, message: ''}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      PodDisruptionBudget/space-3/pdb: {metadata: {name: pdb, namespace: space-3, uid: c621847e-0d09-4bab-8a9b-da9f28594ead}, spec: {minAvailable: 4, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 3, desiredHealthy: 4}}
  - command: scale deployment/web --replicas=2
    expected:
    - '* [pdb-blocks-eviction]'
    policy: 'mode: deny'
    now: 1798501864.583
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-3
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-3, uid: 2d78226d-5d8d-4995-81ef-177ec9fcf26f, resourceVersion: '545', creationTimestamp: '2026-12-28T23:51:02Z'}, spec: {replicas: 2}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-3, uid: 2d78226d-5d8d-4995-81ef-177ec9fcf26f, resourceVersion: '545', creationTimestamp: '2026-12-28T23:51:02Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      PodDisruptionBudget/space-3/pdb: {metadata: {name: pdb, namespace: space-3, uid: c621847e-0d09-4bab-8a9b-da9f28594ead}, spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 3, desiredHealthy: 2}}
