digest: b7ab3bf678282ed4
cases:
  affinity-to-itself:
  - command: scale deployment/web --replicas=3
    expected:
    - 'only 2 of 3 replicas can be scheduled for *: pod affinity keeps all replicas in one *; make room there* [unschedulable]'
    policy: ''
    now: 1798445037.881
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-124
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-124, uid: f9da9acb-79f2-4a5e-a629-72b3fc05a41b, resourceVersion: '14068', creationTimestamp: '2026-12-28T08:03:57Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-124, uid: f9da9acb-79f2-4a5e-a629-72b3fc05a41b, resourceVersion: '14068', creationTimestamp: '2026-12-28T08:03:57Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-124: {metadata: {name: space-124, uid: 3401c7ab-1e40-4f3b-ae19-4fc3de9dd66e, labels: {kubernetes.io/metadata.name: space-124}}}
      ServiceAccount/space-124/default: {metadata: {name: default, namespace: space-124}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-124/web: {metadata: {name: web, namespace: space-124, uid: f9da9acb-79f2-4a5e-a629-72b3fc05a41b, resourceVersion: '14068', creationTimestamp: '2026-12-28T08:03:57Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 1500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-124/web-847fdb9d96: {metadata: {name: web-847fdb9d96, namespace: space-124, uid: 0b924e70-9f9b-431e-9bde-e584d26d73f3, resourceVersion: '14067', creationTimestamp: '2026-12-28T08:03:57Z', labels: {app: web, pod-template-hash: 847fdb9d96}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: f9da9acb-79f2-4a5e-a629-72b3fc05a41b, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 847fdb9d96}}, template: {metadata: {labels: {app: web, pod-template-hash: 847fdb9d96}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 1500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  affinity-to-nobody:
  - command: scale deployment/web --replicas=2
    expected:
    - 'only 0 of 2 replicas can be scheduled for *: 3 nodes have no pod with app=cache nearby, *; start such a pod first [unschedulable]'
    policy: ''
    now: 1798445036.729
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-123
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-123, uid: 80961c8a-acb9-4a80-a414-878fcf98b30d, resourceVersion: '13971', creationTimestamp: '2026-12-28T08:03:56Z'}, spec: {replicas: 2}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-123, uid: 80961c8a-acb9-4a80-a414-878fcf98b30d, resourceVersion: '13971', creationTimestamp: '2026-12-28T08:03:56Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-123: {metadata: {name: space-123, uid: 7e8ad7dc-56ad-4364-9b54-0425b708a266, labels: {kubernetes.io/metadata.name: space-123}}}
      ServiceAccount/space-123/default: {metadata: {name: default, namespace: space-123}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-123/web: {metadata: {name: web, namespace: space-123, uid: 80961c8a-acb9-4a80-a414-878fcf98b30d, resourceVersion: '13971', creationTimestamp: '2026-12-28T08:03:56Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: cache}}, topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-123/web-6b674f484f: {metadata: {name: web-6b674f484f, namespace: space-123, uid: 1c5a2026-8cef-41d8-a832-5d9fe48c087e, resourceVersion: '13969', creationTimestamp: '2026-12-28T08:03:56Z', labels: {app: web, pod-template-hash: 6b674f484f}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 80961c8a-acb9-4a80-a414-878fcf98b30d, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 6b674f484f}}, template: {metadata: {labels: {app: web, pod-template-hash: 6b674f484f}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: cache}}, topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  anti-affinity:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 3 of 5 replicas can be scheduled for *: anti-affinity allows one per node; add nodes [unschedulable]'
    policy: ''
    now: 1798445033.535
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-120
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-120, uid: 93de7ce2-0d9e-440d-b0fe-7cfd461eb5f7, resourceVersion: '13650', creationTimestamp: '2026-12-28T08:03:53Z'}, spec: {replicas: 5}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-120, uid: 93de7ce2-0d9e-440d-b0fe-7cfd461eb5f7, resourceVersion: '13650', creationTimestamp: '2026-12-28T08:03:53Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-120/web-f9f4f9877-9sdnd: {metadata: {name: web-f9f4f9877-9sdnd, namespace: space-120, uid: 183c3d36-4c7a-4f49-a682-5bebcd84953e, creationTimestamp: '2026-12-28T08:03:53Z', labels: {app: web, pod-template-hash: f9f4f9877}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-f9f4f9877, uid: 396b46f4-2b9c-4137-bb64-d5f62840461a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:53Z'}, {type: PodScheduled}]}}
      Pod/space-120/web-f9f4f9877-gwfxs: {metadata: {name: web-f9f4f9877-gwfxs, namespace: space-120, uid: c00b62ae-3597-4af5-923a-86752af6eb78, creationTimestamp: '2026-12-28T08:03:53Z', labels: {app: web, pod-template-hash: f9f4f9877}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-f9f4f9877, uid: 396b46f4-2b9c-4137-bb64-d5f62840461a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:53Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-120: {metadata: {name: space-120, uid: 78d31608-07fc-41d4-8ccc-51e0570343f1, labels: {kubernetes.io/metadata.name: space-120}}}
      ServiceAccount/space-120/default: {metadata: {name: default, namespace: space-120}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-120/web: {metadata: {name: web, namespace: space-120, uid: 93de7ce2-0d9e-440d-b0fe-7cfd461eb5f7, resourceVersion: '13650', creationTimestamp: '2026-12-28T08:03:53Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-120/web-f9f4f9877: {metadata: {name: web-f9f4f9877, namespace: space-120, uid: 396b46f4-2b9c-4137-bb64-d5f62840461a, resourceVersion: '13649', creationTimestamp: '2026-12-28T08:03:53Z', labels: {app: web, pod-template-hash: f9f4f9877}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 93de7ce2-0d9e-440d-b0fe-7cfd461eb5f7, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: f9f4f9877}}, template: {metadata: {labels: {app: web, pod-template-hash: f9f4f9877}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  anti-affinity-by-zone:
  - command: scale deployment/web --replicas=4
    expected:
    - 'only 3 of 4 replicas can be scheduled for *: anti-affinity allows one per topology.kubernetes.io/zone; add nodes with a new topology.kubernetes.io/zone [unschedulable]'
    policy: ''
    now: 1798445034.659
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-121
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-121, uid: 0bd69977-ea26-435a-8489-4152f47271a8, resourceVersion: '13755', creationTimestamp: '2026-12-28T08:03:54Z'}, spec: {replicas: 4}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-121, uid: 0bd69977-ea26-435a-8489-4152f47271a8, resourceVersion: '13755', creationTimestamp: '2026-12-28T08:03:54Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-121/web-7f7d77889c-ctk79: {metadata: {name: web-7f7d77889c-ctk79, namespace: space-121, uid: 2e0d8d14-d895-42ca-a196-2c882faef17f, creationTimestamp: '2026-12-28T08:03:54Z', labels: {app: web, pod-template-hash: 7f7d77889c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7f7d77889c, uid: acc95ec9-52fd-4d03-81fd-87e72f37e6e2, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:54Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-4: {metadata: {name: node-4, labels: {kubernetes.io/hostname: node-4, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-121: {metadata: {name: space-121, uid: db2ea5a4-4412-4893-9dc6-d99814bd39e1, labels: {kubernetes.io/metadata.name: space-121}}}
      ServiceAccount/space-121/default: {metadata: {name: default, namespace: space-121}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-121/web: {metadata: {name: web, namespace: space-121, uid: 0bd69977-ea26-435a-8489-4152f47271a8, resourceVersion: '13755', creationTimestamp: '2026-12-28T08:03:54Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]}}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-121/web-7f7d77889c: {metadata: {name: web-7f7d77889c, namespace: space-121, uid: acc95ec9-52fd-4d03-81fd-87e72f37e6e2, resourceVersion: '13754', creationTimestamp: '2026-12-28T08:03:54Z', labels: {app: web, pod-template-hash: 7f7d77889c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 0bd69977-ea26-435a-8489-4152f47271a8, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 7f7d77889c}}, template: {metadata: {labels: {app: web, pod-template-hash: 7f7d77889c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]}}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  cordon:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be scheduled for *: 3 nodes are cordoned; uncordon or add nodes [unschedulable]'
    policy: ''
    now: 1798445046.843
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-131
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-131, uid: ccb43602-fb8b-4f50-a18b-578d19e0f10e, resourceVersion: '15262', creationTimestamp: '2026-12-28T08:04:06Z'}, spec: {replicas: 5}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-131, uid: ccb43602-fb8b-4f50-a18b-578d19e0f10e, resourceVersion: '15262', creationTimestamp: '2026-12-28T08:04:06Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-131/web-848b76d59c-5tt92: {metadata: {name: web-848b76d59c-5tt92, namespace: space-131, uid: b712923d-5710-46d4-9832-fef0001677be, creationTimestamp: '2026-12-28T08:04:06Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 972c90bb-08a9-41db-9031-f84aa315c8ba, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:06Z'}, {type: PodScheduled}]}}
      Pod/space-131/web-848b76d59c-dgqd5: {metadata: {name: web-848b76d59c-dgqd5, namespace: space-131, uid: a82250e1-c2f8-479d-90cd-a049753f2c91, creationTimestamp: '2026-12-28T08:04:06Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 972c90bb-08a9-41db-9031-f84aa315c8ba, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:06Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-131: {metadata: {name: space-131, uid: 4eca34de-53c6-48d0-8a5a-ca699c00e82f, labels: {kubernetes.io/metadata.name: space-131}}}
      ServiceAccount/space-131/default: {metadata: {name: default, namespace: space-131}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-131/web: {metadata: {name: web, namespace: space-131, uid: ccb43602-fb8b-4f50-a18b-578d19e0f10e, resourceVersion: '15262', creationTimestamp: '2026-12-28T08:04:06Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-131/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-131, uid: 972c90bb-08a9-41db-9031-f84aa315c8ba, resourceVersion: '15261', creationTimestamp: '2026-12-28T08:04:06Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ccb43602-fb8b-4f50-a18b-578d19e0f10e, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  cpu:
  - command: scale deployment/web --replicas=8
    expected:
    - 'only 6 of 8 replicas can be scheduled for *: 3 nodes have no room for another cpu=1500m; add nodes * [unschedulable]'
    policy: ''
    now: 1798445027.6
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-114
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-114, uid: 1f65461f-2caf-4354-af12-e158e8e2e9b1, resourceVersion: '13028', creationTimestamp: '2026-12-28T08:03:47Z'}, spec: {replicas: 8}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-114, uid: 1f65461f-2caf-4354-af12-e158e8e2e9b1, resourceVersion: '13028', creationTimestamp: '2026-12-28T08:03:47Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-114/web-ff55779bb-rbtnt: {metadata: {name: web-ff55779bb-rbtnt, namespace: space-114, uid: 1134a716-71e3-4412-8106-8303b32de44e, creationTimestamp: '2026-12-28T08:03:47Z', labels: {app: web, pod-template-hash: ff55779bb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-ff55779bb, uid: 89173dba-d422-41c0-8451-fc370c851b2d, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 1500m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:47Z'}, {type: PodScheduled}]}}
      Pod/space-114/web-ff55779bb-v9d46: {metadata: {name: web-ff55779bb-v9d46, namespace: space-114, uid: c71be777-8689-4c0f-8ada-b529c546a5fe, creationTimestamp: '2026-12-28T08:03:47Z', labels: {app: web, pod-template-hash: ff55779bb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-ff55779bb, uid: 89173dba-d422-41c0-8451-fc370c851b2d, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 1500m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:47Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-114: {metadata: {name: space-114, uid: a9eacb2b-9086-4238-a6dd-40e0f8e9e117, labels: {kubernetes.io/metadata.name: space-114}}}
      ServiceAccount/space-114/default: {metadata: {name: default, namespace: space-114}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-114/web: {metadata: {name: web, namespace: space-114, uid: 1f65461f-2caf-4354-af12-e158e8e2e9b1, resourceVersion: '13028', creationTimestamp: '2026-12-28T08:03:47Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 1500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-114/web-ff55779bb: {metadata: {name: web-ff55779bb, namespace: space-114, uid: 89173dba-d422-41c0-8451-fc370c851b2d, resourceVersion: '13026', creationTimestamp: '2026-12-28T08:03:47Z', labels: {app: web, pod-template-hash: ff55779bb}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 1f65461f-2caf-4354-af12-e158e8e2e9b1, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: ff55779bb}}, template: {metadata: {labels: {app: web, pod-template-hash: ff55779bb}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 1500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  extended-resource:
  - command: scale deployment/web --replicas=3
    expected:
    - 'only 2 of 3 replicas can be scheduled for *: 4 nodes have no room for another example.com/gpu=1; * [unschedulable]'
    policy: ''
    now: 1798445030.481
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-117
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-117, uid: 2d92e3cb-e850-4409-9486-94dfba8a2af3, resourceVersion: '13324', creationTimestamp: '2026-12-28T08:03:50Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-117, uid: 2d92e3cb-e850-4409-9486-94dfba8a2af3, resourceVersion: '13324', creationTimestamp: '2026-12-28T08:03:50Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/gpu: {metadata: {name: gpu, labels: {kubernetes.io/hostname: gpu, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, example.com/gpu: '2', memory: 16Gi, pods: '110'}}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-117: {metadata: {name: space-117, uid: b3164a5a-43c3-4df3-a963-64125e05327f, labels: {kubernetes.io/metadata.name: space-117}}}
      ServiceAccount/space-117/default: {metadata: {name: default, namespace: space-117}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-117/web: {metadata: {name: web, namespace: space-117, uid: 2d92e3cb-e850-4409-9486-94dfba8a2af3, resourceVersion: '13324', creationTimestamp: '2026-12-28T08:03:50Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {example.com/gpu: '1'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-117/web-577fb5c9df: {metadata: {name: web-577fb5c9df, namespace: space-117, uid: ccabdbca-472f-45c6-93b4-428f37dd1b2f, resourceVersion: '13323', creationTimestamp: '2026-12-28T08:03:50Z', labels: {app: web, pod-template-hash: 577fb5c9df}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 2d92e3cb-e850-4409-9486-94dfba8a2af3, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 577fb5c9df}}, template: {metadata: {labels: {app: web, pod-template-hash: 577fb5c9df}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {example.com/gpu: '1'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  host-network:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 3 of 5 replicas can be scheduled for *: 3 nodes have host port 8080 taken; * [unschedulable]'
    policy: ''
    now: 1798445032.532
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-119
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-119, uid: 55a78a9d-7f72-47ea-83d9-2fa221f07992, resourceVersion: '13538', creationTimestamp: '2026-12-28T08:03:52Z'}, spec: {replicas: 5}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-119, uid: 55a78a9d-7f72-47ea-83d9-2fa221f07992, resourceVersion: '13538', creationTimestamp: '2026-12-28T08:03:52Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-119/web-54bfd66ff7-jn659: {metadata: {name: web-54bfd66ff7-jn659, namespace: space-119, uid: 8b66d62b-b61f-4a46-9cc2-1ffe87321f57, creationTimestamp: '2026-12-28T08:03:52Z', labels: {app: web, pod-template-hash: 54bfd66ff7}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-54bfd66ff7, uid: 61626d12-3d32-4410-b6e5-617aa5ebf351, controller: true}]}, spec: {containers: [{name: app, ports: [{hostPort: 8080, containerPort: 8080}]}], serviceAccountName: default, nodeName: node-2, hostNetwork: true, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:52Z'}, {type: PodScheduled}]}}
      Pod/space-119/web-54bfd66ff7-vrbdm: {metadata: {name: web-54bfd66ff7-vrbdm, namespace: space-119, uid: c597a410-cf35-4237-9d69-0c1e34e7c76c, creationTimestamp: '2026-12-28T08:03:52Z', labels: {app: web, pod-template-hash: 54bfd66ff7}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-54bfd66ff7, uid: 61626d12-3d32-4410-b6e5-617aa5ebf351, controller: true}]}, spec: {containers: [{name: app, ports: [{hostPort: 8080, containerPort: 8080}]}], serviceAccountName: default, nodeName: node-1, hostNetwork: true, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:52Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-119: {metadata: {name: space-119, uid: 7ab88eea-f2f3-4499-98bb-74ecd319cb3d, labels: {kubernetes.io/metadata.name: space-119}}}
      ServiceAccount/space-119/default: {metadata: {name: default, namespace: space-119}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-119/web: {metadata: {name: web, namespace: space-119, uid: 55a78a9d-7f72-47ea-83d9-2fa221f07992, resourceVersion: '13538', creationTimestamp: '2026-12-28T08:03:52Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, ports: [{containerPort: 8080, protocol: TCP}], resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, hostNetwork: true, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-119/web-54bfd66ff7: {metadata: {name: web-54bfd66ff7, namespace: space-119, uid: 61626d12-3d32-4410-b6e5-617aa5ebf351, resourceVersion: '13537', creationTimestamp: '2026-12-28T08:03:52Z', labels: {app: web, pod-template-hash: 54bfd66ff7}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 55a78a9d-7f72-47ea-83d9-2fa221f07992, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 54bfd66ff7}}, template: {metadata: {labels: {app: web, pod-template-hash: 54bfd66ff7}}, spec: {containers: [{name: app, image: nginx, ports: [{containerPort: 8080, protocol: TCP}], resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, hostNetwork: true, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  host-port:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 3 of 5 replicas can be scheduled for *: 3 nodes have host port 8080 taken; add nodes or drop the host port [unschedulable]'
    policy: ''
    now: 1798445031.604
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-118
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-118, uid: 922da19f-9c61-4df7-8079-5c8f0e5f2d46, resourceVersion: '13421', creationTimestamp: '2026-12-28T08:03:50Z'}, spec: {replicas: 5}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-118, uid: 922da19f-9c61-4df7-8079-5c8f0e5f2d46, resourceVersion: '13421', creationTimestamp: '2026-12-28T08:03:50Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-118/web-77f9fb598-dbcvg: {metadata: {name: web-77f9fb598-dbcvg, namespace: space-118, uid: 95f2cf58-4ec1-43a3-b755-495051d64e5a, creationTimestamp: '2026-12-28T08:03:51Z', labels: {app: web, pod-template-hash: 77f9fb598}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-77f9fb598, uid: 6971b1c1-e9df-4a98-b499-f0fe7d53dc30, controller: true}]}, spec: {containers: [{name: app, ports: [{hostPort: 8080, containerPort: 80}]}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:51Z'}, {type: PodScheduled}]}}
      Pod/space-118/web-77f9fb598-gl5nf: {metadata: {name: web-77f9fb598-gl5nf, namespace: space-118, uid: ccbc1955-84d6-4eba-ab10-dbb7ce3e1722, creationTimestamp: '2026-12-28T08:03:51Z', labels: {app: web, pod-template-hash: 77f9fb598}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-77f9fb598, uid: 6971b1c1-e9df-4a98-b499-f0fe7d53dc30, controller: true}]}, spec: {containers: [{name: app, ports: [{hostPort: 8080, containerPort: 80}]}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:51Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-118: {metadata: {name: space-118, uid: 1eecd31b-dd14-4ae7-98fb-8a6d300183a1, labels: {kubernetes.io/metadata.name: space-118}}}
      ServiceAccount/space-118/default: {metadata: {name: default, namespace: space-118}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-118/web: {metadata: {name: web, namespace: space-118, uid: 922da19f-9c61-4df7-8079-5c8f0e5f2d46, resourceVersion: '13421', creationTimestamp: '2026-12-28T08:03:50Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, ports: [{hostPort: 8080, containerPort: 80, protocol: TCP}], resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-118/web-77f9fb598: {metadata: {name: web-77f9fb598, namespace: space-118, uid: 6971b1c1-e9df-4a98-b499-f0fe7d53dc30, resourceVersion: '13420', creationTimestamp: '2026-12-28T08:03:50Z', labels: {app: web, pod-template-hash: 77f9fb598}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 922da19f-9c61-4df7-8079-5c8f0e5f2d46, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 77f9fb598}}, template: {metadata: {labels: {app: web, pod-template-hash: 77f9fb598}}, spec: {containers: [{name: app, image: nginx, ports: [{hostPort: 8080, containerPort: 80, protocol: TCP}], resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  memory-beside-a-neighbour:
  - command: scale deployment/web --replicas=3
    expected:
    - 'only 2 of 3 replicas can be scheduled for *: * memory=9Gi; * [unschedulable]'
    policy: ''
    now: 1798445028.815
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-115
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-115, uid: eed41285-e14c-4cd3-9abd-d941811795fb, resourceVersion: '13142', creationTimestamp: '2026-12-28T08:03:48Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-115, uid: eed41285-e14c-4cd3-9abd-d941811795fb, resourceVersion: '13142', creationTimestamp: '2026-12-28T08:03:48Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-115/other-859df58578-5qk6p: {metadata: {name: other-859df58578-5qk6p, namespace: space-115, uid: 6dafc71a-c33c-4df3-8b2f-a5883816d4fd, creationTimestamp: '2026-12-28T08:03:48Z', labels: {app: other, pod-template-hash: 859df58578}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: other-859df58578, uid: 4cd31077-3c09-4ba7-b03b-405ef163082c, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {memory: 8Gi}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:48Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-115: {metadata: {name: space-115, uid: 3e53b00c-f770-4e0e-990a-46c402b68d7b, labels: {kubernetes.io/metadata.name: space-115}}}
      ServiceAccount/space-115/default: {metadata: {name: default, namespace: space-115}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-115/other: {metadata: {name: other, namespace: space-115, uid: 023fde79-7b31-4274-9a78-8e9c314959ed, resourceVersion: '13157', creationTimestamp: '2026-12-28T08:03:48Z'}, spec: {selector: {matchLabels: {app: other}}, template: {metadata: {labels: {app: other}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {memory: 8Gi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      Deployment/space-115/web: {metadata: {name: web, namespace: space-115, uid: eed41285-e14c-4cd3-9abd-d941811795fb, resourceVersion: '13142', creationTimestamp: '2026-12-28T08:03:48Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {memory: 9Gi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-115/other-859df58578: {metadata: {name: other-859df58578, namespace: space-115, uid: 4cd31077-3c09-4ba7-b03b-405ef163082c, resourceVersion: '13156', creationTimestamp: '2026-12-28T08:03:48Z', labels: {app: other, pod-template-hash: 859df58578}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: other, uid: 023fde79-7b31-4274-9a78-8e9c314959ed, controller: true}]}, spec: {selector: {matchLabels: {app: other, pod-template-hash: 859df58578}}, template: {metadata: {labels: {app: other, pod-template-hash: 859df58578}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {memory: 8Gi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-115/web-7cc885c5c: {metadata: {name: web-7cc885c5c, namespace: space-115, uid: b530d627-1f10-4264-a518-84e6d25f7499, resourceVersion: '13141', creationTimestamp: '2026-12-28T08:03:48Z', labels: {app: web, pod-template-hash: 7cc885c5c}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: eed41285-e14c-4cd3-9abd-d941811795fb, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 7cc885c5c}}, template: {metadata: {labels: {app: web, pod-template-hash: 7cc885c5c}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {memory: 9Gi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  missing-claim:
  - command: scale deployment/web --replicas=2
    expected:
    - 'only 0 of 2 replicas can be scheduled for *: claim "ghost" does not exist; create it* [unschedulable]'
    policy: ''
    now: 1798445051.023
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-135
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-135, uid: e8318826-315e-4ae4-a969-c7fce394ab5c, resourceVersion: '15721', creationTimestamp: '2026-12-28T08:04:10Z'}, spec: {replicas: 2}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-135, uid: e8318826-315e-4ae4-a969-c7fce394ab5c, resourceVersion: '15721', creationTimestamp: '2026-12-28T08:04:10Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-135: {metadata: {name: space-135, uid: b5118a23-7e07-46e5-8c27-5aa892b652cf, labels: {kubernetes.io/metadata.name: space-135}}}
      ServiceAccount/space-135/default: {metadata: {name: default, namespace: space-135}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-135/web: {metadata: {name: web, namespace: space-135, uid: e8318826-315e-4ae4-a969-c7fce394ab5c, resourceVersion: '15721', creationTimestamp: '2026-12-28T08:04:10Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: ghost, persistentVolumeClaim: {claimName: ghost}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-135/web-58dd5c659c: {metadata: {name: web-58dd5c659c, namespace: space-135, uid: 3390327b-9831-4ea7-8511-17250d2ee35a, resourceVersion: '15720', creationTimestamp: '2026-12-28T08:04:10Z', labels: {app: web, pod-template-hash: 58dd5c659c}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: e8318826-315e-4ae4-a969-c7fce394ab5c, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 58dd5c659c}}, template: {metadata: {labels: {app: web, pod-template-hash: 58dd5c659c}}, spec: {volumes: [{name: ghost, persistentVolumeClaim: {claimName: ghost}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  missing-storage-class:
  - command: scale deployment/web --replicas=1
    expected:
    - 'only 0 of 1 replicas can be scheduled for *: StorageClass "disk" of claim "data" does not exist; create it [unschedulable]'
    policy: ''
    now: 1798445057.242
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-140
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-140, uid: 96578881-2a1b-48be-9012-4517271166be, resourceVersion: '16143', creationTimestamp: '2026-12-28T08:04:16Z'}, spec: {replicas: 1}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-140, uid: 96578881-2a1b-48be-9012-4517271166be, resourceVersion: '16143', creationTimestamp: '2026-12-28T08:04:16Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-140: {metadata: {name: space-140, uid: a91cf259-405f-4a1c-a1e3-8d0f1eac6b97, labels: {kubernetes.io/metadata.name: space-140}}}
      ServiceAccount/space-140/default: {metadata: {name: default, namespace: space-140}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-140/web: {metadata: {name: web, namespace: space-140, uid: 96578881-2a1b-48be-9012-4517271166be, resourceVersion: '16143', creationTimestamp: '2026-12-28T08:04:16Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-140/web-6d84df5b9: {metadata: {name: web-6d84df5b9, namespace: space-140, uid: 0169e13c-7415-42c1-aad3-ede1f9f45af7, resourceVersion: '16141', creationTimestamp: '2026-12-28T08:04:16Z', labels: {app: web, pod-template-hash: 6d84df5b9}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 96578881-2a1b-48be-9012-4517271166be, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 6d84df5b9}}, template: {metadata: {labels: {app: web, pod-template-hash: 6d84df5b9}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      PersistentVolumeClaim/space-140/data: {metadata: {name: data, namespace: space-140, uid: 62eaeeda-15b3-469d-9c92-97ea8c597a56}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  no-default-storage-class:
  - command: scale deployment/web --replicas=1
    expected:
    - 'only 0 of 1 replicas can be scheduled for *: claim "data" names no StorageClass and there is no default; mark one as the default [unschedulable]'
    policy: ''
    now: 1798445052.058
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-136
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-136, uid: b91729bc-b76c-4d1a-8d6b-892a5630baab, resourceVersion: '15822', creationTimestamp: '2026-12-28T08:04:11Z'}, spec: {replicas: 1}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-136, uid: b91729bc-b76c-4d1a-8d6b-892a5630baab, resourceVersion: '15822', creationTimestamp: '2026-12-28T08:04:11Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-136: {metadata: {name: space-136, uid: d7171e9d-0189-4ae1-8fbb-9ac8532a2a51, labels: {kubernetes.io/metadata.name: space-136}}}
      ServiceAccount/space-136/default: {metadata: {name: default, namespace: space-136}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-136/web: {metadata: {name: web, namespace: space-136, uid: b91729bc-b76c-4d1a-8d6b-892a5630baab, resourceVersion: '15822', creationTimestamp: '2026-12-28T08:04:11Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-136/web-6d84df5b9: {metadata: {name: web-6d84df5b9, namespace: space-136, uid: 460c6a92-d60c-448a-991a-1cf3edf198c3, resourceVersion: '15821', creationTimestamp: '2026-12-28T08:04:11Z', labels: {app: web, pod-template-hash: 6d84df5b9}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: b91729bc-b76c-4d1a-8d6b-892a5630baab, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 6d84df5b9}}, template: {metadata: {labels: {app: web, pod-template-hash: 6d84df5b9}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      PersistentVolumeClaim/space-136/data: {metadata: {name: data, namespace: space-136, uid: 5049ea88-4c6f-4bed-b0a7-1cf2b190af27}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  no-volume-without-a-class:
  - command: scale deployment/web --replicas=1
    expected:
    - 'only 0 of 1 replicas can be scheduled for *: claim "data" needs a PersistentVolume without a class, and none is free; create one [unschedulable]'
    policy: ''
    now: 1798445053.964
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-137
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-137, uid: 11c346a2-9b82-47e4-a386-30822bd55d32, resourceVersion: '15895', creationTimestamp: '2026-12-28T08:04:13Z'}, spec: {replicas: 1}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-137, uid: 11c346a2-9b82-47e4-a386-30822bd55d32, resourceVersion: '15895', creationTimestamp: '2026-12-28T08:04:13Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-137: {metadata: {name: space-137, uid: 9375c608-365d-47c4-886d-2cd1aeea789d, labels: {kubernetes.io/metadata.name: space-137}}}
      ServiceAccount/space-137/default: {metadata: {name: default, namespace: space-137}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-137/web: {metadata: {name: web, namespace: space-137, uid: 11c346a2-9b82-47e4-a386-30822bd55d32, resourceVersion: '15895', creationTimestamp: '2026-12-28T08:04:13Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-137/web-6d84df5b9: {metadata: {name: web-6d84df5b9, namespace: space-137, uid: a8957eac-fe09-40cf-a7ac-5d8aa185b979, resourceVersion: '15894', creationTimestamp: '2026-12-28T08:04:13Z', labels: {app: web, pod-template-hash: 6d84df5b9}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 11c346a2-9b82-47e4-a386-30822bd55d32, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 6d84df5b9}}, template: {metadata: {labels: {app: web, pod-template-hash: 6d84df5b9}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      PersistentVolumeClaim/space-137/data: {metadata: {name: data, namespace: space-137, uid: 27e2e70b-f456-44af-bb3a-dcfddaeb46c2}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: ''}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  node-affinity:
  - command: scale deployment/web --replicas=3
    expected:
    - 'only 2 of 3 replicas can be scheduled for *: 2 nodes have no room for another cpu=3; * [unschedulable]'
    policy: ''
    now: 1798445050.082
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-134
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-134, uid: 20c88de1-156d-4b4f-9532-6b8393b720c4, resourceVersion: '15645', creationTimestamp: '2026-12-28T08:04:09Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-134, uid: 20c88de1-156d-4b4f-9532-6b8393b720c4, resourceVersion: '15645', creationTimestamp: '2026-12-28T08:04:09Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-134: {metadata: {name: space-134, uid: af56620d-4695-403a-a57a-8d7e85c97b22, labels: {kubernetes.io/metadata.name: space-134}}}
      ServiceAccount/space-134/default: {metadata: {name: default, namespace: space-134}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-134/web: {metadata: {name: web, namespace: space-134, uid: 20c88de1-156d-4b4f-9532-6b8393b720c4, resourceVersion: '15645', creationTimestamp: '2026-12-28T08:04:09Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: NotIn, values: [zone-a]}]}]}}}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-134/web-6dd87bb94c: {metadata: {name: web-6dd87bb94c, namespace: space-134, uid: 763804f1-20d3-49b4-99c6-e6af860c434d, resourceVersion: '15644', creationTimestamp: '2026-12-28T08:04:09Z', labels: {app: web, pod-template-hash: 6dd87bb94c}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 20c88de1-156d-4b4f-9532-6b8393b720c4, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 6dd87bb94c}}, template: {metadata: {labels: {app: web, pod-template-hash: 6dd87bb94c}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: NotIn, values: [zone-a]}]}]}}}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  node-selector:
  - command: scale deployment/web --replicas=3
    expected:
    - 'only 0 of 3 replicas can be scheduled for *: 3 nodes do not match disk=ssd; label a node or correct the selector [unschedulable]'
    policy: ''
    now: 1798445049.152
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-133
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-133, uid: 11ec2e8c-bca6-4f20-8543-aa1c2bb7a82f, resourceVersion: '15556', creationTimestamp: '2026-12-28T08:04:08Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-133, uid: 11ec2e8c-bca6-4f20-8543-aa1c2bb7a82f, resourceVersion: '15556', creationTimestamp: '2026-12-28T08:04:08Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-133: {metadata: {name: space-133, uid: dee44d71-9881-4245-bdbe-e95647d39845, labels: {kubernetes.io/metadata.name: space-133}}}
      ServiceAccount/space-133/default: {metadata: {name: default, namespace: space-133}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-133/web: {metadata: {name: web, namespace: space-133, uid: 11ec2e8c-bca6-4f20-8543-aa1c2bb7a82f, resourceVersion: '15556', creationTimestamp: '2026-12-28T08:04:08Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {disk: ssd}, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-133/web-7976bc5f75: {metadata: {name: web-7976bc5f75, namespace: space-133, uid: f960447e-42c4-44e2-a473-9c84dbae16c6, resourceVersion: '15555', creationTimestamp: '2026-12-28T08:04:08Z', labels: {app: web, pod-template-hash: 7976bc5f75}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 11ec2e8c-bca6-4f20-8543-aa1c2bb7a82f, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 7976bc5f75}}, template: {metadata: {labels: {app: web, pod-template-hash: 7976bc5f75}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {disk: ssd}, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  pod-slots:
  - command: scale deployment/web --replicas=4
    expected:
    - 'only 3 of 4 replicas can be scheduled for *: 1 node is at the limit on pods; add nodes [unschedulable]'
    policy: ''
    now: 1798445029.592
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-116
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-116, uid: 5b544220-d4c8-41aa-8981-607545f7337a, resourceVersion: '13239', creationTimestamp: '2026-12-28T08:03:49Z'}, spec: {replicas: 4}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-116, uid: 5b544220-d4c8-41aa-8981-607545f7337a, resourceVersion: '13239', creationTimestamp: '2026-12-28T08:03:49Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/tiny: {metadata: {name: tiny, labels: {kubernetes.io/hostname: tiny, kubernetes.io/os: linux, size: tiny}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '3'}}}
      Namespace/space-116: {metadata: {name: space-116, uid: 584020c2-1def-4746-aa55-8375721b1d24, labels: {kubernetes.io/metadata.name: space-116}}}
      ServiceAccount/space-116/default: {metadata: {name: default, namespace: space-116}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-116/web: {metadata: {name: web, namespace: space-116, uid: 5b544220-d4c8-41aa-8981-607545f7337a, resourceVersion: '13239', creationTimestamp: '2026-12-28T08:03:49Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {size: tiny}, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-116/web-5cfb864977: {metadata: {name: web-5cfb864977, namespace: space-116, uid: cdf3f478-da18-41b9-909b-b3442a6bda38, resourceVersion: '13237', creationTimestamp: '2026-12-28T08:03:49Z', labels: {app: web, pod-template-hash: 5cfb864977}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 5b544220-d4c8-41aa-8981-607545f7337a, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 5cfb864977}}, template: {metadata: {labels: {app: web, pod-template-hash: 5cfb864977}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {size: tiny}, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  repelled:
  - command: scale deployment/web --replicas=2
    expected:
    - 'only 0 of 2 replicas can be scheduled for *: 3 nodes are ruled out by other pods'' anti-affinity on *; add nodes [unschedulable]'
    policy: ''
    now: 1798445035.666
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-122
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-122, uid: 2ff92014-6194-4246-bbd9-e7ff99bf2a5f, resourceVersion: '13838', creationTimestamp: '2026-12-28T08:03:55Z'}, spec: {replicas: 2}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-122, uid: 2ff92014-6194-4246-bbd9-e7ff99bf2a5f, resourceVersion: '13838', creationTimestamp: '2026-12-28T08:03:55Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-122/loner-9c9966d64-pff4h: {metadata: {name: loner-9c9966d64-pff4h, namespace: space-122, uid: d9dd867f-ff6c-4c6a-978a-4763b86ea27c, creationTimestamp: '2026-12-28T08:03:55Z', labels: {app: loner, pod-template-hash: 9c9966d64}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: loner-9c9966d64, uid: f00a748a-0369-458f-9c5a-cad87be08512, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: loner}}, topologyKey: kubernetes.io/hostname}, {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:55Z'}, {type: PodScheduled}]}}
      Pod/space-122/loner-9c9966d64-w277n: {metadata: {name: loner-9c9966d64-w277n, namespace: space-122, uid: cdb9093f-e1f7-4013-a19d-896c4b8eeecf, creationTimestamp: '2026-12-28T08:03:55Z', labels: {app: loner, pod-template-hash: 9c9966d64}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: loner-9c9966d64, uid: f00a748a-0369-458f-9c5a-cad87be08512, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: loner}}, topologyKey: kubernetes.io/hostname}, {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:55Z'}, {type: PodScheduled}]}}
      Pod/space-122/loner-9c9966d64-wx4fc: {metadata: {name: loner-9c9966d64-wx4fc, namespace: space-122, uid: 197affda-a96f-4510-932e-f0455f1336a9, creationTimestamp: '2026-12-28T08:03:55Z', labels: {app: loner, pod-template-hash: 9c9966d64}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: loner-9c9966d64, uid: f00a748a-0369-458f-9c5a-cad87be08512, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: loner}}, topologyKey: kubernetes.io/hostname}, {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:55Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-122: {metadata: {name: space-122, uid: f91f65b1-5fe7-4be9-9a88-8b2a9892eadf, labels: {kubernetes.io/metadata.name: space-122}}}
      ServiceAccount/space-122/default: {metadata: {name: default, namespace: space-122}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-122/loner: {metadata: {name: loner, namespace: space-122, uid: 62abe26f-43f2-4c06-a073-8ae2d2fe1d00, resourceVersion: '13863', creationTimestamp: '2026-12-28T08:03:55Z'}, spec: {replicas: 3, selector: {matchLabels: {app: loner}}, template: {metadata: {labels: {app: loner}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: loner}}, topologyKey: kubernetes.io/hostname}, {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      Deployment/space-122/web: {metadata: {name: web, namespace: space-122, uid: 2ff92014-6194-4246-bbd9-e7ff99bf2a5f, resourceVersion: '13838', creationTimestamp: '2026-12-28T08:03:55Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-122/loner-9c9966d64: {metadata: {name: loner-9c9966d64, namespace: space-122, uid: f00a748a-0369-458f-9c5a-cad87be08512, resourceVersion: '13861', creationTimestamp: '2026-12-28T08:03:55Z', labels: {app: loner, pod-template-hash: 9c9966d64}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: loner, uid: 62abe26f-43f2-4c06-a073-8ae2d2fe1d00, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: loner, pod-template-hash: 9c9966d64}}, template: {metadata: {labels: {app: loner, pod-template-hash: 9c9966d64}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: loner}}, topologyKey: kubernetes.io/hostname}, {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-122/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-122, uid: 36907843-ff2f-46f8-8882-a51a6cc649bf, resourceVersion: '13836', creationTimestamp: '2026-12-28T08:03:55Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 2ff92014-6194-4246-bbd9-e7ff99bf2a5f, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  spread-honours-taints-not-the-cordon-flag:
  - command: scale deployment/web --replicas=9
    expected:
    - 'only 5 of 9 replicas can be scheduled for *: * held back by zone-c, * ScheduleAnyway [unschedulable]'
    policy: ''
    now: 1798445040.127
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-126
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-126, uid: bc0c5d53-d560-407f-8a3c-391e6affae0a, resourceVersion: '14335', creationTimestamp: '2026-12-28T08:03:59Z'}, spec: {replicas: 9}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-126, uid: bc0c5d53-d560-407f-8a3c-391e6affae0a, resourceVersion: '14335', creationTimestamp: '2026-12-28T08:03:59Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-126/web-7766cf846-hkm4j: {metadata: {name: web-7766cf846-hkm4j, namespace: space-126, uid: 881b58b0-7ca5-4bcf-94b8-ea17c8389135, creationTimestamp: '2026-12-28T08:03:59Z', labels: {app: web, pod-template-hash: 7766cf846}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7766cf846, uid: b8787ed7-8ee1-4249-ac3d-6908c72e7ae0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeTaintsPolicy: Honor}]}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:59Z'}, {type: PodScheduled}]}}
      Pod/space-126/web-7766cf846-p4bsc: {metadata: {name: web-7766cf846-p4bsc, namespace: space-126, uid: 2c7682f7-4a0d-4231-9c3d-2f5d5015666b, creationTimestamp: '2026-12-28T08:03:59Z', labels: {app: web, pod-template-hash: 7766cf846}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7766cf846, uid: b8787ed7-8ee1-4249-ac3d-6908c72e7ae0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeTaintsPolicy: Honor}]}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:59Z'}, {type: PodScheduled}]}}
      Pod/space-126/web-7766cf846-p4xh2: {metadata: {name: web-7766cf846-p4xh2, namespace: space-126, uid: 49860de5-a325-4da2-994f-21da0d6a5faa, creationTimestamp: '2026-12-28T08:03:59Z', labels: {app: web, pod-template-hash: 7766cf846}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7766cf846, uid: b8787ed7-8ee1-4249-ac3d-6908c72e7ae0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeTaintsPolicy: Honor}]}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:59Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-126: {metadata: {name: space-126, uid: e248d773-9574-411a-9efc-701233e06c92, labels: {kubernetes.io/metadata.name: space-126}}}
      ServiceAccount/space-126/default: {metadata: {name: default, namespace: space-126}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-126/web: {metadata: {name: web, namespace: space-126, uid: bc0c5d53-d560-407f-8a3c-391e6affae0a, resourceVersion: '14335', creationTimestamp: '2026-12-28T08:03:59Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeTaintsPolicy: Honor}]}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-126/web-7766cf846: {metadata: {name: web-7766cf846, namespace: space-126, uid: b8787ed7-8ee1-4249-ac3d-6908c72e7ae0, resourceVersion: '14334', creationTimestamp: '2026-12-28T08:03:59Z', labels: {app: web, pod-template-hash: 7766cf846}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: bc0c5d53-d560-407f-8a3c-391e6affae0a, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 7766cf846}}, template: {metadata: {labels: {app: web, pod-template-hash: 7766cf846}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeTaintsPolicy: Honor}]}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  spread-ignores-the-selector:
  - command: scale deployment/web --replicas=3
    expected:
    - 'only 1 of 3 replicas can be scheduled for *: * held back by zone-b, *; set nodeAffinityPolicy: Honor [unschedulable]'
    policy: ''
    now: 1798445041.823
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-127
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-127, uid: 822a8552-f483-4066-a499-6bd042192e72, resourceVersion: '14600', creationTimestamp: '2026-12-28T08:04:01Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-127, uid: 822a8552-f483-4066-a499-6bd042192e72, resourceVersion: '14600', creationTimestamp: '2026-12-28T08:04:01Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-127: {metadata: {name: space-127, uid: 8367e577-1f54-4ff2-8382-2872e8483536, labels: {kubernetes.io/metadata.name: space-127}}}
      ServiceAccount/space-127/default: {metadata: {name: default, namespace: space-127}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-127/web: {metadata: {name: web, namespace: space-127, uid: 822a8552-f483-4066-a499-6bd042192e72, resourceVersion: '14600', creationTimestamp: '2026-12-28T08:04:01Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {topology.kubernetes.io/zone: zone-a}, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeAffinityPolicy: Ignore}]}}}}
      ReplicaSet/space-127/web-d5c477445: {metadata: {name: web-d5c477445, namespace: space-127, uid: 4bb52a9b-f723-49c9-b156-802115911201, resourceVersion: '14599', creationTimestamp: '2026-12-28T08:04:01Z', labels: {app: web, pod-template-hash: d5c477445}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 822a8552-f483-4066-a499-6bd042192e72, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: d5c477445}}, template: {metadata: {labels: {app: web, pod-template-hash: d5c477445}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {topology.kubernetes.io/zone: zone-a}, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeAffinityPolicy: Ignore}]}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  spread-label-missing:
  - command: scale deployment/web --replicas=2
    expected:
    - 'only 0 of 2 replicas can be scheduled for *: 3 nodes have no rack label, *; label the nodes [unschedulable]'
    policy: ''
    now: 1798445045.699
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-130
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-130, uid: d0232b4e-8e7d-40ba-9664-4ca9ea4d2745, resourceVersion: '15169', creationTimestamp: '2026-12-28T08:04:05Z'}, spec: {replicas: 2}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-130, uid: d0232b4e-8e7d-40ba-9664-4ca9ea4d2745, resourceVersion: '15169', creationTimestamp: '2026-12-28T08:04:05Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-130: {metadata: {name: space-130, uid: 282fcea8-3d2c-4c46-a93c-e70799a1a616, labels: {kubernetes.io/metadata.name: space-130}}}
      ServiceAccount/space-130/default: {metadata: {name: default, namespace: space-130}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-130/web: {metadata: {name: web, namespace: space-130, uid: d0232b4e-8e7d-40ba-9664-4ca9ea4d2745, resourceVersion: '15169', creationTimestamp: '2026-12-28T08:04:05Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}}}
      ReplicaSet/space-130/web-f947bc578: {metadata: {name: web-f947bc578, namespace: space-130, uid: d21d9f81-d547-4cff-b493-94153cd9ae46, resourceVersion: '15167', creationTimestamp: '2026-12-28T08:04:05Z', labels: {app: web, pod-template-hash: f947bc578}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d0232b4e-8e7d-40ba-9664-4ca9ea4d2745, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: f947bc578}}, template: {metadata: {labels: {app: web, pod-template-hash: f947bc578}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  spread-min-domains:
  - command: scale deployment/web --replicas=8
    expected:
    - 'only 6 of 8 replicas can be scheduled for *: * asks for minDomains 4 and finds 3 domains; add nodes in a new domain* [unschedulable]'
    policy: ''
    now: 1798445043.125
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-128
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-128, uid: a29d14e8-5309-4caa-b09f-68dc824e849a, resourceVersion: '14769', creationTimestamp: '2026-12-28T08:04:02Z'}, spec: {replicas: 8}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-128, uid: a29d14e8-5309-4caa-b09f-68dc824e849a, resourceVersion: '14769', creationTimestamp: '2026-12-28T08:04:02Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-128/web-695cf84c6f-56qcr: {metadata: {name: web-695cf84c6f-56qcr, namespace: space-128, uid: 4a1b1cc3-3375-47ff-95fd-735b67271958, creationTimestamp: '2026-12-28T08:04:02Z', labels: {app: web, pod-template-hash: 695cf84c6f}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-695cf84c6f, uid: 867f0b54-f22e-4bac-8bee-4978a36a49a2, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: [{maxSkew: 2, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, minDomains: 4}]}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:02Z'}, {type: PodScheduled}]}}
      Pod/space-128/web-695cf84c6f-gctqw: {metadata: {name: web-695cf84c6f-gctqw, namespace: space-128, uid: 62d4d189-a3f5-41ef-a9e5-5fb593467c10, creationTimestamp: '2026-12-28T08:04:02Z', labels: {app: web, pod-template-hash: 695cf84c6f}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-695cf84c6f, uid: 867f0b54-f22e-4bac-8bee-4978a36a49a2, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: [{maxSkew: 2, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, minDomains: 4}]}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:02Z'}, {type: PodScheduled}]}}
      Pod/space-128/web-695cf84c6f-vjd2h: {metadata: {name: web-695cf84c6f-vjd2h, namespace: space-128, uid: a8a83af3-60b5-4992-8d07-1b85c3b074d9, creationTimestamp: '2026-12-28T08:04:02Z', labels: {app: web, pod-template-hash: 695cf84c6f}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-695cf84c6f, uid: 867f0b54-f22e-4bac-8bee-4978a36a49a2, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: [{maxSkew: 2, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, minDomains: 4}]}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:02Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-128: {metadata: {name: space-128, uid: 5da60ce4-cc74-418b-b3b3-a8807409bd8e, labels: {kubernetes.io/metadata.name: space-128}}}
      ServiceAccount/space-128/default: {metadata: {name: default, namespace: space-128}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-128/web: {metadata: {name: web, namespace: space-128, uid: a29d14e8-5309-4caa-b09f-68dc824e849a, resourceVersion: '14769', creationTimestamp: '2026-12-28T08:04:02Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 2, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, minDomains: 4}]}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-128/web-695cf84c6f: {metadata: {name: web-695cf84c6f, namespace: space-128, uid: 867f0b54-f22e-4bac-8bee-4978a36a49a2, resourceVersion: '14768', creationTimestamp: '2026-12-28T08:04:02Z', labels: {app: web, pod-template-hash: 695cf84c6f}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: a29d14e8-5309-4caa-b09f-68dc824e849a, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 695cf84c6f}}, template: {metadata: {labels: {app: web, pod-template-hash: 695cf84c6f}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 2, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, minDomains: 4}]}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  spread-over-other-pods:
  - command: scale deployment/web --replicas=1
    expected:
    - 'only 0 of 1 replicas can be scheduled for *: 1 node is ruled out by the spread over *; set whenUnsatisfiable: ScheduleAnyway [unschedulable]'
    policy: ''
    now: 1798445056.261
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-139
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-139, uid: 428857bb-b1a8-4f14-9bdb-df82ce61dd26, resourceVersion: '16034', creationTimestamp: '2026-12-28T08:04:15Z'}, spec: {replicas: 1}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-139, uid: 428857bb-b1a8-4f14-9bdb-df82ce61dd26, resourceVersion: '16034', creationTimestamp: '2026-12-28T08:04:15Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-139/db-7558fb8f5d-629zz: {metadata: {name: db-7558fb8f5d-629zz, namespace: space-139, uid: f66a301c-1d9c-4bd1-8f0a-1c9169e96649, creationTimestamp: '2026-12-28T08:04:15Z', labels: {app: db, pod-template-hash: 7558fb8f5d}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: db-7558fb8f5d, uid: bbaf5ad0-173d-4c29-a8d7-85b4d57890f3, controller: true}]}, spec: {containers: [{name: app}], nodeSelector: {topology.kubernetes.io/zone: zone-a}, serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:16Z'}, {type: PodScheduled}]}}
      Pod/space-139/db-7558fb8f5d-gx7rk: {metadata: {name: db-7558fb8f5d-gx7rk, namespace: space-139, uid: a7b96363-0d98-4816-b3e6-f66833a2af62, creationTimestamp: '2026-12-28T08:04:16Z', labels: {app: db, pod-template-hash: 7558fb8f5d}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: db-7558fb8f5d, uid: bbaf5ad0-173d-4c29-a8d7-85b4d57890f3, controller: true}]}, spec: {containers: [{name: app}], nodeSelector: {topology.kubernetes.io/zone: zone-a}, serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:16Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-139: {metadata: {name: space-139, uid: 5526ac64-34cf-4a0b-b94f-b8fc6f51e69f, labels: {kubernetes.io/metadata.name: space-139}}}
      ServiceAccount/space-139/default: {metadata: {name: default, namespace: space-139}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-139/db: {metadata: {name: db, namespace: space-139, uid: 9593e7d7-a41c-419c-aca2-d5a05a56ee23, resourceVersion: '16056', creationTimestamp: '2026-12-28T08:04:15Z'}, spec: {replicas: 2, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {topology.kubernetes.io/zone: zone-a}, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      Deployment/space-139/web: {metadata: {name: web, namespace: space-139, uid: 428857bb-b1a8-4f14-9bdb-df82ce61dd26, resourceVersion: '16034', creationTimestamp: '2026-12-28T08:04:15Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {topology.kubernetes.io/zone: zone-a}, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, nodeAffinityPolicy: Ignore}]}}}}
      ReplicaSet/space-139/db-7558fb8f5d: {metadata: {name: db-7558fb8f5d, namespace: space-139, uid: bbaf5ad0-173d-4c29-a8d7-85b4d57890f3, resourceVersion: '16055', creationTimestamp: '2026-12-28T08:04:15Z', labels: {app: db, pod-template-hash: 7558fb8f5d}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: db, uid: 9593e7d7-a41c-419c-aca2-d5a05a56ee23, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: db, pod-template-hash: 7558fb8f5d}}, template: {metadata: {labels: {app: db, pod-template-hash: 7558fb8f5d}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {topology.kubernetes.io/zone: zone-a}, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-139/web-5bccf6cc5f: {metadata: {name: web-5bccf6cc5f, namespace: space-139, uid: fb5325bb-e8da-4005-b4bc-80e8eaa1a433, resourceVersion: '16033', creationTimestamp: '2026-12-28T08:04:15Z', labels: {app: web, pod-template-hash: 5bccf6cc5f}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 428857bb-b1a8-4f14-9bdb-df82ce61dd26, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 5bccf6cc5f}}, template: {metadata: {labels: {app: web, pod-template-hash: 5bccf6cc5f}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {topology.kubernetes.io/zone: zone-a}, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, nodeAffinityPolicy: Ignore}]}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  spread-past-a-cordon:
  - command: scale deployment/web --replicas=9
    expected:
    - 'only 5 of 9 replicas can be scheduled for *: the spread over topology.kubernetes.io/zone (maxSkew 1) is held back by zone-c, where 1 node is cordoned; uncordon or * [unschedulable]'
    policy: ''
    now: 1798445038.882
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-125
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-125, uid: 89b005fa-e9db-4184-be71-5c271c29b134, resourceVersion: '14165', creationTimestamp: '2026-12-28T08:03:58Z'}, spec: {replicas: 9}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-125, uid: 89b005fa-e9db-4184-be71-5c271c29b134, resourceVersion: '14165', creationTimestamp: '2026-12-28T08:03:58Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-125/web-6bc744b58c-2gnwr: {metadata: {name: web-6bc744b58c-2gnwr, namespace: space-125, uid: 328e1cff-e04d-42e9-bf04-5819f162f39c, creationTimestamp: '2026-12-28T08:03:58Z', labels: {app: web, pod-template-hash: 6bc744b58c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6bc744b58c, uid: 7c0aba48-0262-4b2e-845c-6cdad2114099, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:58Z'}, {type: PodScheduled}]}}
      Pod/space-125/web-6bc744b58c-7n9hs: {metadata: {name: web-6bc744b58c-7n9hs, namespace: space-125, uid: 645dbd3b-14a9-4b64-a3c4-6cd6b796fbca, creationTimestamp: '2026-12-28T08:03:58Z', labels: {app: web, pod-template-hash: 6bc744b58c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6bc744b58c, uid: 7c0aba48-0262-4b2e-845c-6cdad2114099, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:58Z'}, {type: PodScheduled}]}}
      Pod/space-125/web-6bc744b58c-gsqrm: {metadata: {name: web-6bc744b58c-gsqrm, namespace: space-125, uid: 429c805e-59fe-40c8-bbe9-d55d888870c8, creationTimestamp: '2026-12-28T08:03:58Z', labels: {app: web, pod-template-hash: 6bc744b58c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6bc744b58c, uid: 7c0aba48-0262-4b2e-845c-6cdad2114099, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:58Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-125: {metadata: {name: space-125, uid: 38c17942-0807-4a90-b6c9-47725b17cf98, labels: {kubernetes.io/metadata.name: space-125}}}
      ServiceAccount/space-125/default: {metadata: {name: default, namespace: space-125}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-125/web: {metadata: {name: web, namespace: space-125, uid: 89b005fa-e9db-4184-be71-5c271c29b134, resourceVersion: '14165', creationTimestamp: '2026-12-28T08:03:58Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-125/web-6bc744b58c: {metadata: {name: web-6bc744b58c, namespace: space-125, uid: 7c0aba48-0262-4b2e-845c-6cdad2114099, resourceVersion: '14164', creationTimestamp: '2026-12-28T08:03:58Z', labels: {app: web, pod-template-hash: 6bc744b58c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 89b005fa-e9db-4184-be71-5c271c29b134, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 6bc744b58c}}, template: {metadata: {labels: {app: web, pod-template-hash: 6bc744b58c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  taint:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be scheduled for *: 3 nodes have the taint dedicated=db:NoSchedule; tolerate or remove the taint [unschedulable]'
    policy: ''
    now: 1798445047.798
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-132
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-132, uid: cae340f9-56cb-4cdf-b42b-46fc8bdf50b2, resourceVersion: '15383', creationTimestamp: '2026-12-28T08:04:07Z'}, spec: {replicas: 5}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-132, uid: cae340f9-56cb-4cdf-b42b-46fc8bdf50b2, resourceVersion: '15383', creationTimestamp: '2026-12-28T08:04:07Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-132/web-848b76d59c-g44w7: {metadata: {name: web-848b76d59c-g44w7, namespace: space-132, uid: fc4a6738-c3cf-4330-a237-8bba9b55997c, creationTimestamp: '2026-12-28T08:04:07Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 887eeafb-c537-4e7a-997a-ad2154fc2dc1, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:07Z'}, {type: PodScheduled}]}}
      Pod/space-132/web-848b76d59c-qlqg9: {metadata: {name: web-848b76d59c-qlqg9, namespace: space-132, uid: 2e4432f1-0896-4fe2-ac22-511060935989, creationTimestamp: '2026-12-28T08:04:07Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 887eeafb-c537-4e7a-997a-ad2154fc2dc1, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:07Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, spec: {taints: [{key: dedicated, value: db, effect: NoSchedule}]}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, spec: {taints: [{key: dedicated, value: db, effect: NoSchedule}]}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, spec: {taints: [{key: dedicated, value: db, effect: NoSchedule}]}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-132: {metadata: {name: space-132, uid: 33d617a0-656f-40ba-83ac-cf8a8a968647, labels: {kubernetes.io/metadata.name: space-132}}}
      ServiceAccount/space-132/default: {metadata: {name: default, namespace: space-132}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-132/web: {metadata: {name: web, namespace: space-132, uid: cae340f9-56cb-4cdf-b42b-46fc8bdf50b2, resourceVersion: '15383', creationTimestamp: '2026-12-28T08:04:07Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-132/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-132, uid: 887eeafb-c537-4e7a-997a-ad2154fc2dc1, resourceVersion: '15382', creationTimestamp: '2026-12-28T08:04:07Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: cae340f9-56cb-4cdf-b42b-46fc8bdf50b2, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  two-spreads-hold-each-other:
  - command: scale deployment/web --replicas=9
    expected:
    - 'only 4 of 9 replicas can be scheduled for *: * conflicts with the pod''s other rules *ScheduleAnyway [unschedulable]'
    policy: ''
    now: 1798445044.177
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-129
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-129, uid: ad145b00-4db8-4b68-bd0d-eb4d1b1dcbc2, resourceVersion: '14880', creationTimestamp: '2026-12-28T08:04:03Z'}, spec: {replicas: 9}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-129, uid: ad145b00-4db8-4b68-bd0d-eb4d1b1dcbc2, resourceVersion: '14880', creationTimestamp: '2026-12-28T08:04:03Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-4: {metadata: {name: node-4, labels: {kubernetes.io/hostname: node-4, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-5: {metadata: {name: node-5, labels: {kubernetes.io/hostname: node-5, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-129: {metadata: {name: space-129, uid: 258b3de0-c23f-4969-9e20-c6f41f36bfb3, labels: {kubernetes.io/metadata.name: space-129}}}
      ServiceAccount/space-129/default: {metadata: {name: default, namespace: space-129}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-129/web: {metadata: {name: web, namespace: space-129, uid: ad145b00-4db8-4b68-bd0d-eb4d1b1dcbc2, resourceVersion: '14880', creationTimestamp: '2026-12-28T08:04:03Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}, {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}}}
      ReplicaSet/space-129/web-8444db866d: {metadata: {name: web-8444db866d, namespace: space-129, uid: b7a67154-734a-4b19-9bce-9fdfdd9b354d, resourceVersion: '14879', creationTimestamp: '2026-12-28T08:04:03Z', labels: {app: web, pod-template-hash: 8444db866d}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ad145b00-4db8-4b68-bd0d-eb4d1b1dcbc2, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 8444db866d}}, template: {metadata: {labels: {app: web, pod-template-hash: 8444db866d}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}, {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  volume-out-of-reach:
  - command: scale deployment/web --replicas=1
    expected:
    - 'only 0 of 1 replicas can be scheduled for *: 3 nodes cannot reach the volume of claim "data"; add a node that can [unschedulable]'
    policy: ''
    now: 1798445055.56
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-138
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-138, uid: 29a75dfa-9270-484a-8d43-043246ff2996, resourceVersion: '15964', creationTimestamp: '2026-12-28T08:04:14Z'}, spec: {replicas: 1}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-138, uid: 29a75dfa-9270-484a-8d43-043246ff2996, resourceVersion: '15964', creationTimestamp: '2026-12-28T08:04:14Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-138: {metadata: {name: space-138, uid: ecc8df30-1bd2-46fd-a1ba-42260811fca4, labels: {kubernetes.io/metadata.name: space-138}}}
      ServiceAccount/space-138/default: {metadata: {name: default, namespace: space-138}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-138/web: {metadata: {name: web, namespace: space-138, uid: 29a75dfa-9270-484a-8d43-043246ff2996, resourceVersion: '15964', creationTimestamp: '2026-12-28T08:04:14Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-138/web-6d84df5b9: {metadata: {name: web-6d84df5b9, namespace: space-138, uid: 9c105dca-9b9c-4e6e-af17-16df38770f6c, resourceVersion: '15963', creationTimestamp: '2026-12-28T08:04:14Z', labels: {app: web, pod-template-hash: 6d84df5b9}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 29a75dfa-9270-484a-8d43-043246ff2996, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 6d84df5b9}}, template: {metadata: {labels: {app: web, pod-template-hash: 6d84df5b9}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      PersistentVolumeClaim/space-138/data: {metadata: {name: data, namespace: space-138}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk, storageClassName: disk}}
      PersistentVolume/disk: {metadata: {name: disk}, spec: {csi: {driver: disk.example.com}, storageClassName: disk, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-d]}]}]}}}, status: {phase: Bound}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
