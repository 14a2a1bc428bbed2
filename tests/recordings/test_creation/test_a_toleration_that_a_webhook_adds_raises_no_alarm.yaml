digest: 3bee9ff9ecfc55bf
cases:
  only:
  - command: scale deployment/web --replicas=5
    expected: []
    policy: ''
    now: 1798445024.748
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-112
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-112, uid: a7fdb641-2d81-43e7-8408-dadd19d0cdbb, resourceVersion: '12670', creationTimestamp: '2026-12-28T08:03:44Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-112, uid: a7fdb641-2d81-43e7-8408-dadd19d0cdbb, resourceVersion: '12670', creationTimestamp: '2026-12-28T08:03:44Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-112/web-57dcdb4797-9x4h2: {metadata: {name: web-57dcdb4797-9x4h2, namespace: space-112, uid: d1513a99-dd30-402e-9029-4bd680ad9e85, creationTimestamp: '2026-12-28T08:03:44Z', labels: {app: web, mutated: 'yes', pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: 12e6da9c-2f5c-451f-a43e-e03b7289a8ad, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, nodeName: spot, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}, {key: spot, operator: Exists}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:44Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/spot: {metadata: {name: spot, labels: {kubernetes.io/hostname: spot, kubernetes.io/os: linux}}, spec: {taints: [{key: spot, effect: NoSchedule}]}, status: {allocatable: {cpu: '8', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-112: {metadata: {name: space-112, uid: 3c093ea5-4f1b-4651-998d-ad06b38e7769, labels: {kubernetes.io/metadata.name: space-112}}}
      ServiceAccount/space-112/default: {metadata: {name: default, namespace: space-112}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      MutatingWebhookConfiguration/other: {metadata: {name: other, managedFields: [{time: '2026-12-28T08:03:44Z'}]}, webhooks: [{name: other.example.com, rules: [{operations: [CREATE], apiGroups: [''], resources: [pods]}]}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-112/web: {metadata: {name: web, namespace: space-112, uid: a7fdb641-2d81-43e7-8408-dadd19d0cdbb, resourceVersion: '12670', creationTimestamp: '2026-12-28T08:03:44Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-112/web-57dcdb4797: {metadata: {name: web-57dcdb4797, namespace: space-112, uid: 12e6da9c-2f5c-451f-a43e-e03b7289a8ad, resourceVersion: '12669', creationTimestamp: '2026-12-28T08:03:44Z', labels: {app: web, pod-template-hash: 57dcdb4797}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: a7fdb641-2d81-43e7-8408-dadd19d0cdbb, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 57dcdb4797}}, template: {metadata: {labels: {app: web, pod-template-hash: 57dcdb4797}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
