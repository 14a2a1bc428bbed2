digest: f6ba43a45cbedcbc
cases:
  only:
  - command: scale deployment/web --replicas=4
    expected: []
    policy: 'overrides: [{namespaceSelector: {matchLabels: {nodes: elastic}}, nodeAutoscaler: true}]'
    now: 1798517482.299
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-238
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-238, uid: b8ba1b58-b1de-4936-bebb-8537967b43f7, resourceVersion: '32447', creationTimestamp: '2026-12-29T04:11:21Z'}, spec: {replicas: 4}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-238, uid: b8ba1b58-b1de-4936-bebb-8537967b43f7, resourceVersion: '32447', creationTimestamp: '2026-12-29T04:11:21Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-238/web-57dcdb4797-25cbm: {metadata: {name: web-57dcdb4797-25cbm, namespace: space-238, uid: e83bb184-6e5b-462f-8f80-914ce208f77f, creationTimestamp: '2026-12-29T04:11:21Z', labels: {app: web, pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: 98f6364c-28d7-48e0-87e6-430aee13b8a7, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:21Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-238: {metadata: {name: space-238, uid: e2c1b847-7ef1-40f5-9bdf-d37fd503fdad, labels: {kubernetes.io/metadata.name: space-238, nodes: elastic}}}
      ServiceAccount/space-238/default: {metadata: {name: default, namespace: space-238}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-238/web: {metadata: {name: web, namespace: space-238, uid: b8ba1b58-b1de-4936-bebb-8537967b43f7, resourceVersion: '32447', creationTimestamp: '2026-12-29T04:11:21Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-238/web-57dcdb4797: {metadata: {name: web-57dcdb4797, namespace: space-238, uid: 98f6364c-28d7-48e0-87e6-430aee13b8a7, resourceVersion: '32446', creationTimestamp: '2026-12-29T04:11:21Z', labels: {app: web, pod-template-hash: 57dcdb4797}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: b8ba1b58-b1de-4936-bebb-8537967b43f7, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 57dcdb4797}}, template: {metadata: {labels: {app: web, pod-template-hash: 57dcdb4797}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected:
    - only 3 of 5 * [unschedulable]
    policy: 'nodeAutoscaler: false'
    now: 1798517482.825
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-238
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-238, uid: b8ba1b58-b1de-4936-bebb-8537967b43f7, resourceVersion: '32473', creationTimestamp: '2026-12-29T04:11:21Z'}, spec: {replicas: 5}, status: {replicas: 4, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-238, uid: b8ba1b58-b1de-4936-bebb-8537967b43f7, resourceVersion: '32473', creationTimestamp: '2026-12-29T04:11:21Z'}, spec: {replicas: 4}, status: {replicas: 4, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-238/web-57dcdb4797-9ndzl: {metadata: {name: web-57dcdb4797-9ndzl, namespace: space-238, uid: 9e5f9cc1-d3ec-4401-9a58-c11f44adc00a, creationTimestamp: '2026-12-29T04:11:22Z', labels: {app: web, pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: 98f6364c-28d7-48e0-87e6-430aee13b8a7, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:22Z'}, {type: PodScheduled}]}}
      Pod/space-238/web-57dcdb4797-lt4pc: {metadata: {name: web-57dcdb4797-lt4pc, namespace: space-238, uid: 4c3b2139-1ec0-4a93-b020-c6e0bdc1f1f1, creationTimestamp: '2026-12-29T04:11:22Z', labels: {app: web, pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: 98f6364c-28d7-48e0-87e6-430aee13b8a7, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {conditions: [{type: PodScheduled, status: 'False', message: '0/3 nodes are available: 3 Insufficient cpu. no new claims to deallocate, preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'}]}}
      Pod/space-238/web-57dcdb4797-s8kcc: {metadata: {name: web-57dcdb4797-s8kcc, namespace: space-238, uid: ee9c43c8-cbdb-4880-b4b8-15081876b07b, creationTimestamp: '2026-12-29T04:11:22Z', labels: {app: web, pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: 98f6364c-28d7-48e0-87e6-430aee13b8a7, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:11:22Z'}, {type: PodScheduled}]}}
      Node/added: {metadata: {name: added, labels: {karpenter.sh/nodepool: default, kubernetes.io/hostname: added, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '0', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Deployment/space-238/web: {metadata: {name: web, namespace: space-238, uid: b8ba1b58-b1de-4936-bebb-8537967b43f7, resourceVersion: '32473', creationTimestamp: '2026-12-29T04:11:21Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 4, availableReplicas: 3}}
      ReplicaSet/space-238/web-57dcdb4797: {metadata: {name: web-57dcdb4797, namespace: space-238, uid: 98f6364c-28d7-48e0-87e6-430aee13b8a7, resourceVersion: '32472', creationTimestamp: '2026-12-29T04:11:21Z', labels: {app: web, pod-template-hash: 57dcdb4797}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: b8ba1b58-b1de-4936-bebb-8537967b43f7, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 57dcdb4797}}, template: {metadata: {labels: {app: web, pod-template-hash: 57dcdb4797}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 4, availableReplicas: 3}}
