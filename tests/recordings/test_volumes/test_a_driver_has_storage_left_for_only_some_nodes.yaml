digest: 616886b1ef58e226
cases:
  only:
  - command: apply
    expected:
    - only 0 of 1 replicas can be scheduled*3 nodes have too little storage left for claim "data"*
    policy: ''
    now: 1798792212.279
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      name: web
      namespace: space-7
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: StatefulSet, apiVersion: apps/v1, metadata: {name: web, namespace: space-7, uid: 423defd5-b9c4-422e-99a5-e113f6236464, generation: 1, creationTimestamp: '2027-01-01T08:30:12Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"web","namespace":"space-7"},"spec":{"podManagementPolicy":"OrderedReady","replicas":1,"selector":{"matchLabels":{"app":"web"}},"serviceName":"web","template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}},"volumeClaimTemplates":[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"disk"}}]}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2027-01-01T08:30:12Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:persistentVolumeClaimRetentionPolicy': {.: {}, 'f:whenDeleted': {}, 'f:whenScaled': {}}, 'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}, 'f:updateStrategy': {'f:rollingUpdate': {.: {}, 'f:partition': {}}, 'f:type': {}}, 'f:volumeClaimTemplates': {}}}}]}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{kind: PersistentVolumeClaim, apiVersion: v1, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: web, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}}, status: {replicas: 0, availableReplicas: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-7: {metadata: {name: space-7, uid: 39e480c7-521f-4834-ad03-f3472abe783a, labels: {kubernetes.io/metadata.name: space-7}, managedFields: [{time: '2027-01-01T08:30:11Z'}]}}
      ServiceAccount/space-7/default: {metadata: {name: default, namespace: space-7}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:29:06Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:29:06Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-01T08:29:06Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      StorageClass/disk: {metadata: {name: disk, creationTimestamp: '2027-01-01T08:30:11Z'}, provisioner: small.example.com, volumeBindingMode: WaitForFirstConsumer}
      CSIDriver/attached.example.com: {metadata: {name: attached.example.com}, spec: {}}
      CSIDriver/small.example.com: {metadata: {name: small.example.com}, spec: {storageCapacity: true}}
      CSIStorageCapacity/space-7/one: {metadata: {name: one, namespace: space-7}, nodeTopology: {matchLabels: {kubernetes.io/hostname: node-1}}, storageClassName: disk, capacity: 500Mi}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
