digest: 110f77b6eca0c711
cases:
  '1':
  - command: scale widget/web --replicas=3
    expected: []
    policy: ''
    now: 1798876505.64
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: example.com, version: v1, resource: widgets}
      subResource: scale
      name: web
      namespace: space-9
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-9, uid: 50ecc72a-312c-4972-96d4-ecce9adbc9c7, resourceVersion: '780', creationTimestamp: '2027-01-02T07:55:05Z'}, spec: {replicas: 3}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-9, uid: 50ecc72a-312c-4972-96d4-ecce9adbc9c7, resourceVersion: '780', creationTimestamp: '2027-01-02T07:55:05Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-9/space-9-0: {metadata: {name: space-9-0, namespace: space-9, uid: 541d7352-ae1c-4afa-9c9a-8ed362610369, creationTimestamp: '2027-01-02T07:55:05Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: 50ecc72a-312c-4972-96d4-ecce9adbc9c7, controller: true}]}, spec: {containers: [{name: app}], nodeSelector: {kubernetes.io/hostname: space-9-0}, serviceAccountName: default, nodeName: space-9-0, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:55:05Z'}, {type: PodScheduled}]}}
      Node/space-9-0: {metadata: {name: space-9-0, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: space-9-0, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/space-9-1: {metadata: {name: space-9-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: space-9-1, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/space-9-2: {metadata: {name: space-9-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: space-9-2, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-9: {metadata: {name: space-9, uid: 0db621e7-0ec4-4493-885a-8bb74a5e2847, labels: {kubernetes.io/metadata.name: space-9}, managedFields: [{time: '2027-01-02T07:55:04Z'}]}}
      ServiceAccount/space-9/default: {metadata: {name: default, namespace: space-9}}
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
  '2':
  - command: scale widget/web --replicas=3
    expected: []
    policy: ''
    now: 1798876506.601
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: example.com, version: v1, resource: widgets}
      subResource: scale
      name: web
      namespace: space-10
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-10, uid: 6f38cee9-c09d-4dbd-b67e-1f3eaa0de9ab, resourceVersion: '818', creationTimestamp: '2027-01-02T07:55:05Z'}, spec: {replicas: 3}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-10, uid: 6f38cee9-c09d-4dbd-b67e-1f3eaa0de9ab, resourceVersion: '818', creationTimestamp: '2027-01-02T07:55:05Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-10/space-10-0: {metadata: {name: space-10-0, namespace: space-10, uid: 75a69450-aa9f-4bdf-b25a-aa724f3d0893, creationTimestamp: '2027-01-02T07:55:06Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: 6f38cee9-c09d-4dbd-b67e-1f3eaa0de9ab, controller: true}]}, spec: {containers: [{name: app}], nodeSelector: {kubernetes.io/hostname: space-10-0}, serviceAccountName: default, nodeName: space-10-0, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:55:06Z'}, {type: PodScheduled}]}}
      Pod/space-10/space-10-1: {metadata: {name: space-10-1, namespace: space-10, uid: 9a90ac09-9a0a-44bd-9a03-10bce39fe3d9, creationTimestamp: '2027-01-02T07:55:06Z', labels: {app: web}, ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: 6f38cee9-c09d-4dbd-b67e-1f3eaa0de9ab, controller: true}]}, spec: {containers: [{name: app}], nodeSelector: {kubernetes.io/hostname: space-10-1}, serviceAccountName: default, nodeName: space-10-1, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:55:06Z'}, {type: PodScheduled}]}}
      Node/space-10-0: {metadata: {name: space-10-0, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: space-10-0, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/space-10-1: {metadata: {name: space-10-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: space-10-1, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/space-10-2: {metadata: {name: space-10-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: space-10-2, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-10: {metadata: {name: space-10, uid: 78e53445-99ac-44a7-8a45-1fc280e9e446, labels: {kubernetes.io/metadata.name: space-10}, managedFields: [{time: '2027-01-02T07:55:05Z'}]}}
      ServiceAccount/space-10/default: {metadata: {name: default, namespace: space-10}}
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
