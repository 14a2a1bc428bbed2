digest: e5a15ae559572412
cases:
  only:
  - command: scale rs/web-848b76d59c --replicas=6
    expected:
    - 'replicas will go back to 3 for *: Deployment "web" controls this ReplicaSet; change the count on the Deployment instead [scale-overridden]'
    policy: ''
    now: 1798445174.328
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: replicasets}
      subResource: scale
      name: web-848b76d59c
      namespace: space-206
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web-848b76d59c, namespace: space-206, uid: 17c9f53a-efa5-4105-8398-eef3e11fbdd0, resourceVersion: '27351', creationTimestamp: '2026-12-28T08:06:14Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: 'app=web,pod-template-hash=848b76d59c'}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web-848b76d59c, namespace: space-206, uid: 17c9f53a-efa5-4105-8398-eef3e11fbdd0, resourceVersion: '27351', creationTimestamp: '2026-12-28T08:06:14Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: 'app=web,pod-template-hash=848b76d59c'}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-206/web-848b76d59c-5g9z4: {metadata: {name: web-848b76d59c-5g9z4, namespace: space-206, uid: 33fe578a-b1dd-466b-ade9-41aa42aa5608, creationTimestamp: '2026-12-28T08:06:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 17c9f53a-efa5-4105-8398-eef3e11fbdd0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:06:14Z'}, {type: PodScheduled}]}}
      Pod/space-206/web-848b76d59c-9jbdr: {metadata: {name: web-848b76d59c-9jbdr, namespace: space-206, uid: b9d9cae6-69f8-429f-a36f-9992aece0681, creationTimestamp: '2026-12-28T08:06:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 17c9f53a-efa5-4105-8398-eef3e11fbdd0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:06:14Z'}, {type: PodScheduled}]}}
      Pod/space-206/web-848b76d59c-tzjbh: {metadata: {name: web-848b76d59c-tzjbh, namespace: space-206, uid: 39dfc2c3-8a36-4b38-b5c7-124d54bc34b8, creationTimestamp: '2026-12-28T08:06:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 17c9f53a-efa5-4105-8398-eef3e11fbdd0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:06:14Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-206: {metadata: {name: space-206, uid: 41b33643-75c7-4fd3-b013-2466959069a7, labels: {kubernetes.io/metadata.name: space-206}}}
      ServiceAccount/space-206/default: {metadata: {name: default, namespace: space-206}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-206/web: {metadata: {name: web, namespace: space-206, uid: 12ddf30b-a98a-4c6b-b66e-a87d79493169, resourceVersion: '27352', creationTimestamp: '2026-12-28T08:06:13Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-206/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-206, uid: 17c9f53a-efa5-4105-8398-eef3e11fbdd0, resourceVersion: '27351', creationTimestamp: '2026-12-28T08:06:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 12ddf30b-a98a-4c6b-b66e-a87d79493169, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=6
    expected: []
    policy: ''
    now: 1798445174.662
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-206
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-206, uid: 12ddf30b-a98a-4c6b-b66e-a87d79493169, resourceVersion: '27394', creationTimestamp: '2026-12-28T08:06:13Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-206, uid: 12ddf30b-a98a-4c6b-b66e-a87d79493169, resourceVersion: '27394', creationTimestamp: '2026-12-28T08:06:13Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-206/web-848b76d59c-5hbdv: {metadata: {name: web-848b76d59c-5hbdv, namespace: space-206, uid: da2ea561-f080-4c51-b6ce-8a1ca643cbd8, creationTimestamp: '2026-12-28T08:06:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 17c9f53a-efa5-4105-8398-eef3e11fbdd0, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:06:14Z'}, {type: PodScheduled}]}}
      Deployment/space-206/web: {metadata: {name: web, namespace: space-206, uid: 12ddf30b-a98a-4c6b-b66e-a87d79493169, resourceVersion: '27394', creationTimestamp: '2026-12-28T08:06:13Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-206/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-206, uid: 17c9f53a-efa5-4105-8398-eef3e11fbdd0, resourceVersion: '27391', creationTimestamp: '2026-12-28T08:06:14Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 12ddf30b-a98a-4c6b-b66e-a87d79493169, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      Pod/space-206/web-848b76d59c-tzjbh: null
