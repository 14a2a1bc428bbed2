digest: ce00e10cb8354836
cases:
  only:
  - command: scale widget/web --replicas=5
    expected:
    - 'only 3 of 5 replicas can be created for Widget "web": ResourceQuota "q" * [quota-exceeded]'
    policy: ''
    now: 1798876507.907
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: example.com, version: v1, resource: widgets}
      subResource: scale
      name: web
      namespace: space-11
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-11, uid: 4d32d0bb-cc97-4c79-aea9-2c66eefb9d75, resourceVersion: '870', creationTimestamp: '2027-01-02T07:55:06Z'}, spec: {replicas: 5}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-11, uid: 4d32d0bb-cc97-4c79-aea9-2c66eefb9d75, resourceVersion: '870', creationTimestamp: '2027-01-02T07:55:06Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-11/web-0: {metadata: {name: web-0, namespace: space-11, uid: 0c7f41eb-2fda-49f7-8850-6406b6047308, creationTimestamp: '2027-01-02T07:55:07Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: 4d32d0bb-cc97-4c79-aea9-2c66eefb9d75, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:55:07Z'}, {type: PodScheduled}]}}
      Pod/space-11/web-1: {metadata: {name: web-1, namespace: space-11, uid: f79a1740-e9d8-480b-8cce-65810f7aaf90, creationTimestamp: '2027-01-02T07:55:07Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: 4d32d0bb-cc97-4c79-aea9-2c66eefb9d75, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 900m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:55:07Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-11: {metadata: {name: space-11, uid: 76b7261f-51e0-4705-bbad-592061658e9d, labels: {kubernetes.io/metadata.name: space-11}, managedFields: [{time: '2027-01-02T07:55:06Z'}]}}
      ResourceQuota/space-11/q: {metadata: {name: q, namespace: space-11, uid: 62aac391-d3ed-40d0-a413-37f7b9ce4e42}, spec: {hard: {requests.cpu: '2'}}}
      ServiceAccount/space-11/default: {metadata: {name: default, namespace: space-11}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T07:54:53Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T07:54:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: scales.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-02T07:54:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: scales.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
