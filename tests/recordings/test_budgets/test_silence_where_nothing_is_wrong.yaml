digest: cb42e1b171f0ed22
cases:
  only:
  - command: apply
    expected: []
    policy: ''
    now: 1798444918.337
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-32
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-32, uid: f86d4d36-c020-4dee-8726-85f1d4c7a30a, generation: 1, creationTimestamp: '2026-12-28T08:01:58Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"pdb","namespace":"space-32"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:58Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-32: {metadata: {name: space-32, uid: 771f3ac3-808b-4998-b909-cab63a47c51c, labels: {kubernetes.io/metadata.name: space-32}}}
      ServiceAccount/space-32/default: {metadata: {name: default, namespace: space-32}}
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
    now: 1798444918.548
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: web
      namespace: space-32
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-32, uid: bf1d0dd3-3ec2-4e96-a57c-58a7ca4e032b, generation: 1, creationTimestamp: '2026-12-28T08:01:58Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-32"},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:01:58Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      PodDisruptionBudget/space-32/pdb: {metadata: {name: pdb, namespace: space-32, uid: f86d4d36-c020-4dee-8726-85f1d4c7a30a}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {desiredHealthy: 1}}
  - command: scale deployment/web --replicas=2
    expected: []
    policy: ''
    now: 1798444918.747
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-32
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-32, uid: bf1d0dd3-3ec2-4e96-a57c-58a7ca4e032b, resourceVersion: '2941', creationTimestamp: '2026-12-28T08:01:58Z'}, spec: {replicas: 2}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-32, uid: bf1d0dd3-3ec2-4e96-a57c-58a7ca4e032b, resourceVersion: '2941', creationTimestamp: '2026-12-28T08:01:58Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-32/web: {metadata: {name: web, namespace: space-32, uid: bf1d0dd3-3ec2-4e96-a57c-58a7ca4e032b, resourceVersion: '2941', creationTimestamp: '2026-12-28T08:01:58Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-32/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-32, uid: 40e4f8b0-8c8b-4d5b-a1f1-6c331d0245de, resourceVersion: '2940', creationTimestamp: '2026-12-28T08:01:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: bf1d0dd3-3ec2-4e96-a57c-58a7ca4e032b, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
  - command: apply
    expected: []
    policy: ''
    now: 1798444919.054
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: api
      namespace: space-32
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: api, namespace: space-32, uid: 1c9011d9-7130-46be-88f3-f9d01b34a785, generation: 1, creationTimestamp: '2026-12-28T08:01:59Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"api","namespace":"space-32"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"api"}},"template":{"metadata":{"labels":{"app":"api","tier":"back"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:01:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:tier': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 1, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api, tier: back}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-32/web-848b76d59c-bdc6k: {metadata: {name: web-848b76d59c-bdc6k, namespace: space-32, uid: a8472935-322c-41b5-bc8a-893c466363ea, creationTimestamp: '2026-12-28T08:01:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 40e4f8b0-8c8b-4d5b-a1f1-6c331d0245de, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:58Z'}, {type: PodScheduled}]}}
      Pod/space-32/web-848b76d59c-f869m: {metadata: {name: web-848b76d59c-f869m, namespace: space-32, uid: da0ccbc6-69b2-4be5-b8ef-7549202ed773, creationTimestamp: '2026-12-28T08:01:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 40e4f8b0-8c8b-4d5b-a1f1-6c331d0245de, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:58Z'}, {type: PodScheduled}]}}
      Deployment/space-32/web: {metadata: {name: web, namespace: space-32, uid: bf1d0dd3-3ec2-4e96-a57c-58a7ca4e032b, resourceVersion: '2971', creationTimestamp: '2026-12-28T08:01:58Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-32/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-32, uid: 40e4f8b0-8c8b-4d5b-a1f1-6c331d0245de, resourceVersion: '2969', creationTimestamp: '2026-12-28T08:01:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: bf1d0dd3-3ec2-4e96-a57c-58a7ca4e032b, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      PodDisruptionBudget/space-32/pdb: {metadata: {name: pdb, namespace: space-32, uid: f86d4d36-c020-4dee-8726-85f1d4c7a30a}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 2, desiredHealthy: 1}}
  - command: apply
    expected: []
    policy: ''
    now: 1798444919.322
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: worker
      namespace: space-32
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: worker, namespace: space-32, uid: 7886df15-6c4a-4376-aa38-4453148c5d7e, generation: 1, creationTimestamp: '2026-12-28T08:01:59Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"worker","namespace":"space-32"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"worker"}},"template":{"metadata":{"labels":{"app":"worker","tier":"back"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:01:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:tier': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 1, selector: {matchLabels: {app: worker}}, template: {metadata: {labels: {app: worker, tier: back}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-32/api-6d94bb888-j74fb: {metadata: {name: api-6d94bb888-j74fb, namespace: space-32, uid: 6faaa2b2-3fe3-4d4a-ba1e-9bde8dedfbd5, creationTimestamp: '2026-12-28T08:01:59Z', labels: {app: api, pod-template-hash: 6d94bb888, tier: back}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-6d94bb888, uid: 7d892161-25cd-47f8-ad99-d8a28e763fb4, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:59Z'}, {type: PodScheduled}]}}
      Deployment/space-32/api: {metadata: {name: api, namespace: space-32, uid: 1c9011d9-7130-46be-88f3-f9d01b34a785, resourceVersion: '2986', creationTimestamp: '2026-12-28T08:01:59Z'}, spec: {selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api, tier: back}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-32/api-6d94bb888: {metadata: {name: api-6d94bb888, namespace: space-32, uid: 7d892161-25cd-47f8-ad99-d8a28e763fb4, resourceVersion: '2985', creationTimestamp: '2026-12-28T08:01:59Z', labels: {app: api, pod-template-hash: 6d94bb888, tier: back}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: api, uid: 1c9011d9-7130-46be-88f3-f9d01b34a785, controller: true}]}, spec: {selector: {matchLabels: {app: api, pod-template-hash: 6d94bb888}}, template: {metadata: {labels: {app: api, pod-template-hash: 6d94bb888, tier: back}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
  - command: apply
    expected: []
    policy: ''
    now: 1798444919.577
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: shared
      namespace: space-32
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: shared, namespace: space-32, uid: dbef1a67-5449-4ffa-a1b4-77350e20de04, generation: 1, creationTimestamp: '2026-12-28T08:01:59Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"shared","namespace":"space-32"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"tier":"back"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2026-12-28T08:01:59Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {tier: back}}}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-32/worker-8597dc76f4-kskd2: {metadata: {name: worker-8597dc76f4-kskd2, namespace: space-32, uid: 861a72b5-2b88-4b20-b553-4beb8c4bc9a8, creationTimestamp: '2026-12-28T08:01:59Z', labels: {app: worker, pod-template-hash: 8597dc76f4, tier: back}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: worker-8597dc76f4, uid: 62e4e193-c3d3-44d0-8920-dd001fcf253c, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:01:59Z'}, {type: PodScheduled}]}}
      Deployment/space-32/worker: {metadata: {name: worker, namespace: space-32, uid: 7886df15-6c4a-4376-aa38-4453148c5d7e, resourceVersion: '3000', creationTimestamp: '2026-12-28T08:01:59Z'}, spec: {selector: {matchLabels: {app: worker}}, template: {metadata: {labels: {app: worker, tier: back}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-32/worker-8597dc76f4: {metadata: {name: worker-8597dc76f4, namespace: space-32, uid: 62e4e193-c3d3-44d0-8920-dd001fcf253c, resourceVersion: '2998', creationTimestamp: '2026-12-28T08:01:59Z', labels: {app: worker, pod-template-hash: 8597dc76f4, tier: back}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: worker, uid: 7886df15-6c4a-4376-aa38-4453148c5d7e, controller: true}]}, spec: {selector: {matchLabels: {app: worker, pod-template-hash: 8597dc76f4}}, template: {metadata: {labels: {app: worker, pod-template-hash: 8597dc76f4, tier: back}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
  - command: scale deployment/web --replicas=0
    expected: []
    policy: ''
    now: 1798444919.948
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-32
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-32, uid: bf1d0dd3-3ec2-4e96-a57c-58a7ca4e032b, resourceVersion: '2971', creationTimestamp: '2026-12-28T08:01:58Z'}, spec: {}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-32, uid: bf1d0dd3-3ec2-4e96-a57c-58a7ca4e032b, resourceVersion: '2971', creationTimestamp: '2026-12-28T08:01:58Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      PodDisruptionBudget/space-32/shared: {metadata: {name: shared, namespace: space-32, uid: dbef1a67-5449-4ffa-a1b4-77350e20de04}, spec: {minAvailable: 1, selector: {matchLabels: {tier: back}}}, status: {currentHealthy: 2, desiredHealthy: 1}}
