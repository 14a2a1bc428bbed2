digest: 7fbe4cfa240354d4
cases:
  only:
  - command: scale deployment/web --replicas=5
    expected: []
    policy: ''
    now: 1798445142.548
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-183
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-183, uid: 9f5126fc-40ee-4da6-bf0f-bef61835708e, resourceVersion: '24435', creationTimestamp: '2026-12-28T08:05:42Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-183, uid: 9f5126fc-40ee-4da6-bf0f-bef61835708e, resourceVersion: '24435', creationTimestamp: '2026-12-28T08:05:42Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-183/web-848b76d59c-67lwp: {metadata: {name: web-848b76d59c-67lwp, namespace: space-183, uid: 6b035fcd-5698-4115-bb43-20d3c12de233, creationTimestamp: '2026-12-28T08:05:42Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 672c3004-b0f0-4375-b3fd-af3918090770, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, lastTransitionTime: '2026-12-28T08:05:42Z'}, {type: PodScheduled}], containerStatuses: [{state: {waiting: {reason: ErrImagePull}}, image: nginx}]}}
      Pod/space-183/web-848b76d59c-hz7gz: {metadata: {name: web-848b76d59c-hz7gz, namespace: space-183, uid: 0e9d8c96-5c8d-4e0e-862c-0323f1fe7c59, creationTimestamp: '2026-12-28T08:05:42Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 672c3004-b0f0-4375-b3fd-af3918090770, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:05:42Z'}, {type: PodScheduled}]}}
      Pod/space-183/web-848b76d59c-xhrd2: {metadata: {name: web-848b76d59c-xhrd2, namespace: space-183, uid: 976daab7-2fd2-4711-b77c-6e6e10ba56ba, creationTimestamp: '2026-12-28T08:05:42Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 672c3004-b0f0-4375-b3fd-af3918090770, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:05:42Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-183: {metadata: {name: space-183, uid: 3080fe7b-fa3d-4e72-ac89-2daba50c4fc1, labels: {kubernetes.io/metadata.name: space-183}}}
      ServiceAccount/space-183/default: {metadata: {name: default, namespace: space-183}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-183/web: {metadata: {name: web, namespace: space-183, uid: 9f5126fc-40ee-4da6-bf0f-bef61835708e, resourceVersion: '24435', creationTimestamp: '2026-12-28T08:05:42Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 2}}
      ReplicaSet/space-183/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-183, uid: 672c3004-b0f0-4375-b3fd-af3918090770, resourceVersion: '24432', creationTimestamp: '2026-12-28T08:05:42Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 9f5126fc-40ee-4da6-bf0f-bef61835708e, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
