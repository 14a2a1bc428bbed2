digest: c9668cd856f30add
cases:
  only:
  - command: scale deployment/web --replicas=5
    expected: []
    policy: ''
    now: 1798445150.937
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-192
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25440', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 5}, status: {replicas: 6, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25440', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 6}, status: {replicas: 6, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-192/web-848b76d59c-2d66v: {metadata: {name: web-848b76d59c-2d66v, namespace: space-192, uid: d7da4495-3905-44ec-a63c-59426d3876f0, creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:05:50Z'}, {type: PodScheduled}]}}
      Pod/space-192/web-848b76d59c-6lsjr: {metadata: {name: web-848b76d59c-6lsjr, namespace: space-192, uid: 76b70523-7399-4e50-8193-f0ff3fa3d547, creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:05:50Z'}, {type: PodScheduled}]}}
      Pod/space-192/web-848b76d59c-cv2l5: {metadata: {name: web-848b76d59c-cv2l5, namespace: space-192, uid: 2b8f6f06-4cdf-4057-b30b-d575bc4f3056, creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:05:50Z'}, {type: PodScheduled}]}}
      Pod/space-192/web-848b76d59c-rdhcz: {metadata: {name: web-848b76d59c-rdhcz, namespace: space-192, uid: c17642bd-42b9-4eef-afc8-6901550f30ce, creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:05:50Z'}, {type: PodScheduled}]}}
      Pod/space-192/web-848b76d59c-tb225: {metadata: {name: web-848b76d59c-tb225, namespace: space-192, uid: 0705bab5-46c6-4feb-b008-f1a855393ddc, creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:05:50Z'}, {type: PodScheduled}]}}
      Pod/space-192/web-848b76d59c-xpj92: {metadata: {name: web-848b76d59c-xpj92, namespace: space-192, uid: a460073c-9609-4dee-9a43-d27fef5f2995, creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:05:50Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-192: {metadata: {name: space-192, uid: 8681eacb-d86e-441b-95e8-193285546e17, labels: {kubernetes.io/metadata.name: space-192}}}
      ServiceAccount/space-192/default: {metadata: {name: default, namespace: space-192}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-192/web: {metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25440', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 6, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 6, availableReplicas: 6}}
      ReplicaSet/space-192/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-192, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, resourceVersion: '25439', creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '6', deployment.kubernetes.io/max-replicas: '8', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, controller: true}]}, spec: {replicas: 6, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 6, availableReplicas: 6}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=4
    expected: []
    policy: ''
    now: 1798445151.161
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-192
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25454', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 4}, status: {replicas: 5, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25454', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 5}, status: {replicas: 5, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-192/web: {metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25454', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      ReplicaSet/space-192/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-192, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, resourceVersion: '25451', creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      Pod/space-192/web-848b76d59c-2d66v: null
  - command: scale deployment/web --replicas=3
    expected: []
    policy: ''
    now: 1798445151.389
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-192
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25466', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 3}, status: {replicas: 4, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25466', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 4}, status: {replicas: 4, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-192/web: {metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25466', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 4, availableReplicas: 4}}
      ReplicaSet/space-192/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-192, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, resourceVersion: '25464', creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 4, availableReplicas: 4}}
      Pod/space-192/web-848b76d59c-rdhcz: null
  - command: scale deployment/web --replicas=2
    expected: []
    policy: ''
    now: 1798445151.626
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-192
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25477', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 2}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25477', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-192/web: {metadata: {name: web, namespace: space-192, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, resourceVersion: '25477', creationTimestamp: '2026-12-28T08:05:50Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-192/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-192, uid: 1f7ba493-cacd-4d35-9c58-f1604c6da29d, resourceVersion: '25475', creationTimestamp: '2026-12-28T08:05:50Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 3ae4d9c9-4a57-4d78-84c6-dc2442f9199f, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      Pod/space-192/web-848b76d59c-6lsjr: null
