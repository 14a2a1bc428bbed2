digest: d6479e8e02ce71bd
cases:
  only:
  - command: cordon node-1
    expected:
    - 'the drain of Node "node-1" will hang on Pod "web-*" in space-*: *needs an owner with a replica count; replace it with an integer minAvailable [drain-blocked]'
    policy: ''
    now: 1798514351.275
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: '', version: v1, resource: nodes}
      name: node-1
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Node, apiVersion: v1, metadata: {name: node-1, uid: 33e96328-7cd4-4017-b37f-4ac3a1e661e7, resourceVersion: '271', creationTimestamp: '2026-12-29T03:19:09Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}, annotations: {node.alpha.kubernetes.io/ttl: '0'}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-29T03:19:09Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}, {manager: python-urllib3, operation: Update, apiVersion: v1, time: '2026-12-29T03:19:09Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}, 'f:topology.kubernetes.io/zone': {}}}}}, {manager: kubectl, operation: Update, apiVersion: v1, time: '2026-12-29T03:19:11Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:unschedulable': {}}}}]}, spec: {unschedulable: true}, status: {capacity: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}, allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', lastHeartbeatTime: null, lastTransitionTime: null}], daemonEndpoints: {kubeletEndpoint: {Port: 0}}, nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}}}
      oldObject: {kind: Node, apiVersion: v1, metadata: {name: node-1, uid: 33e96328-7cd4-4017-b37f-4ac3a1e661e7, resourceVersion: '271', creationTimestamp: '2026-12-29T03:19:09Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}, annotations: {node.alpha.kubernetes.io/ttl: '0'}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-29T03:19:09Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}, {manager: python-urllib3, operation: Update, apiVersion: v1, time: '2026-12-29T03:19:09Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}, 'f:topology.kubernetes.io/zone': {}}}}}]}, spec: {}, status: {capacity: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}, allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', lastHeartbeatTime: null, lastTransitionTime: null}], daemonEndpoints: {kubeletEndpoint: {Port: 0}}, nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-1/web-tx25l: {metadata: {name: web-tx25l, namespace: space-1, uid: e2337deb-e4a7-410e-8710-0c9a3cdc981a, creationTimestamp: '2026-12-29T03:19:09Z', labels: {app: web, batch.kubernetes.io/controller-uid: 3e755573-2e92-48a3-893b-43c65f52dcaa, batch.kubernetes.io/job-name: web, controller-uid: 3e755573-2e92-48a3-893b-43c65f52dcaa, job-name: web}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: web, uid: 3e755573-2e92-48a3-893b-43c65f52dcaa, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T03:19:09Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-1: {metadata: {name: space-1, uid: db78963f-0765-448a-846b-7f4626c17f80, labels: {kubernetes.io/metadata.name: space-1}}}
      ServiceAccount/space-1/default: {metadata: {name: default, namespace: space-1}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:19:09Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:19:09Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:19:09Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Job/space-1/web: {metadata: {name: web, namespace: space-1, uid: 3e755573-2e92-48a3-893b-43c65f52dcaa, labels: {app: web, batch.kubernetes.io/controller-uid: 3e755573-2e92-48a3-893b-43c65f52dcaa, batch.kubernetes.io/job-name: web, controller-uid: 3e755573-2e92-48a3-893b-43c65f52dcaa, job-name: web}}, spec: {template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: 3e755573-2e92-48a3-893b-43c65f52dcaa, batch.kubernetes.io/job-name: web, controller-uid: 3e755573-2e92-48a3-893b-43c65f52dcaa, job-name: web}}}}}
      PodDisruptionBudget/space-1/pdb: {metadata: {name: pdb, namespace: space-1, uid: c097aa17-a965-46f4-8cb6-7d5c678e89a7}, spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
