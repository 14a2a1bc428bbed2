digest: 111ebed245961a3c
cases:
  deployment/web:
  - command: scale deployment/web --replicas=4
    expected: []
    policy: ''
    now: 1798501873.044
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-8
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-8, uid: d22099b9-409e-4120-a488-48dfa8653b9c, resourceVersion: '1024', creationTimestamp: '2026-12-28T23:51:12Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-8, uid: d22099b9-409e-4120-a488-48dfa8653b9c, resourceVersion: '1024', creationTimestamp: '2026-12-28T23:51:12Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-8/web-848b76d59c-k2tp9: {metadata: {name: web-848b76d59c-k2tp9, namespace: space-8, uid: 7bb9858f-6ce5-48f4-892d-b4f81334f495, creationTimestamp: '2026-12-28T23:51:12Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 91a25ee7-2685-410a-ba5e-03a94d1dda3b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T23:51:12Z'}, {type: PodScheduled}]}}
      Pod/space-8/web-848b76d59c-nqbz9: {metadata: {name: web-848b76d59c-nqbz9, namespace: space-8, uid: adeee26f-5f80-4516-ba8b-094466658792, creationTimestamp: '2026-12-28T23:51:12Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 91a25ee7-2685-410a-ba5e-03a94d1dda3b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T23:51:12Z'}, {type: PodScheduled}]}}
      Pod/space-8/web-848b76d59c-r6kt9: {metadata: {name: web-848b76d59c-r6kt9, namespace: space-8, uid: fce4aa6d-0505-4c15-b8a0-85ecdda11abb, creationTimestamp: '2026-12-28T23:51:12Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 91a25ee7-2685-410a-ba5e-03a94d1dda3b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T23:51:12Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-8: {metadata: {name: space-8, uid: b3162d4c-e2cd-4593-898c-130b5b930609, labels: {kubernetes.io/metadata.name: space-8}}}
      ResourceQuota/space-8/q: {metadata: {name: q, namespace: space-8}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-8/default: {metadata: {name: default, namespace: space-8}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T23:50:56Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T23:50:56Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T23:50:56Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-8/web: {metadata: {name: web, namespace: space-8, uid: d22099b9-409e-4120-a488-48dfa8653b9c, resourceVersion: '1024', creationTimestamp: '2026-12-28T23:51:12Z', annotations: {shortfall/ignore: 'unschedulable, quota-exceeded'}}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-8/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-8, uid: 91a25ee7-2685-410a-ba5e-03a94d1dda3b, resourceVersion: '1023', creationTimestamp: '2026-12-28T23:51:12Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1', shortfall/ignore: 'unschedulable, quota-exceeded'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d22099b9-409e-4120-a488-48dfa8653b9c, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected: []
    policy: '{mode: deny, allowIgnore: true}'
    now: 1798501874.175
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-8
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-8, uid: d22099b9-409e-4120-a488-48dfa8653b9c, resourceVersion: '1033', creationTimestamp: '2026-12-28T23:51:12Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-8, uid: d22099b9-409e-4120-a488-48dfa8653b9c, resourceVersion: '1033', creationTimestamp: '2026-12-28T23:51:12Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-8/web: {metadata: {name: web, namespace: space-8, uid: d22099b9-409e-4120-a488-48dfa8653b9c, resourceVersion: '1033', creationTimestamp: '2026-12-28T23:51:12Z', annotations: {shortfall/ignore: 'unschedulable, quota-exceeded'}}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Available}, {type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-28T23:51:13Z', reason: FailedCreate, message: 'pods "web-848b76d59c-4cxks" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
      ReplicaSet/space-8/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-8, uid: 91a25ee7-2685-410a-ba5e-03a94d1dda3b, resourceVersion: '1031', creationTimestamp: '2026-12-28T23:51:12Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1', shortfall/ignore: 'unschedulable, quota-exceeded'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d22099b9-409e-4120-a488-48dfa8653b9c, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T23:51:13Z', reason: FailedCreate, message: 'pods "web-848b76d59c-4cxks" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  namespace/{}:
  - command: scale deployment/web --replicas=4
    expected: []
    policy: ''
    now: 1798501875.23
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-9
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-9, uid: f3645aca-3490-4d7f-9cd8-21d03e278cb8, resourceVersion: '1107', creationTimestamp: '2026-12-28T23:51:14Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-9, uid: f3645aca-3490-4d7f-9cd8-21d03e278cb8, resourceVersion: '1107', creationTimestamp: '2026-12-28T23:51:14Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-9/web-848b76d59c-gttkr: {metadata: {name: web-848b76d59c-gttkr, namespace: space-9, uid: 2a6ea8c5-7091-4612-a6e9-4703737d88ef, creationTimestamp: '2026-12-28T23:51:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 913e8019-9dc9-42d4-8f32-5ecb079cca2a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T23:51:14Z'}, {type: PodScheduled}]}}
      Pod/space-9/web-848b76d59c-sbd7q: {metadata: {name: web-848b76d59c-sbd7q, namespace: space-9, uid: a653a2e6-1d25-44c7-9246-3f9debe558fb, creationTimestamp: '2026-12-28T23:51:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 913e8019-9dc9-42d4-8f32-5ecb079cca2a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T23:51:14Z'}, {type: PodScheduled}]}}
      Pod/space-9/web-848b76d59c-sj8hd: {metadata: {name: web-848b76d59c-sj8hd, namespace: space-9, uid: 8317eb57-387c-401d-ab2e-ed1f61746f9a, creationTimestamp: '2026-12-28T23:51:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 913e8019-9dc9-42d4-8f32-5ecb079cca2a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T23:51:14Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-9: {metadata: {name: space-9, uid: 11e152d7-4d26-4d1f-8305-f3cbface072e, labels: {kubernetes.io/metadata.name: space-9}, annotations: {shortfall/ignore: 'unschedulable, quota-exceeded'}}}
      ResourceQuota/space-9/q: {metadata: {name: q, namespace: space-9}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-9/default: {metadata: {name: default, namespace: space-9}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T23:50:56Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T23:50:56Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T23:50:56Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-9/web: {metadata: {name: web, namespace: space-9, uid: f3645aca-3490-4d7f-9cd8-21d03e278cb8, resourceVersion: '1107', creationTimestamp: '2026-12-28T23:51:14Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-9/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-9, uid: 913e8019-9dc9-42d4-8f32-5ecb079cca2a, resourceVersion: '1106', creationTimestamp: '2026-12-28T23:51:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: f3645aca-3490-4d7f-9cd8-21d03e278cb8, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected: []
    policy: '{mode: deny, allowIgnore: true}'
    now: 1798501876.303
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-9
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-9, uid: f3645aca-3490-4d7f-9cd8-21d03e278cb8, resourceVersion: '1116', creationTimestamp: '2026-12-28T23:51:14Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-9, uid: f3645aca-3490-4d7f-9cd8-21d03e278cb8, resourceVersion: '1116', creationTimestamp: '2026-12-28T23:51:14Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-9/web: {metadata: {name: web, namespace: space-9, uid: f3645aca-3490-4d7f-9cd8-21d03e278cb8, resourceVersion: '1116', creationTimestamp: '2026-12-28T23:51:14Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Available}, {type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-28T23:51:15Z', reason: FailedCreate, message: 'pods "web-848b76d59c-d9qq6" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
      ReplicaSet/space-9/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-9, uid: 913e8019-9dc9-42d4-8f32-5ecb079cca2a, resourceVersion: '1115', creationTimestamp: '2026-12-28T23:51:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: f3645aca-3490-4d7f-9cd8-21d03e278cb8, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T23:51:15Z', reason: FailedCreate, message: 'pods "web-848b76d59c-d9qq6" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
