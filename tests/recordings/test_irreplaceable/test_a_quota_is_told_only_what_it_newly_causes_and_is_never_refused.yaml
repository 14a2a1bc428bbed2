digest: e272b944b7deade4
cases:
  only:
  - command: apply
    expected:
    - 'a lost pod could not be created again for * "web": * [pods-irreplaceable]'
    policy: 'mode: deny

      checks: {pods-irreplaceable: deny}'
    now: 1798516078.921
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: '', version: v1, resource: resourcequotas}
      name: q
      namespace: space-2
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: ResourceQuota, apiVersion: v1, metadata: {name: q, namespace: space-2, uid: 23ca85c1-18fa-4679-a356-579fb7025914, creationTimestamp: '2026-12-29T03:47:58Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{},"name":"q","namespace":"space-2"},"spec":{"hard":{"pods":"1"}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-29T03:47:58Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:hard': {.: {}, 'f:pods': {}}}}}]}, spec: {hard: {pods: '1'}}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-2/web-848b76d59c-gvh8g: {metadata: {name: web-848b76d59c-gvh8g, namespace: space-2, uid: 893045a1-a883-409f-89a6-38dec32af334, creationTimestamp: '2026-12-29T03:47:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: b08f1718-e039-4278-9223-40aac8ccf987, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T03:47:58Z'}, {type: PodScheduled}]}}
      Pod/space-2/web-848b76d59c-x9vgg: {metadata: {name: web-848b76d59c-x9vgg, namespace: space-2, uid: af55369a-74db-4d26-9ccb-ce80489c6930, creationTimestamp: '2026-12-29T03:47:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: b08f1718-e039-4278-9223-40aac8ccf987, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T03:47:58Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-2: {metadata: {name: space-2, uid: f9c9f211-2a0e-4bab-a339-280ba43fe59c, labels: {kubernetes.io/metadata.name: space-2}}}
      ServiceAccount/space-2/default: {metadata: {name: default, namespace: space-2}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-2/web: {metadata: {name: web, namespace: space-2, uid: c5bc4729-39d6-4ab2-945c-a906e2b00219, resourceVersion: '408', creationTimestamp: '2026-12-29T03:47:58Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-2/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-2, uid: b08f1718-e039-4278-9223-40aac8ccf987, resourceVersion: '407', creationTimestamp: '2026-12-29T03:47:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: c5bc4729-39d6-4ab2-945c-a906e2b00219, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: 'mode: deny

      checks: {pods-irreplaceable: deny}'
    now: 1798516079.46
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: '', version: v1, resource: resourcequotas}
      name: q
      namespace: space-2
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: ResourceQuota, apiVersion: v1, metadata: {name: q, namespace: space-2, uid: 23ca85c1-18fa-4679-a356-579fb7025914, resourceVersion: '411', creationTimestamp: '2026-12-29T03:47:58Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{},"name":"q","namespace":"space-2"},"spec":{"hard":{"pods":"1","services":"5"}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-29T03:47:58Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:hard': {.: {}, 'f:pods': {}}, 'f:used': {.: {}, 'f:pods': {}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-29T03:47:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:hard': {.: {}, 'f:pods': {}, 'f:services': {}}}}}]}, spec: {hard: {pods: '1', services: '5'}}, status: {hard: {pods: '1'}, used: {pods: '2'}}}
      oldObject: {kind: ResourceQuota, apiVersion: v1, metadata: {name: q, namespace: space-2, uid: 23ca85c1-18fa-4679-a356-579fb7025914, resourceVersion: '411', creationTimestamp: '2026-12-29T03:47:58Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{},"name":"q","namespace":"space-2"},"spec":{"hard":{"pods":"1"}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-29T03:47:58Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:hard': {.: {}, 'f:pods': {}}, 'f:used': {.: {}, 'f:pods': {}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-29T03:47:58Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:hard': {.: {}, 'f:pods': {}}}}}]}, spec: {hard: {pods: '1'}}, status: {hard: {pods: '1'}, used: {pods: '2'}}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      ResourceQuota/space-2/q: {metadata: {name: q, namespace: space-2, uid: 23ca85c1-18fa-4679-a356-579fb7025914}, spec: {hard: {pods: '1'}}}
