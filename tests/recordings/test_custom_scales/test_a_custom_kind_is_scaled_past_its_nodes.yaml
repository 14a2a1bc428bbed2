digest: 7570008b357954bc
cases:
  only:
  - command: scale widget/web --replicas=5
    expected:
    - 'only 3 of 5 replicas can be scheduled for Widget "web": * [unschedulable]'
    policy: ''
    now: 1798876496.248
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: example.com, version: v1, resource: widgets}
      subResource: scale
      name: web
      namespace: space-2
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-2, uid: bea4ef82-400f-4615-902e-4c2dd47629cb, resourceVersion: '387', creationTimestamp: '2027-01-02T07:54:55Z'}, spec: {replicas: 5}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-2, uid: bea4ef82-400f-4615-902e-4c2dd47629cb, resourceVersion: '387', creationTimestamp: '2027-01-02T07:54:55Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-2/web-r4bwr: {metadata: {name: web-r4bwr, namespace: space-2, uid: e7169df2-9bb3-4eb3-ba83-d6aee2db57dc, creationTimestamp: '2027-01-02T07:54:55Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 72a24656-52d6-4f4f-a5c4-ac5693365f59, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: space-2-1, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:54:55Z'}, {type: PodScheduled}]}}
      Pod/space-2/web-tlrcv: {metadata: {name: web-tlrcv, namespace: space-2, uid: 57333b2d-a5b3-43ab-81e9-4ce785002e10, creationTimestamp: '2027-01-02T07:54:55Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 72a24656-52d6-4f4f-a5c4-ac5693365f59, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: space-2-0, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:54:55Z'}, {type: PodScheduled}]}}
      Node/space-2-0: {metadata: {name: space-2-0, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: space-2-0, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/space-2-1: {metadata: {name: space-2-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: space-2-1, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/space-2-2: {metadata: {name: space-2-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: space-2-2, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-2: {metadata: {name: space-2, uid: ba2bb7fc-8ffa-4f72-bb5d-2e9350f685c1, labels: {kubernetes.io/metadata.name: space-2}, managedFields: [{time: '2027-01-02T07:54:55Z'}]}}
      ServiceAccount/space-2/default: {metadata: {name: default, namespace: space-2}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T07:54:53Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T07:54:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: scales.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-02T07:54:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: scales.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ReplicaSet/space-2/web: {metadata: {name: web, namespace: space-2, uid: 72a24656-52d6-4f4f-a5c4-ac5693365f59, resourceVersion: '404', creationTimestamp: '2027-01-02T07:54:55Z', ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: bea4ef82-400f-4615-902e-4c2dd47629cb, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
