digest: 7a30d11ef1f46ee7
cases:
  only:
  - command: scale deployment/web --replicas=3
    expected: []
    policy: ''
    now: 1798792188.408
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-4
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-4, uid: 93db403a-17eb-47ac-9c28-f8a2cc008955, resourceVersion: '985', creationTimestamp: '2027-01-01T08:29:47Z'}, spec: {replicas: 3}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-4, uid: 93db403a-17eb-47ac-9c28-f8a2cc008955, resourceVersion: '985', creationTimestamp: '2027-01-01T08:29:47Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-4/web-6d84df5b9-bdwfm: {metadata: {name: web-6d84df5b9-bdwfm, namespace: space-4, uid: 6406ac9e-eb68-435f-85c8-ed4d1eb94e93, creationTimestamp: '2027-01-01T08:29:47Z', labels: {app: web, pod-template-hash: 6d84df5b9}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6d84df5b9, uid: 240cab1d-f885-463c-add6-0ec17773b478, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-01T08:29:47Z'}, {type: PodScheduled}]}}
      Pod/space-4/web-6d84df5b9-rbdqc: {metadata: {name: web-6d84df5b9-rbdqc, namespace: space-4, uid: d1f8fbf6-c23c-480c-a4b7-235c47a5305c, creationTimestamp: '2027-01-01T08:29:47Z', labels: {app: web, pod-template-hash: 6d84df5b9}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6d84df5b9, uid: 240cab1d-f885-463c-add6-0ec17773b478, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-01T08:29:47Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-4: {metadata: {name: space-4, uid: 9ff1a0ea-9c5e-4857-b404-401edb06c1c5, labels: {kubernetes.io/metadata.name: space-4}, managedFields: [{time: '2027-01-01T08:29:46Z'}]}}
      ServiceAccount/space-4/default: {metadata: {name: default, namespace: space-4}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:29:06Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:29:06Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-01T08:29:06Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      Deployment/space-4/web: {metadata: {name: web, namespace: space-4, uid: 93db403a-17eb-47ac-9c28-f8a2cc008955, resourceVersion: '985', creationTimestamp: '2027-01-01T08:29:47Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-4/web-6d84df5b9: {metadata: {name: web-6d84df5b9, namespace: space-4, uid: 240cab1d-f885-463c-add6-0ec17773b478, resourceVersion: '984', creationTimestamp: '2027-01-01T08:29:47Z', labels: {app: web, pod-template-hash: 6d84df5b9}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 93db403a-17eb-47ac-9c28-f8a2cc008955, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 6d84df5b9}}, template: {metadata: {labels: {app: web, pod-template-hash: 6d84df5b9}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      PodDisruptionBudget/space-4/pdb: {metadata: {name: pdb, namespace: space-4, uid: f2e98528-db98-4a25-9077-bd4161eceff7, managedFields: [{}, {manager: python-urllib3, fieldsV1: {'f:spec': {}}}]}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}, status: {currentHealthy: 2, desiredHealthy: 1}}
      PersistentVolumeClaim/space-4/data: {metadata: {name: data, namespace: space-4}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: shared, storageClassName: disk}}
      PersistentVolume/shared: {metadata: {name: shared}, spec: {csi: {driver: attached.example.com}, accessModes: [ReadWriteMany], claimRef: {namespace: space-4, name: data}, storageClassName: disk}, status: {phase: Bound}}
      CSIDriver/attached.example.com: {metadata: {name: attached.example.com}, spec: {}}
      CSINode/node-1: {metadata: {name: node-1}, spec: {drivers: [{name: attached.example.com, allocatable: {count: 1}}]}}
      CSINode/node-2: {metadata: {name: node-2}, spec: {drivers: [{name: attached.example.com, allocatable: {count: 1}}]}}
      VolumeAttachment/csi-40bd56156e7e414a9d8e1a8c2bb48e8716ac31dd2f23cc66c29bb69e9e703f07: {metadata: {name: csi-40bd56156e7e414a9d8e1a8c2bb48e8716ac31dd2f23cc66c29bb69e9e703f07}, spec: {source: {persistentVolumeName: shared}, nodeName: node-1}}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
