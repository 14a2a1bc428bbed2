digest: 2503369fe336b1a7
cases:
  only:
  - command: cordon node-1
    expected: []
    policy: ''
    now: 1798517285.25
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: '', version: v1, resource: nodes}
      name: node-1
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Node, apiVersion: v1, metadata: {name: node-1, uid: d127c890-863d-454e-a044-687676fcd0aa, resourceVersion: '18279', creationTimestamp: '2026-12-29T04:08:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, annotations: {node.alpha.kubernetes.io/ttl: '0'}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-29T04:08:00Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}, {manager: python-urllib3, operation: Update, apiVersion: v1, time: '2026-12-29T04:08:00Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}}}}}, {manager: kubectl, operation: Update, apiVersion: v1, time: '2026-12-29T04:08:05Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:unschedulable': {}}}}]}, spec: {unschedulable: true}, status: {capacity: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}, allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', lastHeartbeatTime: null, lastTransitionTime: null}], daemonEndpoints: {kubeletEndpoint: {Port: 0}}, nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}}}
      oldObject: {kind: Node, apiVersion: v1, metadata: {name: node-1, uid: d127c890-863d-454e-a044-687676fcd0aa, resourceVersion: '18279', creationTimestamp: '2026-12-29T04:08:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, annotations: {node.alpha.kubernetes.io/ttl: '0'}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-29T04:08:00Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}, {manager: python-urllib3, operation: Update, apiVersion: v1, time: '2026-12-29T04:08:00Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}}}}}]}, spec: {}, status: {capacity: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}, allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', lastHeartbeatTime: null, lastTransitionTime: null}], daemonEndpoints: {kubeletEndpoint: {Port: 0}}, nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-187/db-0: {metadata: {name: db-0, namespace: space-187, uid: 87d8f671-164a-48c8-842c-c59d82382c28, creationTimestamp: '2026-12-29T04:08:00Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: db, uid: 6cc0e173-2a6b-4f36-bba6-1e31a461a190, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:08:00Z'}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-187: {metadata: {name: space-187, uid: 9edc193c-b140-4ed3-8fee-d752fb77fe30, labels: {kubernetes.io/metadata.name: space-187}}}
      ServiceAccount/space-187/default: {metadata: {name: default, namespace: space-187}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T04:04:42Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T04:04:42Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      PodDisruptionBudget/space-187/pdb: {metadata: {name: pdb, namespace: space-187, uid: 4274b9c5-2a36-4771-96b4-b924c7e41aad, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: db, uid: 6cc0e173-2a6b-4f36-bba6-1e31a461a190, controller: true}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 1, desiredHealthy: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
