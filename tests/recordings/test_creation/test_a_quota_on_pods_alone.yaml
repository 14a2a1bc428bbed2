digest: 9f57776272cd036c
cases:
  only:
  - command: scale deployment/web --replicas=8
    expected: []
    policy: ''
    now: 1798444973.901
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-61
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5802', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 8}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5802', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-61/web-848b76d59c-gvmsv: {metadata: {name: web-848b76d59c-gvmsv, namespace: space-61, uid: 9172fb44-9edd-4bf3-826e-d706185cc2e0, creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:53Z'}, {type: PodScheduled}]}}
      Pod/space-61/web-848b76d59c-hsn5z: {metadata: {name: web-848b76d59c-hsn5z, namespace: space-61, uid: ac3b603f-72cd-47fd-a3fc-a2d86669d781, creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:53Z'}, {type: PodScheduled}]}}
      Pod/space-61/web-848b76d59c-tvnmg: {metadata: {name: web-848b76d59c-tvnmg, namespace: space-61, uid: 79292357-3f28-4fd2-9ec0-c2dc09adcfbd, creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:53Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-61: {metadata: {name: space-61, uid: d467e415-c440-443b-94c7-7bf0ef81a9dd, labels: {kubernetes.io/metadata.name: space-61}}}
      ResourceQuota/space-61/team: {metadata: {name: team, namespace: space-61}, spec: {hard: {pods: '10'}}}
      ServiceAccount/space-61/default: {metadata: {name: default, namespace: space-61}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-61/web: {metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5802', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-61/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-61, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, resourceVersion: '5800', creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=12 --dry-run=server
    expected:
    - 'only 10 of 12 replicas can be created for *: ResourceQuota "team" allows pods=10; raise it to 12 [quota-exceeded]'
    policy: ''
    now: 1798444974.187
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-61
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5844', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 12}, status: {replicas: 8, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5844', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 8}, status: {replicas: 8, selector: app=web}}
      dryRun: true
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, dryRun: [All]}
    objects:
      Pod/space-61/web-848b76d59c-dfmk9: {metadata: {name: web-848b76d59c-dfmk9, namespace: space-61, uid: 46b27b31-6a1a-4fd7-a532-ed1df14df0c5, creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:53Z'}, {type: PodScheduled}]}}
      Pod/space-61/web-848b76d59c-dmjrg: {metadata: {name: web-848b76d59c-dmjrg, namespace: space-61, uid: 12bfb2c4-6f10-4fab-9217-8eb7ccb17b4f, creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:53Z'}, {type: PodScheduled}]}}
      Pod/space-61/web-848b76d59c-dq6c5: {metadata: {name: web-848b76d59c-dq6c5, namespace: space-61, uid: e94275f8-3588-4aa5-831b-861820428c57, creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:53Z'}, {type: PodScheduled}]}}
      Pod/space-61/web-848b76d59c-jr69s: {metadata: {name: web-848b76d59c-jr69s, namespace: space-61, uid: 38710b7e-9444-45a8-80c9-d92c476ef675, creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:53Z'}, {type: PodScheduled}]}}
      Pod/space-61/web-848b76d59c-l7j28: {metadata: {name: web-848b76d59c-l7j28, namespace: space-61, uid: def484ad-57ac-4730-8d96-45f2a9e67b21, creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:53Z'}, {type: PodScheduled}]}}
      Deployment/space-61/web: {metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5844', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 8, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 8, availableReplicas: 8}}
      ReplicaSet/space-61/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-61, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, resourceVersion: '5842', creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '8', deployment.kubernetes.io/max-replicas: '10', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, controller: true}]}, spec: {replicas: 8, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 8, availableReplicas: 8}}
  - command: scale deployment/web --replicas=12
    expected:
    - 'only 10 of 12 replicas can be created for *: ResourceQuota "team" allows pods=10; raise it to 12 [quota-exceeded]'
    policy: ''
    now: 1798444974.378
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-61
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5844', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 12}, status: {replicas: 8, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5844', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 8}, status: {replicas: 8, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects: {}
  - command: scale deployment/web --replicas=10
    expected: []
    policy: ''
    now: 1798444974.951
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-61
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5887', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 10}, status: {replicas: 10, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5887', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 12}, status: {replicas: 10, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-61/web-848b76d59c-69dgp: {metadata: {name: web-848b76d59c-69dgp, namespace: space-61, uid: 5fec4c8c-dab7-4392-852a-580a5122dac6, creationTimestamp: '2026-12-28T08:02:54Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:54Z'}, {type: PodScheduled}]}}
      Pod/space-61/web-848b76d59c-6jp6f: {metadata: {name: web-848b76d59c-6jp6f, namespace: space-61, uid: 56eb2845-9d55-49c7-a6bf-03d58c3c3fbf, creationTimestamp: '2026-12-28T08:02:54Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:54Z'}, {type: PodScheduled}]}}
      ResourceQuota/space-61/team: {metadata: {name: team, namespace: space-61}, spec: {hard: {count/configmaps: '10241', pods: '10'}}}
      Deployment/space-61/web: {metadata: {name: web, namespace: space-61, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, resourceVersion: '5887', creationTimestamp: '2026-12-28T08:02:53Z'}, spec: {replicas: 12, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 10, availableReplicas: 10, conditions: [{type: Progressing}, {type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:54Z', reason: FailedCreate, message: 'pods "web-848b76d59c-t2k7v" is forbidden: exceeded quota: team, requested: pods=1, used: pods=10, limited: pods=10'}, {type: Available}]}}
      ReplicaSet/space-61/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-61, uid: 5c6f4408-c87e-4313-b429-dfd294d0eb90, resourceVersion: '5885', creationTimestamp: '2026-12-28T08:02:53Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '12', deployment.kubernetes.io/max-replicas: '15', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: cb2a9bd8-ace1-4fb4-8517-4658b06b82f6, controller: true}]}, spec: {replicas: 12, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 10, availableReplicas: 10, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:54Z', reason: FailedCreate, message: 'pods "web-848b76d59c-t2k7v" is forbidden: exceeded quota: team, requested: pods=1, used: pods=10, limited: pods=10'}]}}
