digest: 6d83f66d5572e6e9
cases:
  only:
  - command: scale deployment/web --replicas=6
    expected:
    - only 4 of 6 replicas * [quota-exceeded]
    policy: ''
    now: 1798517078.721
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-165
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-165, uid: fa490032-53dd-47da-b9fb-f1ef010a5f61, resourceVersion: '28403', creationTimestamp: '2026-12-29T04:04:38Z'}, spec: {replicas: 6}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-165, uid: fa490032-53dd-47da-b9fb-f1ef010a5f61, resourceVersion: '28403', creationTimestamp: '2026-12-29T04:04:38Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-165/web-848b76d59c-hnmww: {metadata: {name: web-848b76d59c-hnmww, namespace: space-165, uid: 7a53dd3c-43c2-4e28-8cad-87961bb11843, creationTimestamp: '2026-12-29T04:04:38Z', labels: {app: web, mutated: 'yes', pod-template-hash: 848b76d59c}, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container mesh'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 617c0c31-8314-4777-90b2-7b9665babdb1, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 200m}}}, {name: mesh, resources: {requests: {cpu: 200m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:04:38Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-165: {metadata: {name: space-165, uid: 367ed4b3-f693-4b20-9a22-dde8e078e8e8, labels: {kubernetes.io/metadata.name: space-165}}}
      ResourceQuota/space-165/q: {metadata: {name: q, namespace: space-165, uid: 2ec5b515-2417-4816-8cd9-50016225c6cc}, spec: {hard: {requests.cpu: '1'}}}
      LimitRange/space-165/limits: {metadata: {name: limits, namespace: space-165, uid: 224cd122-03ad-44ac-8f69-db5d14109f48, managedFields: [{time: '2026-12-29T04:04:38Z'}]}, spec: {limits: [{type: Container, defaultRequest: {cpu: 100m}}]}}
      ServiceAccount/space-165/default: {metadata: {name: default, namespace: space-165}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      MutatingWebhookConfiguration/other: {metadata: {name: other, managedFields: [{time: '2026-12-29T04:04:38Z'}]}, webhooks: [{name: other.example.com, rules: [{operations: [CREATE], apiGroups: [''], resources: [pods]}]}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-165/web: {metadata: {name: web, namespace: space-165, uid: fa490032-53dd-47da-b9fb-f1ef010a5f61, resourceVersion: '28403', creationTimestamp: '2026-12-29T04:04:38Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-165/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-165, uid: 617c0c31-8314-4777-90b2-7b9665babdb1, resourceVersion: '28402', creationTimestamp: '2026-12-29T04:04:38Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: fa490032-53dd-47da-b9fb-f1ef010a5f61, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
