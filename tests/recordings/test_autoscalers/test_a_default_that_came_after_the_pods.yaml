digest: 6dd67ec4b996f12b
cases:
  only:
  - command: apply
    expected:
    - 'HorizontalPodAutoscaler "*" cannot scale: * of Pod "web-*" requests no cpu; * kubectl rollout restart * [hpa-ineffective]'
    policy: ''
    now: 1798791047.978
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: autoscaling, version: v2, resource: horizontalpodautoscalers}
      name: web
      namespace: space-3
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: HorizontalPodAutoscaler, apiVersion: autoscaling/v2, metadata: {name: web, namespace: space-3, uid: 405261b1-94fd-403c-8ca5-5c47c9240725, creationTimestamp: '2027-01-01T08:10:47Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{},"name":"web","namespace":"space-3"},"spec":{"maxReplicas":3,"metrics":[{"resource":{"name":"cpu","target":{"averageUtilization":80,"type":"Utilization"}},"type":"Resource"}],"minReplicas":1,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: autoscaling/v2, time: '2027-01-01T08:10:47Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxReplicas': {}, 'f:metrics': {}, 'f:minReplicas': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}}]}, spec: {scaleTargetRef: {kind: Deployment, name: web, apiVersion: apps/v1}, minReplicas: 1, maxReplicas: 3, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]}, status: {desiredReplicas: 0, currentMetrics: null}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-3/web-848b76d59c-cx2w8: {metadata: {name: web-848b76d59c-cx2w8, namespace: space-3, uid: e233fdb3-5d0e-45ae-b5e9-350fe7a472cc, creationTimestamp: '2027-01-01T08:10:47Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 7bb46302-4242-4a54-890e-deb5be5c2d65, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-01T08:10:47Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-3: {metadata: {name: space-3, uid: be35752d-edf5-4a52-823a-66be453c0f8e, labels: {kubernetes.io/metadata.name: space-3}}}
      LimitRange/space-3/limits: {metadata: {name: limits, namespace: space-3, uid: 42702fa1-7b00-4fc2-b6f9-774dac896d86, managedFields: [{time: '2027-01-01T08:10:47Z'}]}, spec: {limits: [{type: Container, defaultRequest: {cpu: 50m}}]}}
      ServiceAccount/space-3/default: {metadata: {name: default, namespace: space-3}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:10:40Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:10:40Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-01T08:10:41Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      Deployment/space-3/web: {metadata: {name: web, namespace: space-3, uid: 8c8d04f4-62dd-40df-8a0c-3d9e8f319c25, resourceVersion: '1030', creationTimestamp: '2027-01-01T08:10:47Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-3/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-3, uid: 7bb46302-4242-4a54-890e-deb5be5c2d65, resourceVersion: '1029', creationTimestamp: '2027-01-01T08:10:47Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 8c8d04f4-62dd-40df-8a0c-3d9e8f319c25, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
