digest: 42f8edaabba84db6
cases:
  only:
  - command: scale deployment/web --replicas=4
    expected: []
    policy: 'mode: disabled'
    now: 1798445255.882
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-239
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32939', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32939', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-239/web-848b76d59c-4whbw: {metadata: {name: web-848b76d59c-4whbw, namespace: space-239, uid: be60fa54-b894-4c2c-bd52-d31b163d63b6, creationTimestamp: '2026-12-28T08:07:35Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 75865317-801f-4bca-9cce-bd2333f967e7, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:07:35Z'}, {type: PodScheduled}]}}
      Pod/space-239/web-848b76d59c-bhtsl: {metadata: {name: web-848b76d59c-bhtsl, namespace: space-239, uid: 59914240-f9a9-4dc6-b2f8-869804e5a13c, creationTimestamp: '2026-12-28T08:07:35Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 75865317-801f-4bca-9cce-bd2333f967e7, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:07:35Z'}, {type: PodScheduled}]}}
      Pod/space-239/web-848b76d59c-n4psq: {metadata: {name: web-848b76d59c-n4psq, namespace: space-239, uid: 6120d3e9-d410-422e-82cf-e934a398a24e, creationTimestamp: '2026-12-28T08:07:35Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 75865317-801f-4bca-9cce-bd2333f967e7, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:07:35Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-239: {metadata: {name: space-239, uid: 09bffcfe-4586-4e06-b429-ff2a3ac35fd6, labels: {kubernetes.io/metadata.name: space-239}}}
      ResourceQuota/space-239/q: {metadata: {name: q, namespace: space-239}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-239/default: {metadata: {name: default, namespace: space-239}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-239/web: {metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32939', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-239/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-239, uid: 75865317-801f-4bca-9cce-bd2333f967e7, resourceVersion: '32938', creationTimestamp: '2026-12-28T08:07:35Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected: []
    policy: 'exempt: {users: [admin]}'
    now: 1798445256.156
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-239
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32948', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32948', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 4}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-239/web: {metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32948', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Available}, {type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:07:35Z', reason: FailedCreate, message: 'pods "web-848b76d59c-hc8mb" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
      ReplicaSet/space-239/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-239, uid: 75865317-801f-4bca-9cce-bd2333f967e7, resourceVersion: '32945', creationTimestamp: '2026-12-28T08:07:35Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:07:35Z', reason: FailedCreate, message: 'pods "web-848b76d59c-hc8mb" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  - command: scale deployment/web --replicas=6
    expected: []
    policy: 'exempt: {groups: [''system:mas*'']}'
    now: 1798445256.482
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-239
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32961', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32961', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-239/web: {metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32961', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:07:35Z', reason: FailedCreate, message: 'pods "web-848b76d59c-hc8mb" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}, {type: Available}]}}
      ReplicaSet/space-239/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-239, uid: 75865317-801f-4bca-9cce-bd2333f967e7, resourceVersion: '32959', creationTimestamp: '2026-12-28T08:07:35Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:07:35Z', reason: FailedCreate, message: 'pods "web-848b76d59c-hc8mb" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  - command: scale deployment/web --replicas=7
    expected: []
    policy: 'exempt: {groups: [''system:mas*'']}'
    now: 1798445256.779
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-239
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32967', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 7}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32967', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-239/web: {metadata: {name: web, namespace: space-239, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, resourceVersion: '32967', creationTimestamp: '2026-12-28T08:07:35Z'}, spec: {replicas: 6, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:07:35Z', reason: FailedCreate, message: 'pods "web-848b76d59c-hc8mb" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}, {type: Available}]}}
      ReplicaSet/space-239/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-239, uid: 75865317-801f-4bca-9cce-bd2333f967e7, resourceVersion: '32969', creationTimestamp: '2026-12-28T08:07:35Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '6', deployment.kubernetes.io/max-replicas: '8', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 41f3df91-ad8c-449a-8c5c-2872eea73f90, controller: true}]}, spec: {replicas: 6, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:07:35Z', reason: FailedCreate, message: 'pods "web-848b76d59c-hc8mb" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
