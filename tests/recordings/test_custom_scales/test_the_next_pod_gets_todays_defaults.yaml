digest: c069cf9d43425ab7
cases:
  only:
  - command: scale widget/web --replicas=3
    expected: []
    policy: ''
    now: 1798879258.653
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: example.com, version: v1, resource: widgets}
      subResource: scale
      name: web
      namespace: space-1
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-1, uid: ec751a83-8dd2-4ebb-8e69-dd1ab180ceb3, resourceVersion: '286', creationTimestamp: '2027-01-02T08:40:58Z'}, spec: {replicas: 3}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-1, uid: ec751a83-8dd2-4ebb-8e69-dd1ab180ceb3, resourceVersion: '286', creationTimestamp: '2027-01-02T08:40:58Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-1/web-6mnkp: {metadata: {name: web-6mnkp, namespace: space-1, uid: 530b8d8b-b561-42d9-8b18-c0a3be5b82fe, creationTimestamp: '2027-01-02T08:40:58Z', labels: {app: web}, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container app; cpu limit for container app'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 7fffebcc-bbcb-4076-9fca-5a07e69e62d6, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {cpu: '1'}, requests: {cpu: '1'}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T08:40:58Z'}, {type: PodScheduled}]}}
      Pod/space-1/web-9v2c6: {metadata: {name: web-9v2c6, namespace: space-1, uid: dd59428c-3cc9-44ba-a73a-01dd2c0cd506, creationTimestamp: '2027-01-02T08:40:58Z', labels: {app: web}, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container app; cpu limit for container app'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 7fffebcc-bbcb-4076-9fca-5a07e69e62d6, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {cpu: '1'}, requests: {cpu: '1'}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T08:40:58Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-1: {metadata: {name: space-1, uid: ef343513-cb1a-497d-ac4e-62a956feda7d, labels: {kubernetes.io/metadata.name: space-1}, managedFields: [{time: '2027-01-02T08:40:57Z'}]}}
      LimitRange/space-1/limits: {metadata: {name: limits, namespace: space-1, uid: 5c748e58-9b0b-4764-ad03-9c3577f217c8, managedFields: [{time: '2027-01-02T08:40:58Z'}]}, spec: {limits: [{type: Container, max: {cpu: 500m}, default: {cpu: 500m}, defaultRequest: {cpu: 500m}}]}}
      ServiceAccount/space-1/default: {metadata: {name: default, namespace: space-1}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T08:40:57Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T08:40:57Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: custom.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-02T08:40:57Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: custom.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ReplicaSet/space-1/web: {metadata: {name: web, namespace: space-1, uid: 7fffebcc-bbcb-4076-9fca-5a07e69e62d6, resourceVersion: '301', creationTimestamp: '2027-01-02T08:40:58Z', ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: ec751a83-8dd2-4ebb-8e69-dd1ab180ceb3, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
