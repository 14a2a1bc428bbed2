digest: ab892f23b14a533a
cases:
  only:
  - command: apply --dry-run=server
    expected:
    - '* [pdb-blocks-eviction]'
    policy: ''
    now: 1798444945.779
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-56
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-56, uid: c708d2ea-84df-4c5a-b9b2-697f2db161c3, generation: 1, creationTimestamp: '2026-12-28T08:02:25Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-56"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"role":"primary"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:02:25Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {role: primary}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: true
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, dryRun: [All], fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-56/web-0: {metadata: {name: web-0, namespace: space-56, uid: 28261c6b-fcbf-4594-b77e-dbcb3b939dd3, creationTimestamp: '2026-12-28T08:02:25Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, role: primary, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 6b204e5f-ae28-4db8-b34b-85204c7d8922, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:25Z'}, {type: PodScheduled}]}}
      Pod/space-56/web-1: {metadata: {name: web-1, namespace: space-56, uid: 97402ae0-2d70-4ab9-a4c0-6ed3950bf49d, creationTimestamp: '2026-12-28T08:02:25Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 6b204e5f-ae28-4db8-b34b-85204c7d8922, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:25Z'}, {type: PodScheduled}]}}
      Pod/space-56/web-2: {metadata: {name: web-2, namespace: space-56, uid: 96f9d5a1-43de-4e06-a332-bb02ef14197c, creationTimestamp: '2026-12-28T08:02:25Z', labels: {app: web, apps.kubernetes.io/pod-index: '2', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 6b204e5f-ae28-4db8-b34b-85204c7d8922, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:25Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-56: {metadata: {name: space-56, uid: 07155d71-7b0c-444b-a4d2-a2f144350ee8, labels: {kubernetes.io/metadata.name: space-56}}}
      ServiceAccount/space-56/default: {metadata: {name: default, namespace: space-56}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      StatefulSet/space-56/web: {metadata: {name: web, namespace: space-56, uid: 6b204e5f-ae28-4db8-b34b-85204c7d8922, resourceVersion: '5207', creationTimestamp: '2026-12-28T08:02:25Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected: []
    policy: ''
    now: 1798444945.973
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-56
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-56, uid: 4c270d78-d158-479a-afa0-c043b2aa49c0, generation: 1, creationTimestamp: '2026-12-28T08:02:25Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-56","ownerReferences":[{"apiVersion":"v1","controller":true,"kind":"ConfigMap","name":"operator","uid":"612fd196-7c5d-4bb2-b85c-5cd377e1acfd"}]},"spec":{"minAvailable":1,"selector":{"matchLabels":{"role":"primary"}}}}

              '}, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: operator, uid: 612fd196-7c5d-4bb2-b85c-5cd377e1acfd, controller: true}], managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:02:25Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"612fd196-7c5d-4bb2-b85c-5cd377e1acfd"}': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {role: primary}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects: {}
  - command: scale sts/web --replicas=4
    expected: []
    policy: ''
    now: 1798444946.161
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-56
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-56, uid: 6b204e5f-ae28-4db8-b34b-85204c7d8922, resourceVersion: '5207', creationTimestamp: '2026-12-28T08:02:25Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-56, uid: 6b204e5f-ae28-4db8-b34b-85204c7d8922, resourceVersion: '5207', creationTimestamp: '2026-12-28T08:02:25Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      PodDisruptionBudget/space-56/pdb: {metadata: {name: pdb, namespace: space-56, uid: 4c270d78-d158-479a-afa0-c043b2aa49c0, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: operator, uid: 612fd196-7c5d-4bb2-b85c-5cd377e1acfd, controller: true}]}, spec: {minAvailable: 1, selector: {matchLabels: {role: primary}}}, status: {currentHealthy: 1, desiredHealthy: 1}}
