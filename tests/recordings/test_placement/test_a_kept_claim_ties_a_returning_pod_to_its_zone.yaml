digest: 553aa1549c2cfd48
cases:
  False-outcome0:
  - command: scale sts/web --replicas=3
    expected:
    - 'only 1 of 3 replicas can be scheduled for *: claim "data-web-1" is tied to *zone-b, and 1 node is cordoned; *'
    policy: ''
    now: 1798445062.721
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-144
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-144, uid: 4f24d5f5-b6be-48ed-b933-12b0a1ba2490, resourceVersion: '16524', creationTimestamp: '2026-12-28T08:04:22Z'}, spec: {replicas: 3}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-144, uid: 4f24d5f5-b6be-48ed-b933-12b0a1ba2490, resourceVersion: '16524', creationTimestamp: '2026-12-28T08:04:22Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-144/web-0: {metadata: {name: web-0, namespace: space-144, uid: 2ca686ba-09e5-44ec-b8f4-9d203310009d, creationTimestamp: '2026-12-28T08:04:22Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 4f24d5f5-b6be-48ed-b933-12b0a1ba2490, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-0}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:22Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-144: {metadata: {name: space-144, uid: d5fb7219-da6d-46bb-b275-44258343e8cf, labels: {kubernetes.io/metadata.name: space-144}}}
      ServiceAccount/space-144/default: {metadata: {name: default, namespace: space-144}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      StatefulSet/space-144/web: {metadata: {name: web, namespace: space-144, uid: 4f24d5f5-b6be-48ed-b933-12b0a1ba2490, resourceVersion: '16524', creationTimestamp: '2026-12-28T08:04:22Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}]}, status: {replicas: 1, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 1}}
      PersistentVolumeClaim/space-144/data-web-0: {metadata: {name: data-web-0, namespace: space-144}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-a, storageClassName: disk}}
      PersistentVolumeClaim/space-144/data-web-1: {metadata: {name: data-web-1, namespace: space-144}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-b, storageClassName: disk}}
      PersistentVolumeClaim/space-144/data-web-2: {metadata: {name: data-web-2, namespace: space-144}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-c, storageClassName: disk}}
      PersistentVolume/disk-a: {metadata: {name: disk-a}, spec: {csi: {driver: disk.example.com}, storageClassName: disk, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}]}}}, status: {phase: Bound}}
      PersistentVolume/disk-b: {metadata: {name: disk-b}, spec: {csi: {driver: disk.example.com}, storageClassName: disk, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-b]}]}]}}}, status: {phase: Bound}}
      PersistentVolume/disk-c: {metadata: {name: disk-c}, spec: {csi: {driver: disk.example.com}, storageClassName: disk, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-c]}]}]}}}, status: {phase: Bound}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  True-outcome1:
  - command: scale sts/web --replicas=3
    expected:
    - 'only 2 of 3 replicas can be scheduled for *: claim "data-web-1" is tied to *zone-b, and 1 node is cordoned; *'
    policy: ''
    now: 1798445064.653
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-145
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-145, uid: ead1b7c7-1081-48db-b115-d938810e6242, resourceVersion: '16632', creationTimestamp: '2026-12-28T08:04:24Z'}, spec: {replicas: 3}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-145, uid: ead1b7c7-1081-48db-b115-d938810e6242, resourceVersion: '16632', creationTimestamp: '2026-12-28T08:04:24Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-145/web-0: {metadata: {name: web-0, namespace: space-145, uid: 9cdd5552-5436-4ef6-b972-b39b6c4d5d08, creationTimestamp: '2026-12-28T08:04:24Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: ead1b7c7-1081-48db-b115-d938810e6242, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-0}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:04:24Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-145: {metadata: {name: space-145, uid: c49dd198-e22c-4dee-a953-24b6642fbc1e, labels: {kubernetes.io/metadata.name: space-145}}}
      ServiceAccount/space-145/default: {metadata: {name: default, namespace: space-145}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      StatefulSet/space-145/web: {metadata: {name: web, namespace: space-145, uid: ead1b7c7-1081-48db-b115-d938810e6242, resourceVersion: '16632', creationTimestamp: '2026-12-28T08:04:24Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}], podManagementPolicy: Parallel}, status: {replicas: 1, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 1}}
      PersistentVolumeClaim/space-145/data-web-0: {metadata: {name: data-web-0, namespace: space-145}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-a, storageClassName: disk}}
      PersistentVolumeClaim/space-145/data-web-1: {metadata: {name: data-web-1, namespace: space-145}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-b, storageClassName: disk}}
      PersistentVolumeClaim/space-145/data-web-2: {metadata: {name: data-web-2, namespace: space-145}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-c, storageClassName: disk}}
      PersistentVolume/disk-a: {metadata: {name: disk-a}, spec: {csi: {driver: disk.example.com}, storageClassName: disk, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]}]}}}, status: {phase: Bound}}
      PersistentVolume/disk-b: {metadata: {name: disk-b}, spec: {csi: {driver: disk.example.com}, storageClassName: disk, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-b]}]}]}}}, status: {phase: Bound}}
      PersistentVolume/disk-c: {metadata: {name: disk-c}, spec: {csi: {driver: disk.example.com}, storageClassName: disk, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-c]}]}]}}}, status: {phase: Bound}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
