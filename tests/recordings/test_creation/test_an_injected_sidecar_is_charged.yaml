digest: 87b0768a338dd290
cases:
  only:
  - command: scale deployment/web --replicas=6
    expected:
    - only 4 of 6 replicas *; raise it to 1500m [quota-exceeded]
    policy: ''
    now: 1798517077.087
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-164
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-164, uid: a16253bd-03f5-40b2-a1f5-67c3e3eabeed, resourceVersion: '28299', creationTimestamp: '2026-12-29T04:04:36Z'}, spec: {replicas: 6}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-164, uid: a16253bd-03f5-40b2-a1f5-67c3e3eabeed, resourceVersion: '28299', creationTimestamp: '2026-12-29T04:04:36Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-164/web-7645995896-tx4sb: {metadata: {name: web-7645995896-tx4sb, namespace: space-164, uid: c28f6aa9-751a-4cdc-82f4-46bce0c55911, creationTimestamp: '2026-12-29T04:04:36Z', labels: {app: web, mutated: 'yes', pod-template-hash: '7645995896'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7645995896, uid: 57f65dfb-a523-4dd0-ae66-42d9288678db, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}, {name: mesh, resources: {requests: {cpu: 150m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:04:36Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-164: {metadata: {name: space-164, uid: 46b42905-6e2c-4ae8-8ad0-184f59952e19, labels: {kubernetes.io/metadata.name: space-164}}}
      ResourceQuota/space-164/q: {metadata: {name: q, namespace: space-164, uid: 398acbb7-b5c7-4b70-bf2f-c3cc9166d9fc}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-164/default: {metadata: {name: default, namespace: space-164}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      MutatingWebhookConfiguration/other: {metadata: {name: other, managedFields: [{time: '2026-12-29T04:04:36Z'}]}, webhooks: [{name: other.example.com, rules: [{operations: [CREATE], apiGroups: [''], resources: [pods]}]}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-164/web: {metadata: {name: web, namespace: space-164, uid: a16253bd-03f5-40b2-a1f5-67c3e3eabeed, resourceVersion: '28299', creationTimestamp: '2026-12-29T04:04:36Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-164/web-7645995896: {metadata: {name: web-7645995896, namespace: space-164, uid: 57f65dfb-a523-4dd0-ae66-42d9288678db, resourceVersion: '28298', creationTimestamp: '2026-12-29T04:04:36Z', labels: {app: web, pod-template-hash: '7645995896'}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: a16253bd-03f5-40b2-a1f5-67c3e3eabeed, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: '7645995896'}}, template: {metadata: {labels: {app: web, pod-template-hash: '7645995896'}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
