digest: 111ebed245961a3c
cases:
  deployment/web:
  - command: scale deployment/web --replicas=4
    expected: []
    policy: ''
    now: 1798517475.6
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-235
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-235, uid: 602cb20a-6bb1-4495-b82f-94174010e80a, resourceVersion: '32249', creationTimestamp: '2026-12-29T04:11:14Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-235, uid: 602cb20a-6bb1-4495-b82f-94174010e80a, resourceVersion: '32249', creationTimestamp: '2026-12-29T04:11:14Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-235/web-848b76d59c-6hzbp: {metadata: {name: web-848b76d59c-6hzbp, namespace: space-235, uid: e9384862-e529-4a7f-a27e-7ce6cdbaaef7, creationTimestamp: '2026-12-29T04:11:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: c7d6f7b7-231a-4eb6-a2a7-71b7ea572e5e, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:14Z'}, {type: PodScheduled}]}}
      Pod/space-235/web-848b76d59c-k52cd: {metadata: {name: web-848b76d59c-k52cd, namespace: space-235, uid: 9f668e9e-dee1-4f42-beae-a061697085e2, creationTimestamp: '2026-12-29T04:11:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: c7d6f7b7-231a-4eb6-a2a7-71b7ea572e5e, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:14Z'}, {type: PodScheduled}]}}
      Pod/space-235/web-848b76d59c-mnmtm: {metadata: {name: web-848b76d59c-mnmtm, namespace: space-235, uid: 8a8205a7-306c-40c4-a291-ab264e55ada8, creationTimestamp: '2026-12-29T04:11:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: c7d6f7b7-231a-4eb6-a2a7-71b7ea572e5e, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:14Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-235: {metadata: {name: space-235, uid: fe5ce06d-0a1c-44f8-b2bc-2e2bfc0dad0b, labels: {kubernetes.io/metadata.name: space-235}}}
      ResourceQuota/space-235/q: {metadata: {name: q, namespace: space-235, uid: 057a75d6-c361-4f17-b08e-eafcb553d25a}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-235/default: {metadata: {name: default, namespace: space-235}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-235/web: {metadata: {name: web, namespace: space-235, uid: 602cb20a-6bb1-4495-b82f-94174010e80a, resourceVersion: '32249', creationTimestamp: '2026-12-29T04:11:14Z', annotations: {shortfall/ignore: 'unschedulable, quota-exceeded'}}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-235/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-235, uid: c7d6f7b7-231a-4eb6-a2a7-71b7ea572e5e, resourceVersion: '32248', creationTimestamp: '2026-12-29T04:11:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1', shortfall/ignore: 'unschedulable, quota-exceeded'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 602cb20a-6bb1-4495-b82f-94174010e80a, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected: []
    policy: '{mode: deny, allowIgnore: true}'
    now: 1798517477.043
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-235
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-235, uid: 602cb20a-6bb1-4495-b82f-94174010e80a, resourceVersion: '32256', creationTimestamp: '2026-12-29T04:11:14Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-235, uid: 602cb20a-6bb1-4495-b82f-94174010e80a, resourceVersion: '32256', creationTimestamp: '2026-12-29T04:11:14Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-235/web: {metadata: {name: web, namespace: space-235, uid: 602cb20a-6bb1-4495-b82f-94174010e80a, resourceVersion: '32256', creationTimestamp: '2026-12-29T04:11:14Z', annotations: {shortfall/ignore: 'unschedulable, quota-exceeded'}}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Available}, {type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:15Z', reason: FailedCreate, message: 'pods "web-848b76d59c-69kn5" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
      ReplicaSet/space-235/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-235, uid: c7d6f7b7-231a-4eb6-a2a7-71b7ea572e5e, resourceVersion: '32254', creationTimestamp: '2026-12-29T04:11:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1', shortfall/ignore: 'unschedulable, quota-exceeded'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 602cb20a-6bb1-4495-b82f-94174010e80a, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:15Z', reason: FailedCreate, message: 'pods "web-848b76d59c-69kn5" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  namespace/{}:
  - command: scale deployment/web --replicas=4
    expected: []
    policy: ''
    now: 1798517478.241
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-236
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-236, uid: 49715378-79ec-4a9c-a318-9b19a9c5ff40, resourceVersion: '32332', creationTimestamp: '2026-12-29T04:11:17Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-236, uid: 49715378-79ec-4a9c-a318-9b19a9c5ff40, resourceVersion: '32332', creationTimestamp: '2026-12-29T04:11:17Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-236/web-848b76d59c-4tj4l: {metadata: {name: web-848b76d59c-4tj4l, namespace: space-236, uid: f4a8c253-8ed3-4766-8dc6-f00df7e7da10, creationTimestamp: '2026-12-29T04:11:17Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 87ab779f-6594-455c-9783-c98e9f3c657d, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:17Z'}, {type: PodScheduled}]}}
      Pod/space-236/web-848b76d59c-fqlqf: {metadata: {name: web-848b76d59c-fqlqf, namespace: space-236, uid: f60f2193-38e9-433d-9f60-6d70cc7bbd13, creationTimestamp: '2026-12-29T04:11:17Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 87ab779f-6594-455c-9783-c98e9f3c657d, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:17Z'}, {type: PodScheduled}]}}
      Pod/space-236/web-848b76d59c-kt8fr: {metadata: {name: web-848b76d59c-kt8fr, namespace: space-236, uid: db99df8c-2ad6-4f48-ad3b-323873579815, creationTimestamp: '2026-12-29T04:11:17Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 87ab779f-6594-455c-9783-c98e9f3c657d, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:17Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-236: {metadata: {name: space-236, uid: 145d8ba3-135f-45fc-9aa5-88684f46ebce, labels: {kubernetes.io/metadata.name: space-236}, annotations: {shortfall/ignore: 'unschedulable, quota-exceeded'}}}
      ResourceQuota/space-236/q: {metadata: {name: q, namespace: space-236, uid: c6929077-fb22-46f4-bb2c-363a4c2f9214}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-236/default: {metadata: {name: default, namespace: space-236}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-236/web: {metadata: {name: web, namespace: space-236, uid: 49715378-79ec-4a9c-a318-9b19a9c5ff40, resourceVersion: '32332', creationTimestamp: '2026-12-29T04:11:17Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-236/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-236, uid: 87ab779f-6594-455c-9783-c98e9f3c657d, resourceVersion: '32331', creationTimestamp: '2026-12-29T04:11:17Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 49715378-79ec-4a9c-a318-9b19a9c5ff40, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected: []
    policy: '{mode: deny, allowIgnore: true}'
    now: 1798517479.332
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-236
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-236, uid: 49715378-79ec-4a9c-a318-9b19a9c5ff40, resourceVersion: '32341', creationTimestamp: '2026-12-29T04:11:17Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-236, uid: 49715378-79ec-4a9c-a318-9b19a9c5ff40, resourceVersion: '32341', creationTimestamp: '2026-12-29T04:11:17Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-236/web: {metadata: {name: web, namespace: space-236, uid: 49715378-79ec-4a9c-a318-9b19a9c5ff40, resourceVersion: '32341', creationTimestamp: '2026-12-29T04:11:17Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Available}, {type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:18Z', reason: FailedCreate, message: 'pods "web-848b76d59c-tglfh" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
      ReplicaSet/space-236/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-236, uid: 87ab779f-6594-455c-9783-c98e9f3c657d, resourceVersion: '32343', creationTimestamp: '2026-12-29T04:11:17Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 49715378-79ec-4a9c-a318-9b19a9c5ff40, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-29T04:11:18Z', reason: FailedCreate, message: 'pods "web-848b76d59c-72dmb" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
