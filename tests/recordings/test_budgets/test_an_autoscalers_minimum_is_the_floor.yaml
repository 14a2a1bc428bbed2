digest: e73bd0f594e46dee
cases:
  only:
  - command: apply
    expected:
    - '* no eviction at the minimum of HorizontalPodAutoscaler "web": *, or raise minReplicas to 3 [pdb-blocks-eviction]'
    policy: ''
    now: 1798444942.623
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: autoscaling, version: v2, resource: horizontalpodautoscalers}
      name: web
      namespace: space-54
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: HorizontalPodAutoscaler, apiVersion: autoscaling/v2, metadata: {name: web, namespace: space-54, uid: 50539277-b7ea-4076-91de-e168c3d9c4e6, creationTimestamp: '2026-12-28T08:02:22Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{},"name":"web","namespace":"space-54"},"spec":{"maxReplicas":5,"minReplicas":2,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: autoscaling/v2, time: '2026-12-28T08:02:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxReplicas': {}, 'f:metrics': {}, 'f:minReplicas': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}}]}, spec: {scaleTargetRef: {kind: Deployment, name: web, apiVersion: apps/v1}, minReplicas: 2, maxReplicas: 5, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]}, status: {desiredReplicas: 0, currentMetrics: null}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-54/web-848b76d59c-f684b: {metadata: {name: web-848b76d59c-f684b, namespace: space-54, uid: 3520213c-9adb-410a-876d-b256a2a89833, creationTimestamp: '2026-12-28T08:02:22Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 15cc2f34-c7fd-4bc7-969d-3f237f4e89a9, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:22Z'}, {type: PodScheduled}]}}
      Pod/space-54/web-848b76d59c-m45t6: {metadata: {name: web-848b76d59c-m45t6, namespace: space-54, uid: 5dbe351e-784e-4cb8-9512-9b85dba7e632, creationTimestamp: '2026-12-28T08:02:22Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 15cc2f34-c7fd-4bc7-969d-3f237f4e89a9, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:22Z'}, {type: PodScheduled}]}}
      Pod/space-54/web-848b76d59c-xtmgx: {metadata: {name: web-848b76d59c-xtmgx, namespace: space-54, uid: ae299fb8-520a-4c96-90fe-4d5cb29e1d4c, creationTimestamp: '2026-12-28T08:02:22Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 15cc2f34-c7fd-4bc7-969d-3f237f4e89a9, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:22Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-54: {metadata: {name: space-54, uid: f92bc4d4-83e2-4589-8e7c-bf485c323dd5, labels: {kubernetes.io/metadata.name: space-54}}}
      ServiceAccount/space-54/default: {metadata: {name: default, namespace: space-54}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-54/web: {metadata: {name: web, namespace: space-54, uid: 5081f6cf-479e-40d9-ae14-866a26ca1c46, resourceVersion: '5041', creationTimestamp: '2026-12-28T08:02:22Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-54/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-54, uid: 15cc2f34-c7fd-4bc7-969d-3f237f4e89a9, resourceVersion: '5040', creationTimestamp: '2026-12-28T08:02:22Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 5081f6cf-479e-40d9-ae14-866a26ca1c46, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      PodDisruptionBudget/space-54/pdb: {metadata: {name: pdb, namespace: space-54, uid: 0be7bfd5-c2bb-42d2-a709-7542a8d44009}, spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 3, desiredHealthy: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - '* no eviction at the minimum of HorizontalPodAutoscaler "web": *, or raise minReplicas to 3 [pdb-blocks-eviction]'
    policy: ''
    now: 1798444942.882
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-54
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-54, uid: 0be7bfd5-c2bb-42d2-a709-7542a8d44009, resourceVersion: '5047', generation: 2, creationTimestamp: '2026-12-28T08:02:22Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-54"},"spec":{"minAvailable":"60%","selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:02:22Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:disruptionsAllowed': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:02:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}}}}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:02:22Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:selector': {}}}}]}, spec: {minAvailable: 60%, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 1, currentHealthy: 3, desiredHealthy: 2, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-12-28T08:02:22Z', reason: SufficientPods, message: ''}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-54, uid: 0be7bfd5-c2bb-42d2-a709-7542a8d44009, resourceVersion: '5047', generation: 1, creationTimestamp: '2026-12-28T08:02:22Z', managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:02:22Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:disruptionsAllowed': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:02:22Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 1, currentHealthy: 3, desiredHealthy: 2, expectedPods: 3, conditions: [{type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-12-28T08:02:22Z', reason: SufficientPods, message: ''}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      HorizontalPodAutoscaler/space-54/web: {metadata: {name: web, namespace: space-54, uid: 50539277-b7ea-4076-91de-e168c3d9c4e6}, spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicas: 2, maxReplicas: 5}}
  - command: scale deployment/web --replicas=2
    expected: []
    policy: ''
    now: 1798444943.06
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-54
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-54, uid: 5081f6cf-479e-40d9-ae14-866a26ca1c46, resourceVersion: '5041', creationTimestamp: '2026-12-28T08:02:22Z'}, spec: {replicas: 2}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-54, uid: 5081f6cf-479e-40d9-ae14-866a26ca1c46, resourceVersion: '5041', creationTimestamp: '2026-12-28T08:02:22Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      PodDisruptionBudget/space-54/pdb: {metadata: {name: pdb, namespace: space-54, uid: 0be7bfd5-c2bb-42d2-a709-7542a8d44009}, spec: {minAvailable: 60%, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 3, desiredHealthy: 2}}
  - command: apply
    expected: []
    policy: ''
    now: 1798444943.351
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: autoscaling, version: v2, resource: horizontalpodautoscalers}
      name: web
      namespace: space-54
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: HorizontalPodAutoscaler, apiVersion: autoscaling/v2, metadata: {name: web, namespace: space-54, uid: 50539277-b7ea-4076-91de-e168c3d9c4e6, resourceVersion: '5044', creationTimestamp: '2026-12-28T08:02:22Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{},"name":"web","namespace":"space-54"},"spec":{"maxReplicas":5,"minReplicas":3,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: autoscaling/v2, time: '2026-12-28T08:02:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxReplicas': {}, 'f:metrics': {}, 'f:minReplicas': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}}]}, spec: {scaleTargetRef: {kind: Deployment, name: web, apiVersion: apps/v1}, minReplicas: 3, maxReplicas: 5, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]}, status: {desiredReplicas: 0, currentMetrics: null}}
      oldObject: {kind: HorizontalPodAutoscaler, apiVersion: autoscaling/v2, metadata: {name: web, namespace: space-54, uid: 50539277-b7ea-4076-91de-e168c3d9c4e6, resourceVersion: '5044', creationTimestamp: '2026-12-28T08:02:22Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{},"name":"web","namespace":"space-54"},"spec":{"maxReplicas":5,"minReplicas":2,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: autoscaling/v2, time: '2026-12-28T08:02:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxReplicas': {}, 'f:metrics': {}, 'f:minReplicas': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}}]}, spec: {scaleTargetRef: {kind: Deployment, name: web, apiVersion: apps/v1}, minReplicas: 2, maxReplicas: 5, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]}, status: {desiredReplicas: 0, currentMetrics: null}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Deployment/space-54/web: {metadata: {name: web, namespace: space-54, uid: 5081f6cf-479e-40d9-ae14-866a26ca1c46, resourceVersion: '5063', creationTimestamp: '2026-12-28T08:02:22Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-54/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-54, uid: 15cc2f34-c7fd-4bc7-969d-3f237f4e89a9, resourceVersion: '5060', creationTimestamp: '2026-12-28T08:02:22Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 5081f6cf-479e-40d9-ae14-866a26ca1c46, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      PodDisruptionBudget/space-54/pdb: {metadata: {name: pdb, namespace: space-54, uid: 0be7bfd5-c2bb-42d2-a709-7542a8d44009}, spec: {minAvailable: 60%, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 2, desiredHealthy: 2}}
      Pod/space-54/web-848b76d59c-xtmgx: null
