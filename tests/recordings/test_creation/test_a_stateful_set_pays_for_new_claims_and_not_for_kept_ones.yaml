digest: 919a380ea70cd14b
cases:
  only:
  - command: scale sts/web --replicas=4
    expected:
    - 'only 2 of 4 replicas can be created for *: * allows persistentvolumeclaims=2; raise it to 4 [quota-exceeded]'
    policy: ''
    now: 1798445010.665
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-98
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10671', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {replicas: 4}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10671', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-98/web-0: {metadata: {name: web-0, namespace: space-98, uid: 459838e0-1688-4280-a957-9f969c4141b4, creationTimestamp: '2026-12-28T08:03:30Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-0}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:30Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-98: {metadata: {name: space-98, uid: 874eceb4-6f31-4370-89cf-94ed4d4a0314, labels: {kubernetes.io/metadata.name: space-98}}}
      ResourceQuota/space-98/q: {metadata: {name: q, namespace: space-98}, spec: {hard: {persistentvolumeclaims: '2'}}}
      ServiceAccount/space-98/default: {metadata: {name: default, namespace: space-98}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      StatefulSet/space-98/web: {metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10671', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}]}, status: {replicas: 1, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 1}}
      PersistentVolumeClaim/space-98/data-web-0: {metadata: {name: data-web-0, namespace: space-98}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-1, storageClassName: disk}}
      PersistentVolume/disk-0: {metadata: {name: disk-0}, spec: {csi: {driver: disk.example.com}, storageClassName: disk}}
      PersistentVolume/disk-1: {metadata: {name: disk-1}, spec: {csi: {driver: disk.example.com}, storageClassName: disk}, status: {phase: Bound}}
      PersistentVolume/disk-2: {metadata: {name: disk-2}, spec: {csi: {driver: disk.example.com}, storageClassName: disk}}
      PersistentVolume/disk-3: {metadata: {name: disk-3}, spec: {csi: {driver: disk.example.com}, storageClassName: disk}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale sts/web --replicas=0
    expected: []
    policy: ''
    now: 1798445011.081
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-98
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10710', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10710', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {replicas: 4}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-98/web-1: {metadata: {name: web-1, namespace: space-98, uid: 230b211a-029d-4a84-be14-8bdebd9f9d97, creationTimestamp: '2026-12-28T08:03:30Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-1}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:30Z'}, {type: PodScheduled}]}}
      ResourceQuota/space-98/q: {metadata: {name: q, namespace: space-98}, spec: {hard: {count/configmaps: '11891', persistentvolumeclaims: '2'}}}
      StatefulSet/space-98/web: {metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10710', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}]}, status: {replicas: 2, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 2}}
      PersistentVolumeClaim/space-98/data-web-1: {metadata: {name: data-web-1, namespace: space-98}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk-2, storageClassName: disk}}
      PersistentVolume/disk-2: {metadata: {name: disk-2}, spec: {csi: {driver: disk.example.com}, storageClassName: disk}, status: {phase: Bound}}
  - command: scale sts/web --replicas=2
    expected: []
    policy: ''
    now: 1798445011.302
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-98
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10733', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {replicas: 2}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10733', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      StatefulSet/space-98/web: {metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10733', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}]}, status: {currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b}}
      Pod/space-98/web-0: null
      Pod/space-98/web-1: null
  - command: scale sts/web --replicas=4
    expected:
    - 'only 2 of 4 replicas can be created for *: * allows persistentvolumeclaims=2; raise it to 4 [quota-exceeded]'
    policy: ''
    now: 1798445011.542
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-98
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10748', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {replicas: 4}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10748', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-98/web-0: {metadata: {name: web-0, namespace: space-98, uid: 3a8117d6-e991-49d2-b016-b89a92a470fb, creationTimestamp: '2026-12-28T08:03:31Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-0}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:31Z'}, {type: PodScheduled}]}}
      Pod/space-98/web-1: {metadata: {name: web-1, namespace: space-98, uid: 2a528337-226b-4170-9804-535e5fc8bd9e, creationTimestamp: '2026-12-28T08:03:31Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data-web-1}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:31Z'}, {type: PodScheduled}]}}
      StatefulSet/space-98/web: {metadata: {name: web, namespace: space-98, uid: bde3ee40-5ea2-48e7-80dd-471c8c2aa81b, resourceVersion: '10748', creationTimestamp: '2026-12-28T08:03:30Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disk}}]}, status: {replicas: 2, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 2}}
