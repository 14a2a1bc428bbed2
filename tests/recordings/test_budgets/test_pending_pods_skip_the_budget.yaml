digest: 3246597cb912e607
cases:
  only:
  - command: apply
    expected:
    - '* [pdb-blocks-eviction]'
    policy: ''
    now: 1798444930.671
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-43
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-43, uid: 6bb65614-ab3d-4529-913f-785f66a2e918, generation: 1, creationTimestamp: '2026-12-28T08:02:10Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-43"},"spec":{"maxUnavailable":0,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:02:10Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 0}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-43/web-549749fccc-7td99: {metadata: {name: web-549749fccc-7td99, namespace: space-43, uid: 3c29b239-5f06-4e8a-be2d-6d22058e5315, creationTimestamp: '2026-12-28T08:02:10Z', labels: {app: web, pod-template-hash: 549749fccc}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-549749fccc, uid: a8b25a55-0ab9-40f3-b6a3-dfe694ebafca, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, lastTransitionTime: '2026-12-28T08:02:10Z'}, {type: PodScheduled}], containerStatuses: [{state: {waiting: {reason: ErrImagePull}}, image: sandbox/missing}]}}
      Pod/space-43/web-549749fccc-lcfbx: {metadata: {name: web-549749fccc-lcfbx, namespace: space-43, uid: 235e6ece-eb59-4a39-bfb7-eb651dca430d, creationTimestamp: '2026-12-28T08:02:10Z', labels: {app: web, pod-template-hash: 549749fccc}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-549749fccc, uid: a8b25a55-0ab9-40f3-b6a3-dfe694ebafca, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, lastTransitionTime: '2026-12-28T08:02:10Z'}, {type: PodScheduled}], containerStatuses: [{state: {waiting: {reason: ErrImagePull}}, image: sandbox/missing}]}}
      Pod/space-43/web-549749fccc-trv4k: {metadata: {name: web-549749fccc-trv4k, namespace: space-43, uid: 2dd35e1c-7fb5-4c5b-891c-0d75664acbce, creationTimestamp: '2026-12-28T08:02:10Z', labels: {app: web, pod-template-hash: 549749fccc}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-549749fccc, uid: a8b25a55-0ab9-40f3-b6a3-dfe694ebafca, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, lastTransitionTime: '2026-12-28T08:02:10Z'}, {type: PodScheduled}], containerStatuses: [{state: {waiting: {reason: ErrImagePull}}, image: sandbox/missing}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-43: {metadata: {name: space-43, uid: 742613b3-c078-4680-b4b9-78b49b7c9d82, labels: {kubernetes.io/metadata.name: space-43}}}
      ServiceAccount/space-43/default: {metadata: {name: default, namespace: space-43}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-43/web: {metadata: {name: web, namespace: space-43, uid: 94e1852e-79e6-4f12-a94c-131c3853f865, resourceVersion: '3994', creationTimestamp: '2026-12-28T08:02:10Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: sandbox/missing, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3}}
      ReplicaSet/space-43/web-549749fccc: {metadata: {name: web-549749fccc, namespace: space-43, uid: a8b25a55-0ab9-40f3-b6a3-dfe694ebafca, resourceVersion: '3989', creationTimestamp: '2026-12-28T08:02:10Z', labels: {app: web, pod-template-hash: 549749fccc}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 94e1852e-79e6-4f12-a94c-131c3853f865, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 549749fccc}}, template: {metadata: {labels: {app: web, pod-template-hash: 549749fccc}}, spec: {containers: [{name: app, image: sandbox/missing, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
