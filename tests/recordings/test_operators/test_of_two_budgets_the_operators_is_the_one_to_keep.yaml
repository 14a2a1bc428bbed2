digest: d6e527d3e8aead85
cases:
  only:
  - command: apply
    expected:
    - '*; delete "mine", or narrow its selector [pdb-overlap]'
    policy: ''
    now: 1798791228.424
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: mine
      namespace: space-11
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: mine, namespace: space-11, uid: e1da2809-efa7-4501-bc0f-9483a3d4419c, generation: 1, creationTimestamp: '2027-01-01T08:13:48Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"mine","namespace":"space-11"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"web"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: policy/v1, time: '2027-01-01T08:13:48Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:maxUnavailable': {}, 'f:selector': {}}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-11/web-0: {metadata: {name: web-0, namespace: space-11, uid: 19c5601d-0fe3-4720-842b-0205695c4212, creationTimestamp: '2027-01-01T08:13:47Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 795929b5-5ab5-4c51-a962-2e83b9d64e17, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-01T08:13:47Z'}, {type: PodScheduled}]}}
      Pod/space-11/web-1: {metadata: {name: web-1, namespace: space-11, uid: 1aab4dd4-dcc7-44df-95a0-ba955a1a583b, creationTimestamp: '2027-01-01T08:13:47Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 795929b5-5ab5-4c51-a962-2e83b9d64e17, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-01T08:13:47Z'}, {type: PodScheduled}]}}
      Pod/space-11/web-2: {metadata: {name: web-2, namespace: space-11, uid: 4e5ca31d-2749-4dda-8345-fcefa00c100b, creationTimestamp: '2027-01-01T08:13:47Z', labels: {app: web, apps.kubernetes.io/pod-index: '2', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 795929b5-5ab5-4c51-a962-2e83b9d64e17, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-01T08:13:48Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-11: {metadata: {name: space-11, uid: bc40b737-2191-47c0-808c-c92cbf965541, labels: {kubernetes.io/metadata.name: space-11}, managedFields: [{time: '2027-01-01T08:13:47Z'}]}}
      ServiceAccount/space-11/default: {metadata: {name: default, namespace: space-11}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:13:19Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:13:19Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-01T08:13:19Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      StatefulSet/space-11/web: {metadata: {name: web, namespace: space-11, uid: 795929b5-5ab5-4c51-a962-2e83b9d64e17, resourceVersion: '977', creationTimestamp: '2027-01-01T08:13:47Z', ownerReferences: [{apiVersion: example.com/v1, kind: Gadget, name: db, uid: ebac9f2a-c0e1-4b20-9d97-0920877f2fb3, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 3}}
      PodDisruptionBudget/space-11/theirs: {metadata: {name: theirs, namespace: space-11, uid: 6bd7209a-03f9-4fe4-91da-1c542ec4dd36, managedFields: [{manager: db-operator, fieldsV1: {'f:spec': {}}}, {}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {currentHealthy: 3, desiredHealthy: 2}}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
