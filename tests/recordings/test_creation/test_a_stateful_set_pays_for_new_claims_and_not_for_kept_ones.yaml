digest: 919a380ea70cd14b
cases:
  only:
  - command: scale sts/web --replicas=4
    expected:
    - 'only 2 of 4 replicas can be created for *: * allows persistentvolumeclaims=2; raise it to 4 [quota-exceeded]'
    policy: ''
    now: 1798517054.066
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-154
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27036', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {replicas: 4}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27036', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-154/web-0: {metadata: {name: web-0, namespace: space-154, uid: 4c182788-81f9-4e3d-b839-0c039fd03a5b, creationTimestamp: '2026-12-29T04:04:13Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-0}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:04:13Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-154: {metadata: {name: space-154, uid: a6804149-9b2d-4f32-b0e9-d6a25f9ebc16, labels: {kubernetes.io/metadata.name: space-154}}}
      ResourceQuota/space-154/q: {metadata: {name: q, namespace: space-154, uid: eba5e481-6f40-410a-bbde-4214c9e98057}, spec: {hard: {persistentvolumeclaims: '2'}}}
      ServiceAccount/space-154/default: {metadata: {name: default, namespace: space-154}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      StatefulSet/space-154/web: {metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27036', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}]}, status: {replicas: 1, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 1}}
      PersistentVolumeClaim/space-154/data-web-0: {metadata: {name: data-web-0, namespace: space-154}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-3, storageClassName: disk}}
      PersistentVolume/disk-0: {metadata: {name: disk-0}, spec: {csi: {driver: disk.example.com}, storageClassName: disk}}
      PersistentVolume/disk-1: {metadata: {name: disk-1}, spec: {csi: {driver: disk.example.com}, storageClassName: disk}}
      PersistentVolume/disk-2: {metadata: {name: disk-2}, spec: {csi: {driver: disk.example.com}, storageClassName: disk}}
      PersistentVolume/disk-3: {metadata: {name: disk-3}, spec: {csi: {driver: disk.example.com}, claimRef: {namespace: space-154, name: data-web-0}, storageClassName: disk}, status: {phase: Bound}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale sts/web --replicas=0
    expected: []
    policy: ''
    now: 1798517055.126
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-154
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27076', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27076', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {replicas: 4}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-154/web-1: {metadata: {name: web-1, namespace: space-154, uid: 32e81ace-b6ea-4afb-a342-4c9c1fe6d673, creationTimestamp: '2026-12-29T04:04:14Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-1}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:04:14Z'}, {type: PodScheduled}]}}
      ResourceQuota/space-154/q: {metadata: {name: q, namespace: space-154, uid: eba5e481-6f40-410a-bbde-4214c9e98057}, spec: {hard: {count/configmaps: '15961', persistentvolumeclaims: '2'}}}
      StatefulSet/space-154/web: {metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27076', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}]}, status: {replicas: 2, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 2}}
      PersistentVolumeClaim/space-154/data-web-1: {metadata: {name: data-web-1, namespace: space-154}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-0, storageClassName: disk}}
      PersistentVolume/disk-0: {metadata: {name: disk-0}, spec: {csi: {driver: disk.example.com}, claimRef: {namespace: space-154, name: data-web-1}, storageClassName: disk}, status: {phase: Bound}}
  - command: scale sts/web --replicas=2
    expected: []
    policy: ''
    now: 1798517055.656
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-154
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27098', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {replicas: 2}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27098', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      StatefulSet/space-154/web: {metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27098', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}]}, status: {currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b}}
      Pod/space-154/web-0: null
      Pod/space-154/web-1: null
  - command: scale sts/web --replicas=4
    expected:
    - 'only 2 of 4 replicas can be created for *: * allows persistentvolumeclaims=2; raise it to 4 [quota-exceeded]'
    policy: ''
    now: 1798517056.189
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-154
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27114', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {replicas: 4}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27114', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-154/web-0: {metadata: {name: web-0, namespace: space-154, uid: 1a69f844-3e26-4c62-a26a-9fecf3eeb674, creationTimestamp: '2026-12-29T04:04:15Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-0}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:04:15Z'}, {type: PodScheduled}]}}
      Pod/space-154/web-1: {metadata: {name: web-1, namespace: space-154, uid: 6696d5f2-bec5-4006-bd2a-46d164d808fb, creationTimestamp: '2026-12-29T04:04:15Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-1}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:04:15Z'}, {type: PodScheduled}]}}
      StatefulSet/space-154/web: {metadata: {name: web, namespace: space-154, uid: 17009233-78e3-4f7d-b228-9ba97e7195a8, resourceVersion: '27114', creationTimestamp: '2026-12-29T04:04:13Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}]}, status: {replicas: 2, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 2}}
