digest: d84b9d5bf93dd311
cases:
  only:
  - command: scale widget/web --replicas=3
    expected: []
    policy: ''
    now: 1798876541.27
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: example.com, version: v1, resource: widgets}
      subResource: scale
      name: web
      namespace: space-1
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-1, uid: a86cdfe9-188c-4236-b078-c4b35465dfa3, resourceVersion: '287', creationTimestamp: '2027-01-02T07:55:40Z'}, spec: {replicas: 3}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-1, uid: a86cdfe9-188c-4236-b078-c4b35465dfa3, resourceVersion: '287', creationTimestamp: '2027-01-02T07:55:40Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-1/web-b798s: {metadata: {name: web-b798s, namespace: space-1, uid: 9df5418c-64a4-419f-98cd-99e0dce06d27, creationTimestamp: '2027-01-02T07:55:40Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 03a4ae20-2cf1-465e-8049-9bef70231e36, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:55:40Z'}, {type: PodScheduled}]}}
      Pod/space-1/web-zkjfl: {metadata: {name: web-zkjfl, namespace: space-1, uid: 5789938d-8f82-4738-ad48-ff27cab55154, creationTimestamp: '2027-01-02T07:55:40Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 03a4ae20-2cf1-465e-8049-9bef70231e36, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:55:40Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-1: {metadata: {name: space-1, uid: f29585d4-1602-4aa2-8084-69f500113ad2, labels: {kubernetes.io/metadata.name: space-1}, managedFields: [{time: '2027-01-02T07:55:40Z'}]}}
      ResourceQuota/space-1/q: {metadata: {name: q, namespace: space-1, uid: 8883e0c1-4ffa-436c-9ccd-14fc35139316}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-1/default: {metadata: {name: default, namespace: space-1}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T07:55:40Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T07:55:40Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: scales.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-02T07:55:40Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: scales.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ReplicaSet/space-1/web: {metadata: {name: web, namespace: space-1, uid: 03a4ae20-2cf1-465e-8049-9bef70231e36, resourceVersion: '307', creationTimestamp: '2027-01-02T07:55:40Z', ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: a86cdfe9-188c-4236-b078-c4b35465dfa3, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale widget/web --replicas=5
    expected:
    - 'only 3 of 5 replicas can be created for Widget "web": ResourceQuota "q" * [quota-exceeded]'
    policy: ''
    now: 1798876541.933
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: example.com, version: v1, resource: widgets}
      subResource: scale
      name: web
      namespace: space-1
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-1, uid: a86cdfe9-188c-4236-b078-c4b35465dfa3, resourceVersion: '308', creationTimestamp: '2027-01-02T07:55:40Z'}, spec: {replicas: 5}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-1, uid: a86cdfe9-188c-4236-b078-c4b35465dfa3, resourceVersion: '308', creationTimestamp: '2027-01-02T07:55:40Z'}, spec: {replicas: 3}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-1/web-g8f2l: {metadata: {name: web-g8f2l, namespace: space-1, uid: b87cec48-5f74-43ee-899d-557df85e0637, creationTimestamp: '2027-01-02T07:55:41Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 03a4ae20-2cf1-465e-8049-9bef70231e36, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:55:41Z'}, {type: PodScheduled}]}}
      ReplicaSet/space-1/web: {metadata: {name: web, namespace: space-1, uid: 03a4ae20-2cf1-465e-8049-9bef70231e36, resourceVersion: '319', creationTimestamp: '2027-01-02T07:55:40Z', ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: a86cdfe9-188c-4236-b078-c4b35465dfa3, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
