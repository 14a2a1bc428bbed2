digest: 7b7a18c7a7d48368
cases:
  only:
  - command: patch widget/web --subresource=scale --type=merge -p={"spec":{"replicas":5}} --field-manager=helm
    expected:
    - 'only 3 of 5 replicas can be created for Widget "web": ResourceQuota "q" * [quota-exceeded]'
    policy: 'checks: {quota-exceeded: deny}'
    now: 1798876498.032
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: example.com, version: v1, resource: widgets}
      subResource: scale
      name: web
      namespace: space-3
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-3, uid: 9dbed41a-ac3c-483b-9254-6fc2c1fc6762, resourceVersion: '499', creationTimestamp: '2027-01-02T07:54:57Z'}, spec: {replicas: 5}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-3, uid: 9dbed41a-ac3c-483b-9254-6fc2c1fc6762, resourceVersion: '499', creationTimestamp: '2027-01-02T07:54:57Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: helm}
    objects:
      Pod/space-3/web-7nnm8: {metadata: {name: web-7nnm8, namespace: space-3, uid: 5a7e28d5-ca8a-4caa-af3e-7e11fc11b538, creationTimestamp: '2027-01-02T07:54:57Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 7d23b92a-5428-4fd5-8c54-f90ac4af0f2a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:54:57Z'}, {type: PodScheduled}]}}
      Pod/space-3/web-fhkmp: {metadata: {name: web-fhkmp, namespace: space-3, uid: daecb9dd-60cf-459d-a1c3-a824f9542049, creationTimestamp: '2027-01-02T07:54:57Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 7d23b92a-5428-4fd5-8c54-f90ac4af0f2a, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-02T07:54:57Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-3: {metadata: {name: space-3, uid: a3d3346a-3613-4471-91b8-8aad3ed16690, labels: {kubernetes.io/metadata.name: space-3}, managedFields: [{time: '2027-01-02T07:54:57Z'}]}}
      ResourceQuota/space-3/q: {metadata: {name: q, namespace: space-3, uid: 4ab0dbf4-25d0-41e8-800f-dc09756c39be}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-3/default: {metadata: {name: default, namespace: space-3}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T07:54:53Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-02T07:54:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: scales.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-02T07:54:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: scales.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ReplicaSet/space-3/web: {metadata: {name: web, namespace: space-3, uid: 7d23b92a-5428-4fd5-8c54-f90ac4af0f2a, resourceVersion: '522', creationTimestamp: '2027-01-02T07:54:57Z', ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: web, uid: 9dbed41a-ac3c-483b-9254-6fc2c1fc6762, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
