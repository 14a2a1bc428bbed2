digest: 2ba815f2425c767a
cases:
  best-effort:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 5 [quota-exceeded]'
    policy: ''
    now: 1798444989.359
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-76
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-76, uid: 569222a8-727b-4c96-9b62-aa7fb54ffc76, resourceVersion: '7855', creationTimestamp: '2026-12-28T08:03:09Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-76, uid: 569222a8-727b-4c96-9b62-aa7fb54ffc76, resourceVersion: '7855', creationTimestamp: '2026-12-28T08:03:09Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-76/burstable-685879ccbb-5ft5n: {metadata: {name: burstable-685879ccbb-5ft5n, namespace: space-76, uid: c4c4f9fa-e68d-4532-ac14-6bde4068a71b, creationTimestamp: '2026-12-28T08:03:09Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: 4ebaf32a-12a2-4171-87e4-f5296703cd4a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:09Z'}, {type: PodScheduled}]}}
      Pod/space-76/burstable-685879ccbb-jk8qs: {metadata: {name: burstable-685879ccbb-jk8qs, namespace: space-76, uid: 3b13390a-fa82-40d3-88f5-fe79dc873e6a, creationTimestamp: '2026-12-28T08:03:09Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: 4ebaf32a-12a2-4171-87e4-f5296703cd4a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:09Z'}, {type: PodScheduled}]}}
      Pod/space-76/burstable-685879ccbb-nmdp5: {metadata: {name: burstable-685879ccbb-nmdp5, namespace: space-76, uid: 31fd4b56-2fbd-48e8-bf48-bf79bd81bb85, creationTimestamp: '2026-12-28T08:03:09Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: 4ebaf32a-12a2-4171-87e4-f5296703cd4a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:09Z'}, {type: PodScheduled}]}}
      Pod/space-76/burstable-685879ccbb-qdjbh: {metadata: {name: burstable-685879ccbb-qdjbh, namespace: space-76, uid: 7b207702-9afe-4788-a072-1e15202e7f30, creationTimestamp: '2026-12-28T08:03:09Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: 4ebaf32a-12a2-4171-87e4-f5296703cd4a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:09Z'}, {type: PodScheduled}]}}
      Pod/space-76/burstable-685879ccbb-vklmm: {metadata: {name: burstable-685879ccbb-vklmm, namespace: space-76, uid: 0b0e3527-4f8d-4bd5-b3c8-83d8ede852cf, creationTimestamp: '2026-12-28T08:03:09Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: 4ebaf32a-12a2-4171-87e4-f5296703cd4a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:09Z'}, {type: PodScheduled}]}}
      Pod/space-76/web-848b76d59c-6qn8m: {metadata: {name: web-848b76d59c-6qn8m, namespace: space-76, uid: d62e1884-36ad-4dcc-8846-d863b469701e, creationTimestamp: '2026-12-28T08:03:09Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 4362d700-bd7f-4baa-b36c-bdbeb0398750, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:09Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-76: {metadata: {name: space-76, uid: 3ef8ae9e-bda7-49b0-85b8-caccba4a32f7, labels: {kubernetes.io/metadata.name: space-76}}}
      ResourceQuota/space-76/q: {metadata: {name: q, namespace: space-76}, spec: {hard: {pods: '2'}, scopes: [BestEffort]}}
      ServiceAccount/space-76/default: {metadata: {name: default, namespace: space-76}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-76/burstable: {metadata: {name: burstable, namespace: space-76, uid: 3a968eef-935b-4074-af1c-c46528112f91, resourceVersion: '7839', creationTimestamp: '2026-12-28T08:03:09Z'}, spec: {replicas: 5, selector: {matchLabels: {app: burstable}}, template: {metadata: {labels: {app: burstable}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 10m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      Deployment/space-76/web: {metadata: {name: web, namespace: space-76, uid: 569222a8-727b-4c96-9b62-aa7fb54ffc76, resourceVersion: '7855', creationTimestamp: '2026-12-28T08:03:09Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-76/burstable-685879ccbb: {metadata: {name: burstable-685879ccbb, namespace: space-76, uid: 4ebaf32a-12a2-4171-87e4-f5296703cd4a, resourceVersion: '7838', creationTimestamp: '2026-12-28T08:03:09Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: burstable, uid: 3a968eef-935b-4074-af1c-c46528112f91, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: burstable, pod-template-hash: 685879ccbb}}, template: {metadata: {labels: {app: burstable, pod-template-hash: 685879ccbb}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 10m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      ReplicaSet/space-76/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-76, uid: 4362d700-bd7f-4baa-b36c-bdbeb0398750, resourceVersion: '7853', creationTimestamp: '2026-12-28T08:03:09Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 569222a8-727b-4c96-9b62-aa7fb54ffc76, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  cpu:
  - command: scale deployment/web --replicas=6
    expected:
    - 'only 3 of 6 replicas can be created for Deployment "web": ResourceQuota "q" allows requests.cpu=1; raise it to 1800m [quota-exceeded]'
    policy: ''
    now: 1798444980.143
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-66
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-66, uid: d7cc5970-8cae-42f3-aaa3-19ff9e964bec, resourceVersion: '6429', creationTimestamp: '2026-12-28T08:02:59Z'}, spec: {replicas: 6}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-66, uid: d7cc5970-8cae-42f3-aaa3-19ff9e964bec, resourceVersion: '6429', creationTimestamp: '2026-12-28T08:02:59Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-66/web-78b4b4b596-dx6zp: {metadata: {name: web-78b4b4b596-dx6zp, namespace: space-66, uid: 37a0cfb9-a281-4c3e-82d9-6b6aad2c3301, creationTimestamp: '2026-12-28T08:02:59Z', labels: {app: web, pod-template-hash: 78b4b4b596}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-78b4b4b596, uid: 8b4fdc80-b60c-4cb8-af5c-90747843b82a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 300m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:59Z'}, {type: PodScheduled}]}}
      Pod/space-66/web-78b4b4b596-jz7kn: {metadata: {name: web-78b4b4b596-jz7kn, namespace: space-66, uid: c4edac98-41c8-4335-bff4-33a12bdb70fe, creationTimestamp: '2026-12-28T08:02:59Z', labels: {app: web, pod-template-hash: 78b4b4b596}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-78b4b4b596, uid: 8b4fdc80-b60c-4cb8-af5c-90747843b82a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 300m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:59Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-66: {metadata: {name: space-66, uid: edc471c9-e0a9-4452-ae63-f4f740b55c8c, labels: {kubernetes.io/metadata.name: space-66}}}
      ResourceQuota/space-66/q: {metadata: {name: q, namespace: space-66}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-66/default: {metadata: {name: default, namespace: space-66}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-66/web: {metadata: {name: web, namespace: space-66, uid: d7cc5970-8cae-42f3-aaa3-19ff9e964bec, resourceVersion: '6429', creationTimestamp: '2026-12-28T08:02:59Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 300m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-66/web-78b4b4b596: {metadata: {name: web-78b4b4b596, namespace: space-66, uid: 8b4fdc80-b60c-4cb8-af5c-90747843b82a, resourceVersion: '6428', creationTimestamp: '2026-12-28T08:02:59Z', labels: {app: web, pod-template-hash: 78b4b4b596}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d7cc5970-8cae-42f3-aaa3-19ff9e964bec, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 78b4b4b596}}, template: {metadata: {labels: {app: web, pod-template-hash: 78b4b4b596}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 300m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  cross-namespace-affinity:
  - command: scale deployment/web --replicas=2
    expected:
    - 'only 1 of 2 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 2 [quota-exceeded]'
    policy: ''
    now: 1798444993.507
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-80
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-80, uid: 2b0496ee-f97b-4454-af2f-5964c15ba0e2, resourceVersion: '8478', creationTimestamp: '2026-12-28T08:03:13Z'}, spec: {replicas: 2}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-80, uid: 2b0496ee-f97b-4454-af2f-5964c15ba0e2, resourceVersion: '8478', creationTimestamp: '2026-12-28T08:03:13Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-80/plain-84cd79c9cf-gmwlk: {metadata: {name: plain-84cd79c9cf-gmwlk, namespace: space-80, uid: 9179dce3-ecea-4023-b189-8283f1329431, creationTimestamp: '2026-12-28T08:03:13Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: d96f04c1-224d-432b-8d93-dd532288ce7c, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:13Z'}, {type: PodScheduled}]}}
      Pod/space-80/plain-84cd79c9cf-x4k6t: {metadata: {name: plain-84cd79c9cf-x4k6t, namespace: space-80, uid: e8ef71b7-2ef3-4e0d-a06b-507f7d7eb21b, creationTimestamp: '2026-12-28T08:03:13Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: d96f04c1-224d-432b-8d93-dd532288ce7c, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:13Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-80: {metadata: {name: space-80, uid: d524306a-cda1-456b-aefb-6b0682b184bf, labels: {kubernetes.io/metadata.name: space-80}}}
      ResourceQuota/space-80/q: {metadata: {name: q, namespace: space-80}, spec: {hard: {pods: '1'}, scopes: [CrossNamespacePodAffinity]}}
      ServiceAccount/space-80/default: {metadata: {name: default, namespace: space-80}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-80/plain: {metadata: {name: plain, namespace: space-80, uid: 2e215308-c134-4732-9c90-ae8673892e1c, resourceVersion: '8473', creationTimestamp: '2026-12-28T08:03:13Z'}, spec: {replicas: 2, selector: {matchLabels: {app: plain}}, template: {metadata: {labels: {app: plain}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      Deployment/space-80/web: {metadata: {name: web, namespace: space-80, uid: 2b0496ee-f97b-4454-af2f-5964c15ba0e2, resourceVersion: '8478', creationTimestamp: '2026-12-28T08:03:13Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: nobody}}, namespaces: [elsewhere], topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-80/plain-84cd79c9cf: {metadata: {name: plain-84cd79c9cf, namespace: space-80, uid: d96f04c1-224d-432b-8d93-dd532288ce7c, resourceVersion: '8472', creationTimestamp: '2026-12-28T08:03:13Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: plain, uid: 2e215308-c134-4732-9c90-ae8673892e1c, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: plain, pod-template-hash: 84cd79c9cf}}, template: {metadata: {labels: {app: plain, pod-template-hash: 84cd79c9cf}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-80/web-7ff7cc58d5: {metadata: {name: web-7ff7cc58d5, namespace: space-80, uid: 6b20708b-4099-4265-9a32-e07bc6c9ef62, resourceVersion: '8476', creationTimestamp: '2026-12-28T08:03:13Z', labels: {app: web, pod-template-hash: 7ff7cc58d5}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 2b0496ee-f97b-4454-af2f-5964c15ba0e2, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 7ff7cc58d5}}, template: {metadata: {labels: {app: web, pod-template-hash: 7ff7cc58d5}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: nobody}}, namespaces: [elsewhere], topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  default-limit:
  - command: scale deployment/web --replicas=6
    expected:
    - 'only 3 of 6 replicas can be created for Deployment "web": ResourceQuota "q" allows limits.cpu=1500m; raise it to 3 [quota-exceeded]'
    policy: ''
    now: 1798444981.075
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-67
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-67, uid: 252361c6-7fce-472b-8db6-e98689f31331, resourceVersion: '6546', creationTimestamp: '2026-12-28T08:03:00Z'}, spec: {replicas: 6}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-67, uid: 252361c6-7fce-472b-8db6-e98689f31331, resourceVersion: '6546', creationTimestamp: '2026-12-28T08:03:00Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-67/web-848b76d59c-qqhhq: {metadata: {name: web-848b76d59c-qqhhq, namespace: space-67, uid: 315d6946-aa8a-43f0-a08a-2f080cf0c62b, creationTimestamp: '2026-12-28T08:03:00Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container app; cpu limit for container app'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: acf77360-a7b7-45ed-9d16-9209642e0c07, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {cpu: 500m}, requests: {cpu: 250m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:00Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-67: {metadata: {name: space-67, uid: 29512c4b-96e0-47d8-a1ca-889f416f6e48, labels: {kubernetes.io/metadata.name: space-67}}}
      ResourceQuota/space-67/q: {metadata: {name: q, namespace: space-67}, spec: {hard: {limits.cpu: 1500m, requests.cpu: '2'}}}
      LimitRange/space-67/limits: {metadata: {name: limits, namespace: space-67, managedFields: [{time: '2026-12-28T08:03:00Z'}]}, spec: {limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 250m}}]}}
      ServiceAccount/space-67/default: {metadata: {name: default, namespace: space-67}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-67/web: {metadata: {name: web, namespace: space-67, uid: 252361c6-7fce-472b-8db6-e98689f31331, resourceVersion: '6546', creationTimestamp: '2026-12-28T08:03:00Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-67/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-67, uid: acf77360-a7b7-45ed-9d16-9209642e0c07, resourceVersion: '6545', creationTimestamp: '2026-12-28T08:03:00Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 252361c6-7fce-472b-8db6-e98689f31331, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  default-priority-class:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 5 [quota-exceeded]'
    policy: ''
    now: 1798444992.542
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-79
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-79, uid: 325aae42-fe6b-472f-b357-3ce91cdafb21, resourceVersion: '8345', creationTimestamp: '2026-12-28T08:03:12Z'}, spec: {replicas: 5}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-79, uid: 325aae42-fe6b-472f-b357-3ce91cdafb21, resourceVersion: '8345', creationTimestamp: '2026-12-28T08:03:12Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-79: {metadata: {name: space-79, uid: 786829f7-1577-4f33-a6dd-01aa8568760e, labels: {kubernetes.io/metadata.name: space-79}}}
      ResourceQuota/space-79/q: {metadata: {name: q, namespace: space-79}, spec: {hard: {pods: '2'}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [gold]}]}}}
      ServiceAccount/space-79/default: {metadata: {name: default, namespace: space-79}}
      PriorityClass/gold: {metadata: {name: gold}, value: 10, globalDefault: true}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-79/web: {metadata: {name: web, namespace: space-79, uid: 325aae42-fe6b-472f-b357-3ce91cdafb21, resourceVersion: '8345', creationTimestamp: '2026-12-28T08:03:12Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-79/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-79, uid: c281d672-78be-4123-ba9e-b55cddd8c506, resourceVersion: '8343', creationTimestamp: '2026-12-28T08:03:12Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 325aae42-fe6b-472f-b357-3ce91cdafb21, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  extended:
  - command: scale deployment/web --replicas=3
    expected:
    - 'only 1 of 3 replicas can be created for Deployment "web": ResourceQuota "q" allows requests.example.com/gpu=3; raise it to 6 [quota-exceeded]'
    policy: ''
    now: 1798444996.08
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-83
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-83, uid: 113879cb-5b16-44f0-93b5-daa18e24dcd3, resourceVersion: '8796', creationTimestamp: '2026-12-28T08:03:15Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-83, uid: 113879cb-5b16-44f0-93b5-daa18e24dcd3, resourceVersion: '8796', creationTimestamp: '2026-12-28T08:03:15Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/gpu: {metadata: {name: gpu, labels: {kubernetes.io/hostname: gpu, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, example.com/gpu: '8', memory: 16Gi, pods: '110'}}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-83: {metadata: {name: space-83, uid: 57fcf199-31b0-4396-897e-a5ce2358db3d, labels: {kubernetes.io/metadata.name: space-83}}}
      ResourceQuota/space-83/q: {metadata: {name: q, namespace: space-83}, spec: {hard: {requests.example.com/gpu: '3'}}}
      ServiceAccount/space-83/default: {metadata: {name: default, namespace: space-83}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-83/web: {metadata: {name: web, namespace: space-83, uid: 113879cb-5b16-44f0-93b5-daa18e24dcd3, resourceVersion: '8796', creationTimestamp: '2026-12-28T08:03:15Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {example.com/gpu: '2'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-83/web-67554c9f69: {metadata: {name: web-67554c9f69, namespace: space-83, uid: 36d996fd-c145-428b-a269-4fc984850b6d, resourceVersion: '8794', creationTimestamp: '2026-12-28T08:03:15Z', labels: {app: web, pod-template-hash: 67554c9f69}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 113879cb-5b16-44f0-93b5-daa18e24dcd3, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 67554c9f69}}, template: {metadata: {labels: {app: web, pod-template-hash: 67554c9f69}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {example.com/gpu: '2'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  hugepages:
  - command: scale deployment/web --replicas=3
    expected:
    - 'only 2 of 3 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 12Mi [quota-exceeded]'
    policy: ''
    now: 1798444996.927
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-84
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-84, uid: 5fdb0b4b-0500-4c9f-a510-4c9d8c12e68a, resourceVersion: '8892', creationTimestamp: '2026-12-28T08:03:16Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-84, uid: 5fdb0b4b-0500-4c9f-a510-4c9d8c12e68a, resourceVersion: '8892', creationTimestamp: '2026-12-28T08:03:16Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/big: {metadata: {name: big, labels: {kubernetes.io/hostname: big, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, hugepages-2Mi: 1Gi, memory: 16Gi, pods: '110'}}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-84: {metadata: {name: space-84, uid: fad82ea9-e863-41a3-860e-dbb4734210ae, labels: {kubernetes.io/metadata.name: space-84}}}
      ResourceQuota/space-84/q: {metadata: {name: q, namespace: space-84}, spec: {hard: {hugepages-2Mi: 10Mi}}}
      ServiceAccount/space-84/default: {metadata: {name: default, namespace: space-84}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-84/web: {metadata: {name: web, namespace: space-84, uid: 5fdb0b4b-0500-4c9f-a510-4c9d8c12e68a, resourceVersion: '8892', creationTimestamp: '2026-12-28T08:03:16Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {cpu: 10m, hugepages-2Mi: 4Mi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-84/web-5dd58446f4: {metadata: {name: web-5dd58446f4, namespace: space-84, uid: a591a6f8-cac3-488d-bb7b-676d363b22e2, resourceVersion: '8890', creationTimestamp: '2026-12-28T08:03:16Z', labels: {app: web, pod-template-hash: 5dd58446f4}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 5fdb0b4b-0500-4c9f-a510-4c9d8c12e68a, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 5dd58446f4}}, template: {metadata: {labels: {app: web, pod-template-hash: 5dd58446f4}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {cpu: 10m, hugepages-2Mi: 4Mi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  init:
  - command: scale deployment/web --replicas=8
    expected:
    - 'only 3 of 8 replicas can be created for Deployment "web": ResourceQuota "q" allows *; raise it to 4 [quota-exceeded]'
    policy: ''
    now: 1798444983.73
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-70
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-70, uid: 1661c820-e59e-410a-a31e-4935dafa652e, resourceVersion: '6925', creationTimestamp: '2026-12-28T08:03:03Z'}, spec: {replicas: 8}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-70, uid: 1661c820-e59e-410a-a31e-4935dafa652e, resourceVersion: '6925', creationTimestamp: '2026-12-28T08:03:03Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-70/web-6946db4cbf-hxlsk: {metadata: {name: web-6946db4cbf-hxlsk, namespace: space-70, uid: 26ecc618-0722-491c-8e30-b51762786b93, creationTimestamp: '2026-12-28T08:03:03Z', labels: {app: web, pod-template-hash: 6946db4cbf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6946db4cbf, uid: 5ecc579e-050b-4cac-97ba-6bcd5e1cd2b8, controller: true}]}, spec: {initContainers: [{name: setup, resources: {requests: {cpu: 500m}}}], containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:03Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-70: {metadata: {name: space-70, uid: 5b6c8d26-99e5-4a53-8314-a25a8565a238, labels: {kubernetes.io/metadata.name: space-70}}}
      ResourceQuota/space-70/q: {metadata: {name: q, namespace: space-70}, spec: {hard: {requests.cpu: 1500m}}}
      ServiceAccount/space-70/default: {metadata: {name: default, namespace: space-70}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-70/web: {metadata: {name: web, namespace: space-70, uid: 1661c820-e59e-410a-a31e-4935dafa652e, resourceVersion: '6925', creationTimestamp: '2026-12-28T08:03:03Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {initContainers: [{name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-70/web-6946db4cbf: {metadata: {name: web-6946db4cbf, namespace: space-70, uid: 5ecc579e-050b-4cac-97ba-6bcd5e1cd2b8, resourceVersion: '6924', creationTimestamp: '2026-12-28T08:03:03Z', labels: {app: web, pod-template-hash: 6946db4cbf}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 1661c820-e59e-410a-a31e-4935dafa652e, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 6946db4cbf}}, template: {metadata: {labels: {app: web, pod-template-hash: 6946db4cbf}}, spec: {initContainers: [{name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  init-then-sidecar:
  - command: scale deployment/web --replicas=8
    expected:
    - 'only 3 of 8 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 4 [quota-exceeded]'
    policy: ''
    now: 1798444986.889
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-73
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-73, uid: 24473c05-c9c1-464f-82ca-1ce4bdc25239, resourceVersion: '7412', creationTimestamp: '2026-12-28T08:03:06Z'}, spec: {replicas: 8}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-73, uid: 24473c05-c9c1-464f-82ca-1ce4bdc25239, resourceVersion: '7412', creationTimestamp: '2026-12-28T08:03:06Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-73/web-78f78d7dcb-p7pzq: {metadata: {name: web-78f78d7dcb-p7pzq, namespace: space-73, uid: 36053ff3-868e-466b-8862-aa06ce92f5cd, creationTimestamp: '2026-12-28T08:03:06Z', labels: {app: web, pod-template-hash: 78f78d7dcb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-78f78d7dcb, uid: 9ab1a604-8380-45af-ba80-4f9350c28523, controller: true}]}, spec: {initContainers: [{name: setup, resources: {requests: {cpu: 500m}}}, {name: proxy, resources: {requests: {cpu: 200m}}, restartPolicy: Always}], containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:06Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-73: {metadata: {name: space-73, uid: 3b385771-ff75-469b-a4a0-19564e4da093, labels: {kubernetes.io/metadata.name: space-73}}}
      ResourceQuota/space-73/q: {metadata: {name: q, namespace: space-73}, spec: {hard: {requests.cpu: 1500m}}}
      ServiceAccount/space-73/default: {metadata: {name: default, namespace: space-73}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-73/web: {metadata: {name: web, namespace: space-73, uid: 24473c05-c9c1-464f-82ca-1ce4bdc25239, resourceVersion: '7412', creationTimestamp: '2026-12-28T08:03:06Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {initContainers: [{name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}, {name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-73/web-78f78d7dcb: {metadata: {name: web-78f78d7dcb, namespace: space-73, uid: 9ab1a604-8380-45af-ba80-4f9350c28523, resourceVersion: '7411', creationTimestamp: '2026-12-28T08:03:06Z', labels: {app: web, pod-template-hash: 78f78d7dcb}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 24473c05-c9c1-464f-82ca-1ce4bdc25239, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 78f78d7dcb}}, template: {metadata: {labels: {app: web, pod-template-hash: 78f78d7dcb}}, spec: {initContainers: [{name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}, {name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  limit-beats-default-request:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be created for Deployment "web": ResourceQuota "q" allows *; raise it to 2 [quota-exceeded]'
    policy: ''
    now: 1798444982.912
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-69
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-69, uid: b1b67cf3-8e5d-47c2-9137-9440638ce6c9, resourceVersion: '6804', creationTimestamp: '2026-12-28T08:03:02Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-69, uid: b1b67cf3-8e5d-47c2-9137-9440638ce6c9, resourceVersion: '6804', creationTimestamp: '2026-12-28T08:03:02Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-69/web-657cd54c8d-gmqd8: {metadata: {name: web-657cd54c8d-gmqd8, namespace: space-69, uid: 4081968f-1bad-4577-b00b-f7a12cef2028, creationTimestamp: '2026-12-28T08:03:02Z', labels: {app: web, pod-template-hash: 657cd54c8d}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-657cd54c8d, uid: 9140b777-9893-4718-8438-bfff1482376c, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {cpu: 400m}, requests: {cpu: 400m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:02Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-69: {metadata: {name: space-69, uid: 854e4935-8a1e-40cb-96cc-19d20bc645b4, labels: {kubernetes.io/metadata.name: space-69}}}
      ResourceQuota/space-69/q: {metadata: {name: q, namespace: space-69}, spec: {hard: {requests.cpu: '1'}}}
      LimitRange/space-69/limits: {metadata: {name: limits, namespace: space-69, managedFields: [{time: '2026-12-28T08:03:02Z'}]}, spec: {limits: [{type: Container, defaultRequest: {cpu: 100m}}]}}
      ServiceAccount/space-69/default: {metadata: {name: default, namespace: space-69}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-69/web: {metadata: {name: web, namespace: space-69, uid: b1b67cf3-8e5d-47c2-9137-9440638ce6c9, resourceVersion: '6804', creationTimestamp: '2026-12-28T08:03:02Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {cpu: 400m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-69/web-657cd54c8d: {metadata: {name: web-657cd54c8d, namespace: space-69, uid: 9140b777-9893-4718-8438-bfff1482376c, resourceVersion: '6803', creationTimestamp: '2026-12-28T08:03:02Z', labels: {app: web, pod-template-hash: 657cd54c8d}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: b1b67cf3-8e5d-47c2-9137-9440638ce6c9, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 657cd54c8d}}, template: {metadata: {labels: {app: web, pod-template-hash: 657cd54c8d}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {cpu: 400m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  max-becomes-default:
  - command: scale deployment/web --replicas=6
    expected:
    - 'only 2 of 6 replicas can be created for Deployment "web": ResourceQuota "q" allows *; raise it to 3 [quota-exceeded]'
    policy: ''
    now: 1798444981.969
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-68
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-68, uid: b28d64d2-20df-4b3e-ba09-707c02b6fac7, resourceVersion: '6678', creationTimestamp: '2026-12-28T08:03:01Z'}, spec: {replicas: 6}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-68, uid: b28d64d2-20df-4b3e-ba09-707c02b6fac7, resourceVersion: '6678', creationTimestamp: '2026-12-28T08:03:01Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-68/web-848b76d59c-w92jk: {metadata: {name: web-848b76d59c-w92jk, namespace: space-68, uid: 7cd9dde8-c0cd-49ba-9a2b-1744640d11c0, creationTimestamp: '2026-12-28T08:03:01Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container app; cpu limit for container app'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 692efde1-6f28-482f-9934-1c129c13db8d, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {cpu: 500m}, requests: {cpu: 500m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:01Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-68: {metadata: {name: space-68, uid: ba3af76b-aa26-45b1-b7a2-a6c959df66e2, labels: {kubernetes.io/metadata.name: space-68}}}
      ResourceQuota/space-68/q: {metadata: {name: q, namespace: space-68}, spec: {hard: {requests.cpu: '1'}}}
      LimitRange/space-68/limits: {metadata: {name: limits, namespace: space-68, managedFields: [{time: '2026-12-28T08:03:01Z'}]}, spec: {limits: [{type: Container, max: {cpu: 500m}, default: {cpu: 500m}, defaultRequest: {cpu: 500m}}]}}
      ServiceAccount/space-68/default: {metadata: {name: default, namespace: space-68}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-68/web: {metadata: {name: web, namespace: space-68, uid: b28d64d2-20df-4b3e-ba09-707c02b6fac7, resourceVersion: '6678', creationTimestamp: '2026-12-28T08:03:01Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-68/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-68, uid: 692efde1-6f28-482f-9934-1c129c13db8d, resourceVersion: '6677', creationTimestamp: '2026-12-28T08:03:01Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: b28d64d2-20df-4b3e-ba09-707c02b6fac7, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  not-best-effort:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 5 [quota-exceeded]'
    policy: ''
    now: 1798444990.402
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-77
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-77, uid: a3eeed84-898b-4346-8df3-1af25e4e4fdd, resourceVersion: '8031', creationTimestamp: '2026-12-28T08:03:10Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-77, uid: a3eeed84-898b-4346-8df3-1af25e4e4fdd, resourceVersion: '8031', creationTimestamp: '2026-12-28T08:03:10Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-77/idle-67484ccc85-9dz6q: {metadata: {name: idle-67484ccc85-9dz6q, namespace: space-77, uid: d7e6e55c-cf27-4590-802e-be795d3e84d2, creationTimestamp: '2026-12-28T08:03:10Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: f65e4a29-bef6-450c-9d0b-348d3314485b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:10Z'}, {type: PodScheduled}]}}
      Pod/space-77/idle-67484ccc85-glbl9: {metadata: {name: idle-67484ccc85-glbl9, namespace: space-77, uid: d3493995-683a-46e5-93c1-e1ea50c74658, creationTimestamp: '2026-12-28T08:03:10Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: f65e4a29-bef6-450c-9d0b-348d3314485b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:10Z'}, {type: PodScheduled}]}}
      Pod/space-77/idle-67484ccc85-ptc7g: {metadata: {name: idle-67484ccc85-ptc7g, namespace: space-77, uid: bf4740f3-4597-492f-97e6-c7d29b751c04, creationTimestamp: '2026-12-28T08:03:10Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: f65e4a29-bef6-450c-9d0b-348d3314485b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:10Z'}, {type: PodScheduled}]}}
      Pod/space-77/idle-67484ccc85-r9fbb: {metadata: {name: idle-67484ccc85-r9fbb, namespace: space-77, uid: 74065b89-e1ee-43c8-b6e6-199fea01396c, creationTimestamp: '2026-12-28T08:03:10Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: f65e4a29-bef6-450c-9d0b-348d3314485b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:10Z'}, {type: PodScheduled}]}}
      Pod/space-77/idle-67484ccc85-vplnj: {metadata: {name: idle-67484ccc85-vplnj, namespace: space-77, uid: 7c9cb82c-a5c5-4097-b24e-4edcefd5980e, creationTimestamp: '2026-12-28T08:03:10Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: f65e4a29-bef6-450c-9d0b-348d3314485b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:10Z'}, {type: PodScheduled}]}}
      Pod/space-77/web-6cfd44f7db-mfm4h: {metadata: {name: web-6cfd44f7db-mfm4h, namespace: space-77, uid: 6571c1a0-3ad4-4637-a903-3fdac15f93ad, creationTimestamp: '2026-12-28T08:03:10Z', labels: {app: web, pod-template-hash: 6cfd44f7db}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6cfd44f7db, uid: 7d18a22b-835f-4c02-831d-d94dc852ced5, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:10Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-77: {metadata: {name: space-77, uid: fd420a17-23a4-4406-9e44-0fdb666b1821, labels: {kubernetes.io/metadata.name: space-77}}}
      ResourceQuota/space-77/q: {metadata: {name: q, namespace: space-77}, spec: {hard: {pods: '2'}, scopes: [NotBestEffort, NotTerminating]}}
      ServiceAccount/space-77/default: {metadata: {name: default, namespace: space-77}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-77/idle: {metadata: {name: idle, namespace: space-77, uid: 6d1c7bc7-cc4a-48db-819f-b0952bdff29e, resourceVersion: '8015', creationTimestamp: '2026-12-28T08:03:10Z'}, spec: {replicas: 5, selector: {matchLabels: {app: idle}}, template: {metadata: {labels: {app: idle}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      Deployment/space-77/web: {metadata: {name: web, namespace: space-77, uid: a3eeed84-898b-4346-8df3-1af25e4e4fdd, resourceVersion: '8031', creationTimestamp: '2026-12-28T08:03:10Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 10m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-77/idle-67484ccc85: {metadata: {name: idle-67484ccc85, namespace: space-77, uid: f65e4a29-bef6-450c-9d0b-348d3314485b, resourceVersion: '8013', creationTimestamp: '2026-12-28T08:03:10Z', labels: {app: idle, pod-template-hash: 67484ccc85}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: idle, uid: 6d1c7bc7-cc4a-48db-819f-b0952bdff29e, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: idle, pod-template-hash: 67484ccc85}}, template: {metadata: {labels: {app: idle, pod-template-hash: 67484ccc85}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      ReplicaSet/space-77/web-6cfd44f7db: {metadata: {name: web-6cfd44f7db, namespace: space-77, uid: 7d18a22b-835f-4c02-831d-d94dc852ced5, resourceVersion: '8029', creationTimestamp: '2026-12-28T08:03:10Z', labels: {app: web, pod-template-hash: 6cfd44f7db}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: a3eeed84-898b-4346-8df3-1af25e4e4fdd, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 6cfd44f7db}}, template: {metadata: {labels: {app: web, pod-template-hash: 6cfd44f7db}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 10m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  overhead:
  - command: scale deployment/web --replicas=4
    expected:
    - 'only 2 of 4 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 1400m [quota-exceeded]'
    policy: ''
    now: 1798444994.269
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-81
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-81, uid: 4d2f4afc-7655-4c0a-9b42-f6b4cce3951e, resourceVersion: '8572', creationTimestamp: '2026-12-28T08:03:14Z'}, spec: {replicas: 4}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-81, uid: 4d2f4afc-7655-4c0a-9b42-f6b4cce3951e, resourceVersion: '8572', creationTimestamp: '2026-12-28T08:03:14Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-81: {metadata: {name: space-81, uid: 6a286bb2-8e57-484e-9eb4-54f4251d744f, labels: {kubernetes.io/metadata.name: space-81}}}
      ResourceQuota/space-81/q: {metadata: {name: q, namespace: space-81}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-81/default: {metadata: {name: default, namespace: space-81}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      RuntimeClass/vm: {metadata: {name: vm}, overhead: {podFixed: {cpu: 250m}}}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-81/web: {metadata: {name: web, namespace: space-81, uid: 4d2f4afc-7655-4c0a-9b42-f6b4cce3951e, resourceVersion: '8572', creationTimestamp: '2026-12-28T08:03:14Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, runtimeClassName: vm}}}}
      ReplicaSet/space-81/web-9f48ffb5d: {metadata: {name: web-9f48ffb5d, namespace: space-81, uid: 6eb59d7f-487c-41d5-9abe-b9fd4da15fa9, resourceVersion: '8571', creationTimestamp: '2026-12-28T08:03:14Z', labels: {app: web, pod-template-hash: 9f48ffb5d}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 4d2f4afc-7655-4c0a-9b42-f6b4cce3951e, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 9f48ffb5d}}, template: {metadata: {labels: {app: web, pod-template-hash: 9f48ffb5d}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, runtimeClassName: vm}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  pod-level:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be created for Deployment "web": ResourceQuota "q" allows *; raise it to 2 [quota-exceeded]'
    policy: ''
    now: 1798444987.71
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-74
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-74, uid: fd8d5bf8-68d3-46e4-80d7-27da7b6312e2, resourceVersion: '7580', creationTimestamp: '2026-12-28T08:03:07Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-74, uid: fd8d5bf8-68d3-46e4-80d7-27da7b6312e2, resourceVersion: '7580', creationTimestamp: '2026-12-28T08:03:07Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-74/web-7d9dbfbd8f-hv4vg: {metadata: {name: web-7d9dbfbd8f-hv4vg, namespace: space-74, uid: 90383780-3cd1-49f4-a9d5-f447ed3f8f48, creationTimestamp: '2026-12-28T08:03:07Z', labels: {app: web, pod-template-hash: 7d9dbfbd8f}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9dbfbd8f, uid: 5a023bfd-781a-4a5b-a5db-8e8d15141f0b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, resources: {requests: {cpu: 400m}}}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:07Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-74: {metadata: {name: space-74, uid: d04227d8-2c8f-4612-bd1d-c6808acfac31, labels: {kubernetes.io/metadata.name: space-74}}}
      ResourceQuota/space-74/q: {metadata: {name: q, namespace: space-74}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-74/default: {metadata: {name: default, namespace: space-74}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-74/web: {metadata: {name: web, namespace: space-74, uid: fd8d5bf8-68d3-46e4-80d7-27da7b6312e2, resourceVersion: '7580', creationTimestamp: '2026-12-28T08:03:07Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, resources: {requests: {cpu: 400m}}}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-74/web-7d9dbfbd8f: {metadata: {name: web-7d9dbfbd8f, namespace: space-74, uid: 5a023bfd-781a-4a5b-a5db-8e8d15141f0b, resourceVersion: '7579', creationTimestamp: '2026-12-28T08:03:07Z', labels: {app: web, pod-template-hash: 7d9dbfbd8f}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: fd8d5bf8-68d3-46e4-80d7-27da7b6312e2, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 7d9dbfbd8f}}, template: {metadata: {labels: {app: web, pod-template-hash: 7d9dbfbd8f}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, resources: {requests: {cpu: 400m}}}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  pod-level-limit:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be created for Deployment "web": ResourceQuota "q" allows *; raise it to 2 [quota-exceeded]'
    policy: ''
    now: 1798444988.533
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-75
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-75, uid: 26ebd822-c712-4813-bb34-90b80c03c3d8, resourceVersion: '7699', creationTimestamp: '2026-12-28T08:03:08Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-75, uid: 26ebd822-c712-4813-bb34-90b80c03c3d8, resourceVersion: '7699', creationTimestamp: '2026-12-28T08:03:08Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-75/web-86689d7667-5bxzg: {metadata: {name: web-86689d7667-5bxzg, namespace: space-75, uid: b209afb4-b899-47d1-9c0f-951562486a53, creationTimestamp: '2026-12-28T08:03:08Z', labels: {app: web, pod-template-hash: 86689d7667}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-86689d7667, uid: deb3f3ac-d8c3-4656-a48d-fdc8cfd7ecf6, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, resources: {limits: {cpu: 400m}, requests: {cpu: 400m}}}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:08Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-75: {metadata: {name: space-75, uid: dd9aa941-4baf-4a50-9c10-987898fc78d7, labels: {kubernetes.io/metadata.name: space-75}}}
      ResourceQuota/space-75/q: {metadata: {name: q, namespace: space-75}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-75/default: {metadata: {name: default, namespace: space-75}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-75/web: {metadata: {name: web, namespace: space-75, uid: 26ebd822-c712-4813-bb34-90b80c03c3d8, resourceVersion: '7699', creationTimestamp: '2026-12-28T08:03:08Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, resources: {limits: {cpu: 400m}}}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-75/web-86689d7667: {metadata: {name: web-86689d7667, namespace: space-75, uid: deb3f3ac-d8c3-4656-a48d-fdc8cfd7ecf6, resourceVersion: '7698', creationTimestamp: '2026-12-28T08:03:08Z', labels: {app: web, pod-template-hash: 86689d7667}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 26ebd822-c712-4813-bb34-90b80c03c3d8, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 86689d7667}}, template: {metadata: {labels: {app: web, pod-template-hash: 86689d7667}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, resources: {limits: {cpu: 400m}}}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  pods:
  - command: scale deployment/web --replicas=10
    expected:
    - 'only 5 of 10 replicas can be created for Deployment "web": ResourceQuota "q" allows pods=5; raise it to 10 [quota-exceeded]'
    policy: ''
    now: 1798444979.215
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-65
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-65, uid: 661cfab8-8de7-4f9e-93d3-d23dfcdd0b23, resourceVersion: '6268', creationTimestamp: '2026-12-28T08:02:58Z'}, spec: {replicas: 10}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-65, uid: 661cfab8-8de7-4f9e-93d3-d23dfcdd0b23, resourceVersion: '6268', creationTimestamp: '2026-12-28T08:02:58Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-65/web-848b76d59c-kgdg2: {metadata: {name: web-848b76d59c-kgdg2, namespace: space-65, uid: cc7e99d5-12f8-4384-a329-1cfc399c23fc, creationTimestamp: '2026-12-28T08:02:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: ed993818-131f-4ee4-8a92-da453e687097, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:58Z'}, {type: PodScheduled}]}}
      Pod/space-65/web-848b76d59c-r4r79: {metadata: {name: web-848b76d59c-r4r79, namespace: space-65, uid: 34518222-f16a-4002-aab4-9f15bfd0ba8e, creationTimestamp: '2026-12-28T08:02:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: ed993818-131f-4ee4-8a92-da453e687097, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:58Z'}, {type: PodScheduled}]}}
      Pod/space-65/web-848b76d59c-vqk5w: {metadata: {name: web-848b76d59c-vqk5w, namespace: space-65, uid: c145c936-9a0f-47cd-8d5a-fb5cc71dea69, creationTimestamp: '2026-12-28T08:02:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: ed993818-131f-4ee4-8a92-da453e687097, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:58Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-65: {metadata: {name: space-65, uid: a02af4c3-3b8c-4820-b35e-93ad4d771c77, labels: {kubernetes.io/metadata.name: space-65}}}
      ResourceQuota/space-65/q: {metadata: {name: q, namespace: space-65}, spec: {hard: {pods: '5'}}}
      ServiceAccount/space-65/default: {metadata: {name: default, namespace: space-65}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-65/web: {metadata: {name: web, namespace: space-65, uid: 661cfab8-8de7-4f9e-93d3-d23dfcdd0b23, resourceVersion: '6268', creationTimestamp: '2026-12-28T08:02:58Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-65/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-65, uid: ed993818-131f-4ee4-8a92-da453e687097, resourceVersion: '6267', creationTimestamp: '2026-12-28T08:02:58Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 661cfab8-8de7-4f9e-93d3-d23dfcdd0b23, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  priority-class:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 5 [quota-exceeded]'
    policy: ''
    now: 1798444991.571
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-78
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-78, uid: 9cc7489a-67ad-4d68-b28e-7e6eaf9607c0, resourceVersion: '8211', creationTimestamp: '2026-12-28T08:03:11Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-78, uid: 9cc7489a-67ad-4d68-b28e-7e6eaf9607c0, resourceVersion: '8211', creationTimestamp: '2026-12-28T08:03:11Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-78/plain-84cd79c9cf-2b98c: {metadata: {name: plain-84cd79c9cf-2b98c, namespace: space-78, uid: a40a08f6-0e7a-4247-b903-922a791a587a, creationTimestamp: '2026-12-28T08:03:11Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: 8cd1cb48-e4ac-45bb-a251-236b69e3e017, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:11Z'}, {type: PodScheduled}]}}
      Pod/space-78/plain-84cd79c9cf-45mwr: {metadata: {name: plain-84cd79c9cf-45mwr, namespace: space-78, uid: 00ba1137-fa16-42e4-9eef-4bec37ff3fcc, creationTimestamp: '2026-12-28T08:03:11Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: 8cd1cb48-e4ac-45bb-a251-236b69e3e017, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:11Z'}, {type: PodScheduled}]}}
      Pod/space-78/plain-84cd79c9cf-bswjv: {metadata: {name: plain-84cd79c9cf-bswjv, namespace: space-78, uid: 8a7b2152-33e4-46fa-83c2-50c1b6b92c2d, creationTimestamp: '2026-12-28T08:03:11Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: 8cd1cb48-e4ac-45bb-a251-236b69e3e017, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:11Z'}, {type: PodScheduled}]}}
      Pod/space-78/plain-84cd79c9cf-fxz88: {metadata: {name: plain-84cd79c9cf-fxz88, namespace: space-78, uid: ca8ed35b-e41b-49a2-8c91-f89fff50cd2d, creationTimestamp: '2026-12-28T08:03:11Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: 8cd1cb48-e4ac-45bb-a251-236b69e3e017, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:11Z'}, {type: PodScheduled}]}}
      Pod/space-78/plain-84cd79c9cf-w9m5b: {metadata: {name: plain-84cd79c9cf-w9m5b, namespace: space-78, uid: 977c890a-7a29-49fb-b8e8-c4dce1a06c33, creationTimestamp: '2026-12-28T08:03:11Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: 8cd1cb48-e4ac-45bb-a251-236b69e3e017, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:11Z'}, {type: PodScheduled}]}}
      Pod/space-78/web-778ff8c687-wx724: {metadata: {name: web-778ff8c687-wx724, namespace: space-78, uid: 2e264809-129a-434a-b64b-0ae6ee1ef873, creationTimestamp: '2026-12-28T08:03:11Z', labels: {app: web, pod-template-hash: 778ff8c687}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-778ff8c687, uid: e1325cd7-9d46-4950-88d4-f6580d9cb7fd, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], priorityClassName: gold, priority: 10, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:11Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-78: {metadata: {name: space-78, uid: f2b560c7-afe5-46e4-8094-6b28cc38fcd9, labels: {kubernetes.io/metadata.name: space-78}}}
      ResourceQuota/space-78/q: {metadata: {name: q, namespace: space-78}, spec: {hard: {pods: '2'}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [gold]}]}}}
      ServiceAccount/space-78/default: {metadata: {name: default, namespace: space-78}}
      PriorityClass/gold: {metadata: {name: gold}, value: 10}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-78/plain: {metadata: {name: plain, namespace: space-78, uid: 8246bc1d-603e-40ae-b519-a4dac70160e2, resourceVersion: '8195', creationTimestamp: '2026-12-28T08:03:11Z'}, spec: {replicas: 5, selector: {matchLabels: {app: plain}}, template: {metadata: {labels: {app: plain}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      Deployment/space-78/web: {metadata: {name: web, namespace: space-78, uid: 9cc7489a-67ad-4d68-b28e-7e6eaf9607c0, resourceVersion: '8211', creationTimestamp: '2026-12-28T08:03:11Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, priorityClassName: gold}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-78/plain-84cd79c9cf: {metadata: {name: plain-84cd79c9cf, namespace: space-78, uid: 8cd1cb48-e4ac-45bb-a251-236b69e3e017, resourceVersion: '8193', creationTimestamp: '2026-12-28T08:03:11Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: plain, uid: 8246bc1d-603e-40ae-b519-a4dac70160e2, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: plain, pod-template-hash: 84cd79c9cf}}, template: {metadata: {labels: {app: plain, pod-template-hash: 84cd79c9cf}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      ReplicaSet/space-78/web-778ff8c687: {metadata: {name: web-778ff8c687, namespace: space-78, uid: e1325cd7-9d46-4950-88d4-f6580d9cb7fd, resourceVersion: '8210', creationTimestamp: '2026-12-28T08:03:11Z', labels: {app: web, pod-template-hash: 778ff8c687}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 9cc7489a-67ad-4d68-b28e-7e6eaf9607c0, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 778ff8c687}}, template: {metadata: {labels: {app: web, pod-template-hash: 778ff8c687}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, priorityClassName: gold}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  replica-sets:
  - command: apply
    expected:
    - 'only 0 of 2 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 2 [quota-exceeded]'
    policy: ''
    now: 1798444997.894
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: web
      namespace: space-85
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-85, uid: cee9f4c9-3038-4082-9312-0d83f6d8bb03, generation: 1, creationTimestamp: '2026-12-28T08:03:17Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-85"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:03:17Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-85/first-6dfbddd6c7-kkzxt: {metadata: {name: first-6dfbddd6c7-kkzxt, namespace: space-85, uid: b13b0251-dec6-477a-9ada-e44d5f330e86, creationTimestamp: '2026-12-28T08:03:17Z', labels: {app: first, pod-template-hash: 6dfbddd6c7}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: first-6dfbddd6c7, uid: e752bd77-587a-48c1-88ea-716109a5f889, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:17Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-85: {metadata: {name: space-85, uid: 1e9227c9-699d-4886-a582-181204a49e8c, labels: {kubernetes.io/metadata.name: space-85}}}
      ResourceQuota/space-85/q: {metadata: {name: q, namespace: space-85}, spec: {hard: {count/replicasets.apps: '1'}}}
      ServiceAccount/space-85/default: {metadata: {name: default, namespace: space-85}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-85/first: {metadata: {name: first, namespace: space-85, uid: f3d29437-bf3a-48aa-9470-afb0b8961ad7, resourceVersion: '8994', creationTimestamp: '2026-12-28T08:03:17Z'}, spec: {selector: {matchLabels: {app: first}}, template: {metadata: {labels: {app: first}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-85/first-6dfbddd6c7: {metadata: {name: first-6dfbddd6c7, namespace: space-85, uid: e752bd77-587a-48c1-88ea-716109a5f889, resourceVersion: '8993', creationTimestamp: '2026-12-28T08:03:17Z', labels: {app: first, pod-template-hash: 6dfbddd6c7}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: first, uid: f3d29437-bf3a-48aa-9470-afb0b8961ad7, controller: true}]}, spec: {selector: {matchLabels: {app: first, pod-template-hash: 6dfbddd6c7}}, template: {metadata: {labels: {app: first, pod-template-hash: 6dfbddd6c7}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  sidecar:
  - command: scale deployment/web --replicas=8
    expected:
    - 'only 5 of 8 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 2400m [quota-exceeded]'
    policy: ''
    now: 1798444984.799
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-71
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-71, uid: 03b79730-6486-4647-9411-f406614d5ad1, resourceVersion: '7083', creationTimestamp: '2026-12-28T08:03:04Z'}, spec: {replicas: 8}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-71, uid: 03b79730-6486-4647-9411-f406614d5ad1, resourceVersion: '7083', creationTimestamp: '2026-12-28T08:03:04Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-71/web-84f9498596-6klwx: {metadata: {name: web-84f9498596-6klwx, namespace: space-71, uid: 4e71a22f-4ff3-4ede-b0b3-9262bd3ec8a5, creationTimestamp: '2026-12-28T08:03:04Z', labels: {app: web, pod-template-hash: 84f9498596}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-84f9498596, uid: b09a3191-3bfa-45ea-a924-1c6f6822fedc, controller: true}]}, spec: {initContainers: [{name: proxy, resources: {requests: {cpu: 200m}}, restartPolicy: Always}], containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:04Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-71: {metadata: {name: space-71, uid: b64a4151-4f11-4462-94ca-1dc74de00529, labels: {kubernetes.io/metadata.name: space-71}}}
      ResourceQuota/space-71/q: {metadata: {name: q, namespace: space-71}, spec: {hard: {requests.cpu: 1500m}}}
      ServiceAccount/space-71/default: {metadata: {name: default, namespace: space-71}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-71/web: {metadata: {name: web, namespace: space-71, uid: 03b79730-6486-4647-9411-f406614d5ad1, resourceVersion: '7083', creationTimestamp: '2026-12-28T08:03:04Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {initContainers: [{name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-71/web-84f9498596: {metadata: {name: web-84f9498596, namespace: space-71, uid: b09a3191-3bfa-45ea-a924-1c6f6822fedc, resourceVersion: '7082', creationTimestamp: '2026-12-28T08:03:04Z', labels: {app: web, pod-template-hash: 84f9498596}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 03b79730-6486-4647-9411-f406614d5ad1, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 84f9498596}}, template: {metadata: {labels: {app: web, pod-template-hash: 84f9498596}}, spec: {initContainers: [{name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  sidecar-then-init:
  - command: scale deployment/web --replicas=8
    expected:
    - 'only 2 of 8 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 5600m [quota-exceeded]'
    policy: ''
    now: 1798444985.685
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-72
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-72, uid: 09530c29-467c-465f-9887-0c690f536fce, resourceVersion: '7244', creationTimestamp: '2026-12-28T08:03:05Z'}, spec: {replicas: 8}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-72, uid: 09530c29-467c-465f-9887-0c690f536fce, resourceVersion: '7244', creationTimestamp: '2026-12-28T08:03:05Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-72/web-848ddb7ffd-qhsdj: {metadata: {name: web-848ddb7ffd-qhsdj, namespace: space-72, uid: 8929c8d0-8a60-4f64-b25d-e248444e89f4, creationTimestamp: '2026-12-28T08:03:05Z', labels: {app: web, pod-template-hash: 848ddb7ffd}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848ddb7ffd, uid: 08d1727a-3961-4ec1-aed8-0cdb7b91aa73, controller: true}]}, spec: {initContainers: [{name: proxy, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: setup, resources: {requests: {cpu: 500m}}}], containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:05Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-72: {metadata: {name: space-72, uid: fbadd50d-9a30-410a-b64e-196dda509b02, labels: {kubernetes.io/metadata.name: space-72}}}
      ResourceQuota/space-72/q: {metadata: {name: q, namespace: space-72}, spec: {hard: {requests.cpu: 1500m}}}
      ServiceAccount/space-72/default: {metadata: {name: default, namespace: space-72}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-72/web: {metadata: {name: web, namespace: space-72, uid: 09530c29-467c-465f-9887-0c690f536fce, resourceVersion: '7244', creationTimestamp: '2026-12-28T08:03:05Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {initContainers: [{name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}, {name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-72/web-848ddb7ffd: {metadata: {name: web-848ddb7ffd, namespace: space-72, uid: 08d1727a-3961-4ec1-aed8-0cdb7b91aa73, resourceVersion: '7243', creationTimestamp: '2026-12-28T08:03:05Z', labels: {app: web, pod-template-hash: 848ddb7ffd}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 09530c29-467c-465f-9887-0c690f536fce, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848ddb7ffd}}, template: {metadata: {labels: {app: web, pod-template-hash: 848ddb7ffd}}, spec: {initContainers: [{name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}, {name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  two-keys:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 3 of 5 replicas can be created for Deployment "web": ResourceQuota "q" allows limits.ephemeral-storage=3G, memory=1Gi; raise it to limits.ephemeral-storage=5G, memory=1500Mi [quota-exceeded]'
    policy: ''
    now: 1798444995.258
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-82
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-82, uid: 2be78647-3599-4409-8434-01ae7ec02f46, resourceVersion: '8690', creationTimestamp: '2026-12-28T08:03:14Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-82, uid: 2be78647-3599-4409-8434-01ae7ec02f46, resourceVersion: '8690', creationTimestamp: '2026-12-28T08:03:14Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-82/web-6f86ff9675-hqh4w: {metadata: {name: web-6f86ff9675-hqh4w, namespace: space-82, uid: a08b09cc-a606-426c-a27d-9a898a940dd7, creationTimestamp: '2026-12-28T08:03:15Z', labels: {app: web, pod-template-hash: 6f86ff9675}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6f86ff9675, uid: f57bed05-2117-448f-8de4-06cacbbd6cb4, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {ephemeral-storage: 1G, memory: 300Mi}, requests: {ephemeral-storage: 1G, memory: 300Mi}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:15Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-82: {metadata: {name: space-82, uid: f6f8315b-919d-4226-a169-82017565a0e7, labels: {kubernetes.io/metadata.name: space-82}}}
      ResourceQuota/space-82/q: {metadata: {name: q, namespace: space-82}, spec: {hard: {limits.ephemeral-storage: 3G, memory: 1Gi}}}
      ServiceAccount/space-82/default: {metadata: {name: default, namespace: space-82}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-82/web: {metadata: {name: web, namespace: space-82, uid: 2be78647-3599-4409-8434-01ae7ec02f46, resourceVersion: '8690', creationTimestamp: '2026-12-28T08:03:14Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {ephemeral-storage: 1G, memory: 300Mi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-82/web-6f86ff9675: {metadata: {name: web-6f86ff9675, namespace: space-82, uid: f57bed05-2117-448f-8de4-06cacbbd6cb4, resourceVersion: '8689', creationTimestamp: '2026-12-28T08:03:14Z', labels: {app: web, pod-template-hash: 6f86ff9675}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 2be78647-3599-4409-8434-01ae7ec02f46, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 6f86ff9675}}, template: {metadata: {labels: {app: web, pod-template-hash: 6f86ff9675}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {ephemeral-storage: 1G, memory: 300Mi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
