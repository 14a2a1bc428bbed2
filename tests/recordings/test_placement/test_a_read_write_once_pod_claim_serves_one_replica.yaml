digest: f08cd1d481ca4fae
cases:
  only:
  - command: scale deployment/web --replicas=2
    expected:
    - 'only 1 of 2 replicas can be scheduled for *: claim "data" is ReadWriteOncePod, *; run one replica*'
    policy: ''
    now: 1798516365.708
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-68
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-68, uid: da4eab19-27ba-4bda-94c3-bc48bfac10d6, resourceVersion: '6772', creationTimestamp: '2026-12-29T03:52:45Z'}, spec: {replicas: 2}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-68, uid: da4eab19-27ba-4bda-94c3-bc48bfac10d6, resourceVersion: '6772', creationTimestamp: '2026-12-29T03:52:45Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-68/web-6d84df5b9-dnnbx: {metadata: {name: web-6d84df5b9-dnnbx, namespace: space-68, uid: 432c7104-4afa-41f0-875e-79619667217a, creationTimestamp: '2026-12-29T03:52:45Z', labels: {app: web, pod-template-hash: 6d84df5b9}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6d84df5b9, uid: 1f594729-c2ec-4b28-88e5-2b25ae1f67fe, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data}}, {}], containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T03:52:45Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-68: {metadata: {name: space-68, uid: 351c305e-5b60-4d4c-ad27-2cd7eda9f238, labels: {kubernetes.io/metadata.name: space-68}}}
      ServiceAccount/space-68/default: {metadata: {name: default, namespace: space-68}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-68/web: {metadata: {name: web, namespace: space-68, uid: da4eab19-27ba-4bda-94c3-bc48bfac10d6, resourceVersion: '6772', creationTimestamp: '2026-12-29T03:52:45Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-68/web-6d84df5b9: {metadata: {name: web-6d84df5b9, namespace: space-68, uid: 1f594729-c2ec-4b28-88e5-2b25ae1f67fe, resourceVersion: '6771', creationTimestamp: '2026-12-29T03:52:45Z', labels: {app: web, pod-template-hash: 6d84df5b9}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: da4eab19-27ba-4bda-94c3-bc48bfac10d6, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 6d84df5b9}}, template: {metadata: {labels: {app: web, pod-template-hash: 6d84df5b9}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      PersistentVolumeClaim/space-68/data: {metadata: {name: data, namespace: space-68}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: disk, storageClassName: disk}}
      PersistentVolume/disk: {metadata: {name: disk}, spec: {csi: {driver: disk.example.com}, claimRef: {namespace: space-68, name: data}, storageClassName: disk}, status: {phase: Bound}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=1
    expected: []
    policy: ''
    now: 1798516366.23
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-68
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-68, uid: da4eab19-27ba-4bda-94c3-bc48bfac10d6, resourceVersion: '6797', creationTimestamp: '2026-12-29T03:52:45Z'}, spec: {replicas: 1}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-68, uid: da4eab19-27ba-4bda-94c3-bc48bfac10d6, resourceVersion: '6797', creationTimestamp: '2026-12-29T03:52:45Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-68/web-6d84df5b9-gnnp9: {metadata: {name: web-6d84df5b9-gnnp9, namespace: space-68, uid: a6f572b1-9e29-4a40-a7d8-f819b4156d8a, creationTimestamp: '2026-12-29T03:52:45Z', labels: {app: web, pod-template-hash: 6d84df5b9}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6d84df5b9, uid: 1f594729-c2ec-4b28-88e5-2b25ae1f67fe, controller: true}]}, spec: {volumes: [{persistentVolumeClaim: {claimName: data}}, {}], containers: [{name: app}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {conditions: [{type: PodScheduled, status: 'False', message: '0/3 nodes are available: 3 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod. no new claims to deallocate, preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'}]}}
      Deployment/space-68/web: {metadata: {name: web, namespace: space-68, uid: da4eab19-27ba-4bda-94c3-bc48bfac10d6, resourceVersion: '6797', creationTimestamp: '2026-12-29T03:52:45Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 1}}
      ReplicaSet/space-68/web-6d84df5b9: {metadata: {name: web-6d84df5b9, namespace: space-68, uid: 1f594729-c2ec-4b28-88e5-2b25ae1f67fe, resourceVersion: '6795', creationTimestamp: '2026-12-29T03:52:45Z', labels: {app: web, pod-template-hash: 6d84df5b9}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: da4eab19-27ba-4bda-94c3-bc48bfac10d6, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 6d84df5b9}}, template: {metadata: {labels: {app: web, pod-template-hash: 6d84df5b9}}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 1}}
