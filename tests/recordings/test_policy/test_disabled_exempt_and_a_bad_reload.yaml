digest: 42f8edaabba84db6
cases:
  only:
  - command: scale deployment/web --replicas=4
    expected: []
    policy: 'mode: disabled'
    now: 1798517472.394
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-234
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32144', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32144', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-234/web-848b76d59c-d5ljb: {metadata: {name: web-848b76d59c-d5ljb, namespace: space-234, uid: 2c36fc19-08d8-447b-b30c-98246ea749b2, creationTimestamp: '2026-12-29T04:11:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 99e7505c-5de8-4633-98c2-113d618f20ab, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:11Z'}, {type: PodScheduled}]}}
      Pod/space-234/web-848b76d59c-shfjc: {metadata: {name: web-848b76d59c-shfjc, namespace: space-234, uid: 3ca7eec1-cceb-4e08-99f2-cc51aeed7000, creationTimestamp: '2026-12-29T04:11:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 99e7505c-5de8-4633-98c2-113d618f20ab, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:11Z'}, {type: PodScheduled}]}}
      Pod/space-234/web-848b76d59c-zhgjb: {metadata: {name: web-848b76d59c-zhgjb, namespace: space-234, uid: 335f0976-74c8-4ade-bcdd-6dc61c649319, creationTimestamp: '2026-12-29T04:11:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 99e7505c-5de8-4633-98c2-113d618f20ab, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:11Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-234: {metadata: {name: space-234, uid: 24673794-bde1-4cfe-ac7d-43626a384ca1, labels: {kubernetes.io/metadata.name: space-234}}}
      ResourceQuota/space-234/q: {metadata: {name: q, namespace: space-234, uid: 24d2dc9c-ac1e-4d26-ab0e-6a0bb343277c}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-234/default: {metadata: {name: default, namespace: space-234}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-234/web: {metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32144', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-234/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-234, uid: 99e7505c-5de8-4633-98c2-113d618f20ab, resourceVersion: '32143', creationTimestamp: '2026-12-29T04:11:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected: []
    policy: 'exempt: {users: [admin]}'
    now: 1798517472.876
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-234
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32153', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32153', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-234/web: {metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32153', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Available}, {type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:12Z', reason: FailedCreate, message: 'pods "web-848b76d59c-6zccd" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
      ReplicaSet/space-234/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-234, uid: 99e7505c-5de8-4633-98c2-113d618f20ab, resourceVersion: '32150', creationTimestamp: '2026-12-29T04:11:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:12Z', reason: FailedCreate, message: 'pods "web-848b76d59c-6zccd" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  - command: scale deployment/web --replicas=6
    expected: []
    policy: 'exempt: {groups: [''system:mas*'']}'
    now: 1798517473.401
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-234
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32165', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32165', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-234/web: {metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32165', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:12Z', reason: FailedCreate, message: 'pods "web-848b76d59c-6zccd" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}, {type: Available}]}}
      ReplicaSet/space-234/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-234, uid: 99e7505c-5de8-4633-98c2-113d618f20ab, resourceVersion: '32162', creationTimestamp: '2026-12-29T04:11:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:12Z', reason: FailedCreate, message: 'pods "web-848b76d59c-6zccd" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  - command: scale deployment/web --replicas=7
    expected: []
    policy: 'exempt: {groups: [''system:mas*'']}'
    now: 1798517473.905
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-234
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32172', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 7}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32172', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-234/web: {metadata: {name: web, namespace: space-234, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, resourceVersion: '32172', creationTimestamp: '2026-12-29T04:11:11Z'}, spec: {replicas: 6, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:12Z', reason: FailedCreate, message: 'pods "web-848b76d59c-6zccd" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}, {type: Available}]}}
      ReplicaSet/space-234/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-234, uid: 99e7505c-5de8-4633-98c2-113d618f20ab, resourceVersion: '32173', creationTimestamp: '2026-12-29T04:11:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '6', deployment.kubernetes.io/max-replicas: '8', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 1a94895d-02af-471a-9077-c9b66e1b3fd6, controller: true}]}, spec: {replicas: 6, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:12Z', reason: FailedCreate, message: 'pods "web-848b76d59c-6zccd" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
