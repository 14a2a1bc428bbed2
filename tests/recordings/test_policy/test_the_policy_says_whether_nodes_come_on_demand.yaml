digest: f6ba43a45cbedcbc
cases:
  only:
  - command: scale deployment/web --replicas=4
    expected: []
    policy: 'overrides: [{namespaceSelector: {matchLabels: {nodes: elastic}}, nodeAutoscaler: true}]'
    now: 1798445261.278
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-243
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-243, uid: d57ce829-8459-4bba-94a9-c992fb540660, resourceVersion: '33236', creationTimestamp: '2026-12-28T08:07:40Z'}, spec: {replicas: 4}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-243, uid: d57ce829-8459-4bba-94a9-c992fb540660, resourceVersion: '33236', creationTimestamp: '2026-12-28T08:07:40Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-243/web-57dcdb4797-t7gbc: {metadata: {name: web-57dcdb4797-t7gbc, namespace: space-243, uid: a1b65480-d41c-4d70-95e6-0f33be797d1a, creationTimestamp: '2026-12-28T08:07:40Z', labels: {app: web, pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: d3a417c7-b32c-45b1-99f2-5df74d4f2312, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:07:40Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-243: {metadata: {name: space-243, uid: 4a3822bc-a769-4370-9fa6-dd02d7622911, labels: {kubernetes.io/metadata.name: space-243, nodes: elastic}}}
      ServiceAccount/space-243/default: {metadata: {name: default, namespace: space-243}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-243/web: {metadata: {name: web, namespace: space-243, uid: d57ce829-8459-4bba-94a9-c992fb540660, resourceVersion: '33236', creationTimestamp: '2026-12-28T08:07:40Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-243/web-57dcdb4797: {metadata: {name: web-57dcdb4797, namespace: space-243, uid: d3a417c7-b32c-45b1-99f2-5df74d4f2312, resourceVersion: '33235', creationTimestamp: '2026-12-28T08:07:40Z', labels: {app: web, pod-template-hash: 57dcdb4797}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d57ce829-8459-4bba-94a9-c992fb540660, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 57dcdb4797}}, template: {metadata: {labels: {app: web, pod-template-hash: 57dcdb4797}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected:
    - only 3 of 5 * [unschedulable]
    policy: 'nodeAutoscaler: false'
    now: 1798445261.767
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-243
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-243, uid: d57ce829-8459-4bba-94a9-c992fb540660, resourceVersion: '33265', creationTimestamp: '2026-12-28T08:07:40Z'}, spec: {replicas: 5}, status: {replicas: 4, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-243, uid: d57ce829-8459-4bba-94a9-c992fb540660, resourceVersion: '33265', creationTimestamp: '2026-12-28T08:07:40Z'}, spec: {replicas: 4}, status: {replicas: 4, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-243/web-57dcdb4797-bn5w9: {metadata: {name: web-57dcdb4797-bn5w9, namespace: space-243, uid: c074ab3d-2b00-49c9-bfb4-d25469392952, creationTimestamp: '2026-12-28T08:07:41Z', labels: {app: web, pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: d3a417c7-b32c-45b1-99f2-5df74d4f2312, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:07:41Z'}, {type: PodScheduled}]}}
      Pod/space-243/web-57dcdb4797-f97xx: {metadata: {name: web-57dcdb4797-f97xx, namespace: space-243, uid: b0d458d1-b6b8-44d0-9926-a6db5d680fdf, creationTimestamp: '2026-12-28T08:07:41Z', labels: {app: web, pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: d3a417c7-b32c-45b1-99f2-5df74d4f2312, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:07:41Z'}, {type: PodScheduled}]}}
      Pod/space-243/web-57dcdb4797-g6c5h: {metadata: {name: web-57dcdb4797-g6c5h, namespace: space-243, uid: cfbc2a0d-0121-4e6e-b33a-a5446651d013, creationTimestamp: '2026-12-28T08:07:41Z', labels: {app: web, pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: d3a417c7-b32c-45b1-99f2-5df74d4f2312, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {conditions: [{type: PodScheduled, status: 'False', message: '0/3 nodes are available: 3 Insufficient cpu. no new claims to deallocate, preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.'}]}}
      Node/added: {metadata: {name: added, labels: {karpenter.sh/nodepool: default, kubernetes.io/hostname: added, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '0', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Deployment/space-243/web: {metadata: {name: web, namespace: space-243, uid: d57ce829-8459-4bba-94a9-c992fb540660, resourceVersion: '33265', creationTimestamp: '2026-12-28T08:07:40Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 4, availableReplicas: 3}}
      ReplicaSet/space-243/web-57dcdb4797: {metadata: {name: web-57dcdb4797, namespace: space-243, uid: d3a417c7-b32c-45b1-99f2-5df74d4f2312, resourceVersion: '33264', creationTimestamp: '2026-12-28T08:07:40Z', labels: {app: web, pod-template-hash: 57dcdb4797}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d57ce829-8459-4bba-94a9-c992fb540660, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 57dcdb4797}}, template: {metadata: {labels: {app: web, pod-template-hash: 57dcdb4797}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 4, availableReplicas: 3}}
