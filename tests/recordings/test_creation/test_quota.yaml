digest: 2ba815f2425c767a
cases:
  best-effort:
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 2 of 5 replicas can be created for Deployment "web": ResourceQuota "q" allows * to 5 [quota-exceeded]'
    policy: ''
    now: 1798516992.66
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-132
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-132, uid: 74472473-23bc-4365-8a20-2025175f0648, resourceVersion: '24315', creationTimestamp: '2026-12-29T04:03:11Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-132, uid: 74472473-23bc-4365-8a20-2025175f0648, resourceVersion: '24315', creationTimestamp: '2026-12-29T04:03:11Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-132/burstable-685879ccbb-8vls7: {metadata: {name: burstable-685879ccbb-8vls7, namespace: space-132, uid: cf9cf126-6633-4fd3-9149-8d3d87eb168f, creationTimestamp: '2026-12-29T04:03:10Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: d7bdb5b7-e4c3-446d-8ad7-fdfa06ea922e, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:10Z'}, {type: PodScheduled}]}}
      Pod/space-132/burstable-685879ccbb-mfxbq: {metadata: {name: burstable-685879ccbb-mfxbq, namespace: space-132, uid: a6cb5ecd-356f-416e-ad6a-360cf2080dd7, creationTimestamp: '2026-12-29T04:03:10Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: d7bdb5b7-e4c3-446d-8ad7-fdfa06ea922e, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:11Z'}, {type: PodScheduled}]}}
      Pod/space-132/burstable-685879ccbb-ppt7b: {metadata: {name: burstable-685879ccbb-ppt7b, namespace: space-132, uid: 4826e95a-d3d3-4c52-92fd-99f317960b95, creationTimestamp: '2026-12-29T04:03:11Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: d7bdb5b7-e4c3-446d-8ad7-fdfa06ea922e, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:11Z'}, {type: PodScheduled}]}}
      Pod/space-132/burstable-685879ccbb-wq5bx: {metadata: {name: burstable-685879ccbb-wq5bx, namespace: space-132, uid: 0eb1362a-bfd2-4b53-8e1c-df3cc67602a0, creationTimestamp: '2026-12-29T04:03:11Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: d7bdb5b7-e4c3-446d-8ad7-fdfa06ea922e, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:11Z'}, {type: PodScheduled}]}}
      Pod/space-132/burstable-685879ccbb-xnjcr: {metadata: {name: burstable-685879ccbb-xnjcr, namespace: space-132, uid: 7c2c87f3-7b55-4a3a-9219-bcff49aa7e78, creationTimestamp: '2026-12-29T04:03:10Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burstable-685879ccbb, uid: d7bdb5b7-e4c3-446d-8ad7-fdfa06ea922e, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:10Z'}, {type: PodScheduled}]}}
      Pod/space-132/web-848b76d59c-npw9v: {metadata: {name: web-848b76d59c-npw9v, namespace: space-132, uid: 7cdea87d-032e-41d6-afc7-bbb9fb160a3d, creationTimestamp: '2026-12-29T04:03:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 53330ec0-2eea-4285-8e6f-2bf4a18fac8e, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:11Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-132: {metadata: {name: space-132, uid: c2becc14-f188-49da-afed-87eb52cc00a7, labels: {kubernetes.io/metadata.name: space-132}}}
      ResourceQuota/space-132/q: {metadata: {name: q, namespace: space-132, uid: 41c71d84-2a27-481c-9249-3a416d5c2e39}, spec: {hard: {pods: '2'}, scopes: [BestEffort]}}
      ServiceAccount/space-132/default: {metadata: {name: default, namespace: space-132}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-132/burstable: {metadata: {name: burstable, namespace: space-132, uid: 9145e9e3-495c-41b6-bf31-1f12bad27eee, resourceVersion: '24299', creationTimestamp: '2026-12-29T04:03:10Z'}, spec: {replicas: 5, selector: {matchLabels: {app: burstable}}, template: {metadata: {labels: {app: burstable}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 10m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      Deployment/space-132/web: {metadata: {name: web, namespace: space-132, uid: 74472473-23bc-4365-8a20-2025175f0648, resourceVersion: '24315', creationTimestamp: '2026-12-29T04:03:11Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-132/burstable-685879ccbb: {metadata: {name: burstable-685879ccbb, namespace: space-132, uid: d7bdb5b7-e4c3-446d-8ad7-fdfa06ea922e, resourceVersion: '24298', creationTimestamp: '2026-12-29T04:03:10Z', labels: {app: burstable, pod-template-hash: 685879ccbb}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: burstable, uid: 9145e9e3-495c-41b6-bf31-1f12bad27eee, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: burstable, pod-template-hash: 685879ccbb}}, template: {metadata: {labels: {app: burstable, pod-template-hash: 685879ccbb}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 10m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      ReplicaSet/space-132/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-132, uid: 53330ec0-2eea-4285-8e6f-2bf4a18fac8e, resourceVersion: '24314', creationTimestamp: '2026-12-29T04:03:11Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 74472473-23bc-4365-8a20-2025175f0648, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798516958.012
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-122
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-122, uid: d4b5ad88-a94c-4f6e-b48b-5ff0f11f0663, resourceVersion: '22907', creationTimestamp: '2026-12-29T04:02:35Z'}, spec: {replicas: 6}, status: {replicas: 2, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-122, uid: d4b5ad88-a94c-4f6e-b48b-5ff0f11f0663, resourceVersion: '22907', creationTimestamp: '2026-12-29T04:02:35Z'}, spec: {replicas: 2}, status: {replicas: 2, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-122/web-78b4b4b596-jskzr: {metadata: {name: web-78b4b4b596-jskzr, namespace: space-122, uid: 52b133b9-3379-4eeb-82ad-37a4de1a9e37, creationTimestamp: '2026-12-29T04:02:35Z', labels: {app: web, pod-template-hash: 78b4b4b596}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-78b4b4b596, uid: ffd28f67-bb33-4316-9fba-a8850c7e9887, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 300m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:36Z'}, {type: PodScheduled}]}}
      Pod/space-122/web-78b4b4b596-lcc88: {metadata: {name: web-78b4b4b596-lcc88, namespace: space-122, uid: ffb4277f-e652-4f2e-bef1-fdbaafd42a23, creationTimestamp: '2026-12-29T04:02:35Z', labels: {app: web, pod-template-hash: 78b4b4b596}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-78b4b4b596, uid: ffd28f67-bb33-4316-9fba-a8850c7e9887, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 300m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:36Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-122: {metadata: {name: space-122, uid: 1e386fae-9df0-489e-838e-69792fbfabae, labels: {kubernetes.io/metadata.name: space-122}}}
      ResourceQuota/space-122/q: {metadata: {name: q, namespace: space-122, uid: d22d7885-1021-4887-8914-593b639d9cd5}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-122/default: {metadata: {name: default, namespace: space-122}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-122/web: {metadata: {name: web, namespace: space-122, uid: d4b5ad88-a94c-4f6e-b48b-5ff0f11f0663, resourceVersion: '22907', creationTimestamp: '2026-12-29T04:02:35Z'}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 300m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-122/web-78b4b4b596: {metadata: {name: web-78b4b4b596, namespace: space-122, uid: ffd28f67-bb33-4316-9fba-a8850c7e9887, resourceVersion: '22906', creationTimestamp: '2026-12-29T04:02:35Z', labels: {app: web, pod-template-hash: 78b4b4b596}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d4b5ad88-a94c-4f6e-b48b-5ff0f11f0663, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 78b4b4b596}}, template: {metadata: {labels: {app: web, pod-template-hash: 78b4b4b596}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 300m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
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
    now: 1798517008.983
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-136
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-136, uid: d9f463f0-5c27-45d9-b061-345316d50a4c, resourceVersion: '24931', creationTimestamp: '2026-12-29T04:03:28Z'}, spec: {replicas: 2}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-136, uid: d9f463f0-5c27-45d9-b061-345316d50a4c, resourceVersion: '24931', creationTimestamp: '2026-12-29T04:03:28Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-136/plain-84cd79c9cf-6brgm: {metadata: {name: plain-84cd79c9cf-6brgm, namespace: space-136, uid: 0e762679-2f25-44f7-a573-40e07df1c834, creationTimestamp: '2026-12-29T04:03:27Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: 5871da8b-56bf-446a-bd1f-3be8b8645322, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:27Z'}, {type: PodScheduled}]}}
      Pod/space-136/plain-84cd79c9cf-6w56t: {metadata: {name: plain-84cd79c9cf-6w56t, namespace: space-136, uid: edacdfff-ea7b-49a9-9fe4-c42a6944bd63, creationTimestamp: '2026-12-29T04:03:27Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: 5871da8b-56bf-446a-bd1f-3be8b8645322, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:28Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-136: {metadata: {name: space-136, uid: 268fe603-369c-45d3-8a16-cc7cd59cdeb9, labels: {kubernetes.io/metadata.name: space-136}}}
      ResourceQuota/space-136/q: {metadata: {name: q, namespace: space-136, uid: 1f42f50c-5be4-4c83-9fba-eaf9f29bf64f}, spec: {hard: {pods: '1'}, scopes: [CrossNamespacePodAffinity]}}
      ServiceAccount/space-136/default: {metadata: {name: default, namespace: space-136}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-136/plain: {metadata: {name: plain, namespace: space-136, uid: 477a53b0-ddb6-4714-ac26-516008a13a3b, resourceVersion: '24926', creationTimestamp: '2026-12-29T04:03:27Z'}, spec: {replicas: 2, selector: {matchLabels: {app: plain}}, template: {metadata: {labels: {app: plain}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      Deployment/space-136/web: {metadata: {name: web, namespace: space-136, uid: d9f463f0-5c27-45d9-b061-345316d50a4c, resourceVersion: '24931', creationTimestamp: '2026-12-29T04:03:28Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: nobody}}, namespaces: [elsewhere], topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-136/plain-84cd79c9cf: {metadata: {name: plain-84cd79c9cf, namespace: space-136, uid: 5871da8b-56bf-446a-bd1f-3be8b8645322, resourceVersion: '24924', creationTimestamp: '2026-12-29T04:03:27Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: plain, uid: 477a53b0-ddb6-4714-ac26-516008a13a3b, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: plain, pod-template-hash: 84cd79c9cf}}, template: {metadata: {labels: {app: plain, pod-template-hash: 84cd79c9cf}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 2, availableReplicas: 2}}
      ReplicaSet/space-136/web-7ff7cc58d5: {metadata: {name: web-7ff7cc58d5, namespace: space-136, uid: 6e0a4a19-3284-4894-8619-a3de43110a0e, resourceVersion: '24929', creationTimestamp: '2026-12-29T04:03:28Z', labels: {app: web, pod-template-hash: 7ff7cc58d5}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d9f463f0-5c27-45d9-b061-345316d50a4c, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 7ff7cc58d5}}, template: {metadata: {labels: {app: web, pod-template-hash: 7ff7cc58d5}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: nobody}}, namespaces: [elsewhere], topologyKey: kubernetes.io/hostname}]}}, schedulerName: default-scheduler}}}}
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
    now: 1798516961.323
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-123
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-123, uid: e32e2c7e-213f-4812-9259-ba0e3f914622, resourceVersion: '23032', creationTimestamp: '2026-12-29T04:02:40Z'}, spec: {replicas: 6}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-123, uid: e32e2c7e-213f-4812-9259-ba0e3f914622, resourceVersion: '23032', creationTimestamp: '2026-12-29T04:02:40Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-123/web-848b76d59c-bk5rn: {metadata: {name: web-848b76d59c-bk5rn, namespace: space-123, uid: 94ea1c42-f005-4603-9fdf-8e08b0063290, creationTimestamp: '2026-12-29T04:02:40Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container app; cpu limit for container app'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: f94732d5-a4f5-4987-b415-c45242597a7b, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {cpu: 500m}, requests: {cpu: 250m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:40Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-123: {metadata: {name: space-123, uid: 6f165623-1d7d-4745-a950-f5bbe5c90ca1, labels: {kubernetes.io/metadata.name: space-123}}}
      ResourceQuota/space-123/q: {metadata: {name: q, namespace: space-123, uid: 801b356f-fd0b-4036-a956-c90462215c77}, spec: {hard: {limits.cpu: 1500m, requests.cpu: '2'}}}
      LimitRange/space-123/limits: {metadata: {name: limits, namespace: space-123, uid: a5f80226-8e08-4b7a-ae28-cd0e2226dd13, managedFields: [{time: '2026-12-29T04:02:40Z'}]}, spec: {limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 250m}}]}}
      ServiceAccount/space-123/default: {metadata: {name: default, namespace: space-123}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-123/web: {metadata: {name: web, namespace: space-123, uid: e32e2c7e-213f-4812-9259-ba0e3f914622, resourceVersion: '23032', creationTimestamp: '2026-12-29T04:02:40Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-123/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-123, uid: f94732d5-a4f5-4987-b415-c45242597a7b, resourceVersion: '23031', creationTimestamp: '2026-12-29T04:02:40Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: e32e2c7e-213f-4812-9259-ba0e3f914622, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798517005.288
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-135
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-135, uid: e45ac520-8465-4667-8d4a-afaf2e763316, resourceVersion: '24796', creationTimestamp: '2026-12-29T04:03:24Z'}, spec: {replicas: 5}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-135, uid: e45ac520-8465-4667-8d4a-afaf2e763316, resourceVersion: '24796', creationTimestamp: '2026-12-29T04:03:24Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-135: {metadata: {name: space-135, uid: 0f1277e4-5365-4d21-b562-bc4932073963, labels: {kubernetes.io/metadata.name: space-135}}}
      ResourceQuota/space-135/q: {metadata: {name: q, namespace: space-135, uid: 7b778329-4fe5-47b2-b4f8-2a9a3fb84c17}, spec: {hard: {pods: '2'}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [gold]}]}}}
      ServiceAccount/space-135/default: {metadata: {name: default, namespace: space-135}}
      PriorityClass/gold: {metadata: {name: gold}, value: 10, globalDefault: true}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-135/web: {metadata: {name: web, namespace: space-135, uid: e45ac520-8465-4667-8d4a-afaf2e763316, resourceVersion: '24796', creationTimestamp: '2026-12-29T04:03:24Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-135/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-135, uid: c0212bf1-28d2-4452-bffb-5efc80a813c6, resourceVersion: '24794', creationTimestamp: '2026-12-29T04:03:24Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: e45ac520-8465-4667-8d4a-afaf2e763316, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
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
    now: 1798517015.093
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-139
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-139, uid: ec788f36-fdfa-48b6-97b3-b0a70f00f90a, resourceVersion: '25237', creationTimestamp: '2026-12-29T04:03:34Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-139, uid: ec788f36-fdfa-48b6-97b3-b0a70f00f90a, resourceVersion: '25237', creationTimestamp: '2026-12-29T04:03:34Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/gpu: {metadata: {name: gpu, labels: {kubernetes.io/hostname: gpu, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, example.com/gpu: '8', memory: 16Gi, pods: '110'}}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-139: {metadata: {name: space-139, uid: dbb0fa4d-3a03-448d-9812-463468c8a9ca, labels: {kubernetes.io/metadata.name: space-139}}}
      ResourceQuota/space-139/q: {metadata: {name: q, namespace: space-139, uid: 23a72821-0772-417e-a475-ffc4ab10b025}, spec: {hard: {requests.example.com/gpu: '3'}}}
      ServiceAccount/space-139/default: {metadata: {name: default, namespace: space-139}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-139/web: {metadata: {name: web, namespace: space-139, uid: ec788f36-fdfa-48b6-97b3-b0a70f00f90a, resourceVersion: '25237', creationTimestamp: '2026-12-29T04:03:34Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {example.com/gpu: '2'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-139/web-67554c9f69: {metadata: {name: web-67554c9f69, namespace: space-139, uid: 6b1b8f7c-90a4-457c-867e-e1054a13f564, resourceVersion: '25235', creationTimestamp: '2026-12-29T04:03:34Z', labels: {app: web, pod-template-hash: 67554c9f69}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ec788f36-fdfa-48b6-97b3-b0a70f00f90a, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 67554c9f69}}, template: {metadata: {labels: {app: web, pod-template-hash: 67554c9f69}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {example.com/gpu: '2'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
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
    now: 1798517017.162
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-140
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-140, uid: 1a85e439-60b3-429c-8af4-412821d0b7db, resourceVersion: '25332', creationTimestamp: '2026-12-29T04:03:36Z'}, spec: {replicas: 3}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-140, uid: 1a85e439-60b3-429c-8af4-412821d0b7db, resourceVersion: '25332', creationTimestamp: '2026-12-29T04:03:36Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/big: {metadata: {name: big, labels: {kubernetes.io/hostname: big, kubernetes.io/os: linux}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, hugepages-2Mi: 1Gi, memory: 16Gi, pods: '110'}}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-140: {metadata: {name: space-140, uid: a2cc333d-b9c7-4fe8-92af-7786656e02b3, labels: {kubernetes.io/metadata.name: space-140}}}
      ResourceQuota/space-140/q: {metadata: {name: q, namespace: space-140, uid: e4c36a45-39ce-4cdc-adbe-ac77a856e906}, spec: {hard: {hugepages-2Mi: 10Mi}}}
      ServiceAccount/space-140/default: {metadata: {name: default, namespace: space-140}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-140/web: {metadata: {name: web, namespace: space-140, uid: 1a85e439-60b3-429c-8af4-412821d0b7db, resourceVersion: '25332', creationTimestamp: '2026-12-29T04:03:36Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {cpu: 10m, hugepages-2Mi: 4Mi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      ReplicaSet/space-140/web-5dd58446f4: {metadata: {name: web-5dd58446f4, namespace: space-140, uid: 33efaf4c-40e1-4a20-b466-b061a7f0b386, resourceVersion: '25331', creationTimestamp: '2026-12-29T04:03:36Z', labels: {app: web, pod-template-hash: 5dd58446f4}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 1a85e439-60b3-429c-8af4-412821d0b7db, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 5dd58446f4}}, template: {metadata: {labels: {app: web, pod-template-hash: 5dd58446f4}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {cpu: 10m, hugepages-2Mi: 4Mi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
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
    now: 1798516970.248
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-126
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-126, uid: abc39a74-7f56-4b20-8204-2e268456371c, resourceVersion: '23406', creationTimestamp: '2026-12-29T04:02:49Z'}, spec: {replicas: 8}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-126, uid: abc39a74-7f56-4b20-8204-2e268456371c, resourceVersion: '23406', creationTimestamp: '2026-12-29T04:02:49Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-126/web-6946db4cbf-sb6k7: {metadata: {name: web-6946db4cbf-sb6k7, namespace: space-126, uid: 0422c684-eb76-41df-a362-1facb1951129, creationTimestamp: '2026-12-29T04:02:49Z', labels: {app: web, pod-template-hash: 6946db4cbf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6946db4cbf, uid: 78e0b25c-b889-4dc7-85e2-ce949ca5b1d2, controller: true}]}, spec: {initContainers: [{name: setup, resources: {requests: {cpu: 500m}}}], containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:49Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-126: {metadata: {name: space-126, uid: 41b033e0-8f49-467a-93d1-474276782328, labels: {kubernetes.io/metadata.name: space-126}}}
      ResourceQuota/space-126/q: {metadata: {name: q, namespace: space-126, uid: 2a5e2433-b67f-486c-9ddf-c18ab4334329}, spec: {hard: {requests.cpu: 1500m}}}
      ServiceAccount/space-126/default: {metadata: {name: default, namespace: space-126}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-126/web: {metadata: {name: web, namespace: space-126, uid: abc39a74-7f56-4b20-8204-2e268456371c, resourceVersion: '23406', creationTimestamp: '2026-12-29T04:02:49Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {initContainers: [{name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-126/web-6946db4cbf: {metadata: {name: web-6946db4cbf, namespace: space-126, uid: 78e0b25c-b889-4dc7-85e2-ce949ca5b1d2, resourceVersion: '23405', creationTimestamp: '2026-12-29T04:02:49Z', labels: {app: web, pod-template-hash: 6946db4cbf}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: abc39a74-7f56-4b20-8204-2e268456371c, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 6946db4cbf}}, template: {metadata: {labels: {app: web, pod-template-hash: 6946db4cbf}}, spec: {initContainers: [{name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798516981.439
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-129
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-129, uid: ac8680c1-c3c3-4e11-9aff-e5143a3f522f, resourceVersion: '23886', creationTimestamp: '2026-12-29T04:03:00Z'}, spec: {replicas: 8}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-129, uid: ac8680c1-c3c3-4e11-9aff-e5143a3f522f, resourceVersion: '23886', creationTimestamp: '2026-12-29T04:03:00Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-129/web-78f78d7dcb-q7ncv: {metadata: {name: web-78f78d7dcb-q7ncv, namespace: space-129, uid: 715e726a-8dfb-47cd-98cb-2eaf6989565d, creationTimestamp: '2026-12-29T04:03:00Z', labels: {app: web, pod-template-hash: 78f78d7dcb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-78f78d7dcb, uid: 74128b7c-206b-434d-899e-9be8bada515b, controller: true}]}, spec: {initContainers: [{name: setup, resources: {requests: {cpu: 500m}}}, {name: proxy, resources: {requests: {cpu: 200m}}, restartPolicy: Always}], containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:00Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-129: {metadata: {name: space-129, uid: 620c4804-0cd2-4ca3-8c65-297aad21f5ce, labels: {kubernetes.io/metadata.name: space-129}}}
      ResourceQuota/space-129/q: {metadata: {name: q, namespace: space-129, uid: f32d18a8-9e3c-4420-ab2f-2cb0a3555495}, spec: {hard: {requests.cpu: 1500m}}}
      ServiceAccount/space-129/default: {metadata: {name: default, namespace: space-129}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-129/web: {metadata: {name: web, namespace: space-129, uid: ac8680c1-c3c3-4e11-9aff-e5143a3f522f, resourceVersion: '23886', creationTimestamp: '2026-12-29T04:03:00Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {initContainers: [{name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}, {name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-129/web-78f78d7dcb: {metadata: {name: web-78f78d7dcb, namespace: space-129, uid: 74128b7c-206b-434d-899e-9be8bada515b, resourceVersion: '23885', creationTimestamp: '2026-12-29T04:03:00Z', labels: {app: web, pod-template-hash: 78f78d7dcb}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ac8680c1-c3c3-4e11-9aff-e5143a3f522f, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 78f78d7dcb}}, template: {metadata: {labels: {app: web, pod-template-hash: 78f78d7dcb}}, spec: {initContainers: [{name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}, {name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798516967.454
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-125
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-125, uid: 07fe18f7-0f5d-42bf-8c31-9009ef7dd5a8, resourceVersion: '23286', creationTimestamp: '2026-12-29T04:02:46Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-125, uid: 07fe18f7-0f5d-42bf-8c31-9009ef7dd5a8, resourceVersion: '23286', creationTimestamp: '2026-12-29T04:02:46Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-125/web-657cd54c8d-gqj95: {metadata: {name: web-657cd54c8d-gqj95, namespace: space-125, uid: 9cba4119-4037-435e-82f9-eb372fb12878, creationTimestamp: '2026-12-29T04:02:46Z', labels: {app: web, pod-template-hash: 657cd54c8d}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-657cd54c8d, uid: 208ffbb8-903f-438a-8c63-f18f8de866b5, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {cpu: 400m}, requests: {cpu: 400m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:46Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-125: {metadata: {name: space-125, uid: cfb4caa2-2f3c-4fd2-b4a1-bfe00a0c7d60, labels: {kubernetes.io/metadata.name: space-125}}}
      ResourceQuota/space-125/q: {metadata: {name: q, namespace: space-125, uid: 90b44a9a-dbb8-4796-accb-6261877059e5}, spec: {hard: {requests.cpu: '1'}}}
      LimitRange/space-125/limits: {metadata: {name: limits, namespace: space-125, uid: cdcdc35a-71bf-4b67-9cdf-9b5092d8945e, managedFields: [{time: '2026-12-29T04:02:46Z'}]}, spec: {limits: [{type: Container, defaultRequest: {cpu: 100m}}]}}
      ServiceAccount/space-125/default: {metadata: {name: default, namespace: space-125}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-125/web: {metadata: {name: web, namespace: space-125, uid: 07fe18f7-0f5d-42bf-8c31-9009ef7dd5a8, resourceVersion: '23286', creationTimestamp: '2026-12-29T04:02:46Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {cpu: 400m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-125/web-657cd54c8d: {metadata: {name: web-657cd54c8d, namespace: space-125, uid: 208ffbb8-903f-438a-8c63-f18f8de866b5, resourceVersion: '23285', creationTimestamp: '2026-12-29T04:02:46Z', labels: {app: web, pod-template-hash: 657cd54c8d}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 07fe18f7-0f5d-42bf-8c31-9009ef7dd5a8, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 657cd54c8d}}, template: {metadata: {labels: {app: web, pod-template-hash: 657cd54c8d}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {cpu: 400m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798516964.034
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-124
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-124, uid: bc51d18f-c70f-4a9d-a670-e6e3d6f97779, resourceVersion: '23158', creationTimestamp: '2026-12-29T04:02:43Z'}, spec: {replicas: 6}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-124, uid: bc51d18f-c70f-4a9d-a670-e6e3d6f97779, resourceVersion: '23158', creationTimestamp: '2026-12-29T04:02:43Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-124/web-848b76d59c-psrfw: {metadata: {name: web-848b76d59c-psrfw, namespace: space-124, uid: e5a44f25-04c8-42ab-b518-7bc630777338, creationTimestamp: '2026-12-29T04:02:43Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container app; cpu limit for container app'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 7bf6a573-755f-4ed3-83b3-9a929f28ce09, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {cpu: 500m}, requests: {cpu: 500m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:43Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-124: {metadata: {name: space-124, uid: b0e2a4f4-35a8-4c50-a7a0-7eaf468b7c43, labels: {kubernetes.io/metadata.name: space-124}}}
      ResourceQuota/space-124/q: {metadata: {name: q, namespace: space-124, uid: 7a0f79fa-159f-4357-9ca3-24c37a2c3532}, spec: {hard: {requests.cpu: '1'}}}
      LimitRange/space-124/limits: {metadata: {name: limits, namespace: space-124, uid: 90286272-b78d-4877-bab8-12ff0229b812, managedFields: [{time: '2026-12-29T04:02:43Z'}]}, spec: {limits: [{type: Container, max: {cpu: 500m}, default: {cpu: 500m}, defaultRequest: {cpu: 500m}}]}}
      ServiceAccount/space-124/default: {metadata: {name: default, namespace: space-124}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-124/web: {metadata: {name: web, namespace: space-124, uid: bc51d18f-c70f-4a9d-a670-e6e3d6f97779, resourceVersion: '23158', creationTimestamp: '2026-12-29T04:02:43Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-124/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-124, uid: 7bf6a573-755f-4ed3-83b3-9a929f28ce09, resourceVersion: '23156', creationTimestamp: '2026-12-29T04:02:43Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: bc51d18f-c70f-4a9d-a670-e6e3d6f97779, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798516996.573
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-133
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-133, uid: ee5a98b3-0e21-448d-9d7c-755cf96e0609, resourceVersion: '24488', creationTimestamp: '2026-12-29T04:03:15Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-133, uid: ee5a98b3-0e21-448d-9d7c-755cf96e0609, resourceVersion: '24488', creationTimestamp: '2026-12-29T04:03:15Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-133/idle-67484ccc85-f64l2: {metadata: {name: idle-67484ccc85-f64l2, namespace: space-133, uid: c7a033b9-b0c0-4061-a584-8ea7beba817a, creationTimestamp: '2026-12-29T04:03:15Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: 467c96e3-0f98-46f0-b11a-8c7fbaed9088, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:15Z'}, {type: PodScheduled}]}}
      Pod/space-133/idle-67484ccc85-fmtlz: {metadata: {name: idle-67484ccc85-fmtlz, namespace: space-133, uid: 3f5340dd-50cb-49ea-a8fd-7ceaaef4bda1, creationTimestamp: '2026-12-29T04:03:15Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: 467c96e3-0f98-46f0-b11a-8c7fbaed9088, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:15Z'}, {type: PodScheduled}]}}
      Pod/space-133/idle-67484ccc85-mqgkx: {metadata: {name: idle-67484ccc85-mqgkx, namespace: space-133, uid: 9b120cbb-f627-4249-8c5b-9296bd31ff88, creationTimestamp: '2026-12-29T04:03:15Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: 467c96e3-0f98-46f0-b11a-8c7fbaed9088, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:15Z'}, {type: PodScheduled}]}}
      Pod/space-133/idle-67484ccc85-sfzbd: {metadata: {name: idle-67484ccc85-sfzbd, namespace: space-133, uid: 2906d57a-78f2-4fc1-a7ec-e37b6b6adc11, creationTimestamp: '2026-12-29T04:03:15Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: 467c96e3-0f98-46f0-b11a-8c7fbaed9088, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:15Z'}, {type: PodScheduled}]}}
      Pod/space-133/idle-67484ccc85-vk4k8: {metadata: {name: idle-67484ccc85-vk4k8, namespace: space-133, uid: 99102493-80d2-43cf-8333-aebd44aa5b98, creationTimestamp: '2026-12-29T04:03:15Z', labels: {app: idle, pod-template-hash: 67484ccc85}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: idle-67484ccc85, uid: 467c96e3-0f98-46f0-b11a-8c7fbaed9088, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:15Z'}, {type: PodScheduled}]}}
      Pod/space-133/web-6cfd44f7db-tjc77: {metadata: {name: web-6cfd44f7db-tjc77, namespace: space-133, uid: 28e7f6c3-a03f-4ecb-924c-b8f8f74c18dd, creationTimestamp: '2026-12-29T04:03:15Z', labels: {app: web, pod-template-hash: 6cfd44f7db}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6cfd44f7db, uid: 1a7ec00f-03cd-4d11-a386-0fc73859cadc, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 10m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:15Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-133: {metadata: {name: space-133, uid: 538cb44d-afa4-45c6-bafc-5e8add0610ca, labels: {kubernetes.io/metadata.name: space-133}}}
      ResourceQuota/space-133/q: {metadata: {name: q, namespace: space-133, uid: a8b89f8a-a165-4cf7-912c-4b061403dbb7}, spec: {hard: {pods: '2'}, scopes: [NotBestEffort, NotTerminating]}}
      ServiceAccount/space-133/default: {metadata: {name: default, namespace: space-133}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-133/idle: {metadata: {name: idle, namespace: space-133, uid: 572dae99-8650-4f3c-affa-fdb9d7a11ff2, resourceVersion: '24472', creationTimestamp: '2026-12-29T04:03:14Z'}, spec: {replicas: 5, selector: {matchLabels: {app: idle}}, template: {metadata: {labels: {app: idle}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      Deployment/space-133/web: {metadata: {name: web, namespace: space-133, uid: ee5a98b3-0e21-448d-9d7c-755cf96e0609, resourceVersion: '24488', creationTimestamp: '2026-12-29T04:03:15Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 10m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-133/idle-67484ccc85: {metadata: {name: idle-67484ccc85, namespace: space-133, uid: 467c96e3-0f98-46f0-b11a-8c7fbaed9088, resourceVersion: '24470', creationTimestamp: '2026-12-29T04:03:14Z', labels: {app: idle, pod-template-hash: 67484ccc85}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: idle, uid: 572dae99-8650-4f3c-affa-fdb9d7a11ff2, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: idle, pod-template-hash: 67484ccc85}}, template: {metadata: {labels: {app: idle, pod-template-hash: 67484ccc85}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      ReplicaSet/space-133/web-6cfd44f7db: {metadata: {name: web-6cfd44f7db, namespace: space-133, uid: 1a7ec00f-03cd-4d11-a386-0fc73859cadc, resourceVersion: '24487', creationTimestamp: '2026-12-29T04:03:15Z', labels: {app: web, pod-template-hash: 6cfd44f7db}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ee5a98b3-0e21-448d-9d7c-755cf96e0609, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 6cfd44f7db}}, template: {metadata: {labels: {app: web, pod-template-hash: 6cfd44f7db}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 10m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798517011.17
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-137
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-137, uid: e55431be-3e94-4b5f-9731-cae903f00a4f, resourceVersion: '25021', creationTimestamp: '2026-12-29T04:03:30Z'}, spec: {replicas: 4}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-137, uid: e55431be-3e94-4b5f-9731-cae903f00a4f, resourceVersion: '25021', creationTimestamp: '2026-12-29T04:03:30Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-137: {metadata: {name: space-137, uid: b3669a72-8417-4b20-a350-2a14b9d6bb0e, labels: {kubernetes.io/metadata.name: space-137}}}
      ResourceQuota/space-137/q: {metadata: {name: q, namespace: space-137, uid: 49ebab53-1e90-43e7-a530-bc1e0fd9f93a}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-137/default: {metadata: {name: default, namespace: space-137}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      RuntimeClass/vm: {metadata: {name: vm}, overhead: {podFixed: {cpu: 250m}}}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-137/web: {metadata: {name: web, namespace: space-137, uid: e55431be-3e94-4b5f-9731-cae903f00a4f, resourceVersion: '25021', creationTimestamp: '2026-12-29T04:03:30Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, runtimeClassName: vm}}}}
      ReplicaSet/space-137/web-9f48ffb5d: {metadata: {name: web-9f48ffb5d, namespace: space-137, uid: 72237b33-7e61-4ab2-9a77-bb0953bee5b5, resourceVersion: '25019', creationTimestamp: '2026-12-29T04:03:30Z', labels: {app: web, pod-template-hash: 9f48ffb5d}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: e55431be-3e94-4b5f-9731-cae903f00a4f, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 9f48ffb5d}}, template: {metadata: {labels: {app: web, pod-template-hash: 9f48ffb5d}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, runtimeClassName: vm}}}}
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
    now: 1798516985.632
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-130
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-130, uid: 78319664-e34e-4398-bf78-b024f2ec1615, resourceVersion: '24047', creationTimestamp: '2026-12-29T04:03:04Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-130, uid: 78319664-e34e-4398-bf78-b024f2ec1615, resourceVersion: '24047', creationTimestamp: '2026-12-29T04:03:04Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-130/web-7d9dbfbd8f-8ldsf: {metadata: {name: web-7d9dbfbd8f-8ldsf, namespace: space-130, uid: 63708b59-5c9a-4f55-b9b9-3821967c828f, creationTimestamp: '2026-12-29T04:03:04Z', labels: {app: web, pod-template-hash: 7d9dbfbd8f}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9dbfbd8f, uid: 1cc4050c-ca8b-484e-8cd1-2d268a724906, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority, resources: {requests: {cpu: 400m}}}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:04Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-130: {metadata: {name: space-130, uid: e12d737d-402b-491b-a972-b3ac6cc56708, labels: {kubernetes.io/metadata.name: space-130}}}
      ResourceQuota/space-130/q: {metadata: {name: q, namespace: space-130, uid: 361916a6-30b7-4c24-b97b-d5d984eb139e}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-130/default: {metadata: {name: default, namespace: space-130}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-130/web: {metadata: {name: web, namespace: space-130, uid: 78319664-e34e-4398-bf78-b024f2ec1615, resourceVersion: '24047', creationTimestamp: '2026-12-29T04:03:04Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, resources: {requests: {cpu: 400m}}}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-130/web-7d9dbfbd8f: {metadata: {name: web-7d9dbfbd8f, namespace: space-130, uid: 1cc4050c-ca8b-484e-8cd1-2d268a724906, resourceVersion: '24046', creationTimestamp: '2026-12-29T04:03:04Z', labels: {app: web, pod-template-hash: 7d9dbfbd8f}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 78319664-e34e-4398-bf78-b024f2ec1615, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 7d9dbfbd8f}}, template: {metadata: {labels: {app: web, pod-template-hash: 7d9dbfbd8f}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, resources: {requests: {cpu: 400m}}}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798516988.32
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-131
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-131, uid: 1f70294a-84da-42b9-ab61-d0e61d6804df, resourceVersion: '24162', creationTimestamp: '2026-12-29T04:03:07Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-131, uid: 1f70294a-84da-42b9-ab61-d0e61d6804df, resourceVersion: '24162', creationTimestamp: '2026-12-29T04:03:07Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-131/web-86689d7667-h9nlf: {metadata: {name: web-86689d7667-h9nlf, namespace: space-131, uid: d958e356-44b3-476d-8f8f-625bec992221, creationTimestamp: '2026-12-29T04:03:07Z', labels: {app: web, pod-template-hash: 86689d7667}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-86689d7667, uid: fe940485-cec3-4324-94df-4a9eebfa052e, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority, resources: {limits: {cpu: 400m}, requests: {cpu: 400m}}}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:07Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-131: {metadata: {name: space-131, uid: 10485cee-eef2-4fa6-96df-86e8b48103cd, labels: {kubernetes.io/metadata.name: space-131}}}
      ResourceQuota/space-131/q: {metadata: {name: q, namespace: space-131, uid: a1b908ff-0eea-4909-a461-0f56b4693b54}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-131/default: {metadata: {name: default, namespace: space-131}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-131/web: {metadata: {name: web, namespace: space-131, uid: 1f70294a-84da-42b9-ab61-d0e61d6804df, resourceVersion: '24162', creationTimestamp: '2026-12-29T04:03:07Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, resources: {limits: {cpu: 400m}}}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-131/web-86689d7667: {metadata: {name: web-86689d7667, namespace: space-131, uid: fe940485-cec3-4324-94df-4a9eebfa052e, resourceVersion: '24161', creationTimestamp: '2026-12-29T04:03:07Z', labels: {app: web, pod-template-hash: 86689d7667}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 1f70294a-84da-42b9-ab61-d0e61d6804df, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 86689d7667}}, template: {metadata: {labels: {app: web, pod-template-hash: 86689d7667}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, resources: {limits: {cpu: 400m}}}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798516951.996
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-121
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-121, uid: ff0f85cd-2579-42a2-acd2-0aa189e3a56f, resourceVersion: '22742', creationTimestamp: '2026-12-29T04:02:30Z'}, spec: {replicas: 10}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-121, uid: ff0f85cd-2579-42a2-acd2-0aa189e3a56f, resourceVersion: '22742', creationTimestamp: '2026-12-29T04:02:30Z'}, spec: {replicas: 3}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-121/web-848b76d59c-8d47s: {metadata: {name: web-848b76d59c-8d47s, namespace: space-121, uid: f7b0284e-efaa-4c70-8c32-2ca773576d6a, creationTimestamp: '2026-12-29T04:02:30Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: fce8d00f-1d6f-4580-a80d-99cdd45386a4, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:31Z'}, {type: PodScheduled}]}}
      Pod/space-121/web-848b76d59c-qfs9l: {metadata: {name: web-848b76d59c-qfs9l, namespace: space-121, uid: 10ea7998-28cf-4824-88f6-e3aaf94a23ae, creationTimestamp: '2026-12-29T04:02:30Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: fce8d00f-1d6f-4580-a80d-99cdd45386a4, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:31Z'}, {type: PodScheduled}]}}
      Pod/space-121/web-848b76d59c-txllv: {metadata: {name: web-848b76d59c-txllv, namespace: space-121, uid: 9cec8ac4-a8d0-48ed-9b37-b1493eae17f3, creationTimestamp: '2026-12-29T04:02:30Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: fce8d00f-1d6f-4580-a80d-99cdd45386a4, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:30Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-121: {metadata: {name: space-121, uid: ee92bbca-388d-4c40-b1a0-2a75203d4a2b, labels: {kubernetes.io/metadata.name: space-121}}}
      ResourceQuota/space-121/q: {metadata: {name: q, namespace: space-121, uid: fa05a6c8-8948-4897-97e6-652335830b56}, spec: {hard: {pods: '5'}}}
      ServiceAccount/space-121/default: {metadata: {name: default, namespace: space-121}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-121/web: {metadata: {name: web, namespace: space-121, uid: ff0f85cd-2579-42a2-acd2-0aa189e3a56f, resourceVersion: '22742', creationTimestamp: '2026-12-29T04:02:30Z'}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
      ReplicaSet/space-121/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-121, uid: fce8d00f-1d6f-4580-a80d-99cdd45386a4, resourceVersion: '22741', creationTimestamp: '2026-12-29T04:02:30Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ff0f85cd-2579-42a2-acd2-0aa189e3a56f, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3}}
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
    now: 1798517001.255
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-134
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-134, uid: d78869ce-e87f-4164-9a9a-dccede5ee943, resourceVersion: '24663', creationTimestamp: '2026-12-29T04:03:20Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-134, uid: d78869ce-e87f-4164-9a9a-dccede5ee943, resourceVersion: '24663', creationTimestamp: '2026-12-29T04:03:20Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-134/plain-84cd79c9cf-8mjc4: {metadata: {name: plain-84cd79c9cf-8mjc4, namespace: space-134, uid: 94213268-b466-47bd-ae0c-baa5edbac7ab, creationTimestamp: '2026-12-29T04:03:19Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: b80c62a6-d9b8-4c42-9fff-6ad34ca81eea, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:19Z'}, {type: PodScheduled}]}}
      Pod/space-134/plain-84cd79c9cf-fwvqc: {metadata: {name: plain-84cd79c9cf-fwvqc, namespace: space-134, uid: 217c4405-6867-4ea6-aea1-ccbdda318499, creationTimestamp: '2026-12-29T04:03:19Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: b80c62a6-d9b8-4c42-9fff-6ad34ca81eea, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:19Z'}, {type: PodScheduled}]}}
      Pod/space-134/plain-84cd79c9cf-vvnn4: {metadata: {name: plain-84cd79c9cf-vvnn4, namespace: space-134, uid: 2d416c0f-1797-4b5b-a34a-dbe97c0522f0, creationTimestamp: '2026-12-29T04:03:19Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: b80c62a6-d9b8-4c42-9fff-6ad34ca81eea, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:19Z'}, {type: PodScheduled}]}}
      Pod/space-134/plain-84cd79c9cf-xmm57: {metadata: {name: plain-84cd79c9cf-xmm57, namespace: space-134, uid: 066306d1-2007-4449-8792-7c58e58f38b2, creationTimestamp: '2026-12-29T04:03:19Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: b80c62a6-d9b8-4c42-9fff-6ad34ca81eea, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:19Z'}, {type: PodScheduled}]}}
      Pod/space-134/plain-84cd79c9cf-xvbjk: {metadata: {name: plain-84cd79c9cf-xvbjk, namespace: space-134, uid: f21b945a-a5f4-4d5c-ace8-b9da47ebf22c, creationTimestamp: '2026-12-29T04:03:19Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-84cd79c9cf, uid: b80c62a6-d9b8-4c42-9fff-6ad34ca81eea, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:19Z'}, {type: PodScheduled}]}}
      Pod/space-134/web-778ff8c687-z6hxw: {metadata: {name: web-778ff8c687-z6hxw, namespace: space-134, uid: 5f3f41d1-85f6-4d1a-8cee-244e8725b98c, creationTimestamp: '2026-12-29T04:03:20Z', labels: {app: web, pod-template-hash: 778ff8c687}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-778ff8c687, uid: a8b0e8ba-3971-4997-9826-d12294098953, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], priorityClassName: gold, priority: 10, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:20Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-134: {metadata: {name: space-134, uid: 367d754c-45d8-4d67-a1f8-3e60d0d6ab25, labels: {kubernetes.io/metadata.name: space-134}}}
      ResourceQuota/space-134/q: {metadata: {name: q, namespace: space-134, uid: 288006b2-fdd5-41ca-953f-fa863ae772e6}, spec: {hard: {pods: '2'}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [gold]}]}}}
      ServiceAccount/space-134/default: {metadata: {name: default, namespace: space-134}}
      PriorityClass/gold: {metadata: {name: gold}, value: 10}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-134/plain: {metadata: {name: plain, namespace: space-134, uid: d492093b-311e-4665-b738-25b5964f4234, resourceVersion: '24647', creationTimestamp: '2026-12-29T04:03:19Z'}, spec: {replicas: 5, selector: {matchLabels: {app: plain}}, template: {metadata: {labels: {app: plain}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      Deployment/space-134/web: {metadata: {name: web, namespace: space-134, uid: d78869ce-e87f-4164-9a9a-dccede5ee943, resourceVersion: '24663', creationTimestamp: '2026-12-29T04:03:20Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, priorityClassName: gold}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-134/plain-84cd79c9cf: {metadata: {name: plain-84cd79c9cf, namespace: space-134, uid: b80c62a6-d9b8-4c42-9fff-6ad34ca81eea, resourceVersion: '24646', creationTimestamp: '2026-12-29T04:03:19Z', labels: {app: plain, pod-template-hash: 84cd79c9cf}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: plain, uid: d492093b-311e-4665-b738-25b5964f4234, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: plain, pod-template-hash: 84cd79c9cf}}, template: {metadata: {labels: {app: plain, pod-template-hash: 84cd79c9cf}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 5, availableReplicas: 5}}
      ReplicaSet/space-134/web-778ff8c687: {metadata: {name: web-778ff8c687, namespace: space-134, uid: a8b0e8ba-3971-4997-9826-d12294098953, resourceVersion: '24662', creationTimestamp: '2026-12-29T04:03:20Z', labels: {app: web, pod-template-hash: 778ff8c687}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d78869ce-e87f-4164-9a9a-dccede5ee943, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 778ff8c687}}, template: {metadata: {labels: {app: web, pod-template-hash: 778ff8c687}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, priorityClassName: gold}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798517019.123
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: web
      namespace: space-141
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-141, uid: 0da68e55-9c8c-49ed-afb1-5747e88279b4, generation: 1, creationTimestamp: '2026-12-29T04:03:39Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-141"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-29T04:03:39Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-141/first-6dfbddd6c7-ldcv6: {metadata: {name: first-6dfbddd6c7-ldcv6, namespace: space-141, uid: 6167866e-cfe0-4ed7-90f4-a5c3a145711b, creationTimestamp: '2026-12-29T04:03:38Z', labels: {app: first, pod-template-hash: 6dfbddd6c7}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: first-6dfbddd6c7, uid: 5d5014d7-a0c9-46c9-8d7e-55bde22bcca2, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:38Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-141: {metadata: {name: space-141, uid: 2f9e6c78-ab4b-4fe4-945d-3e3f771975f1, labels: {kubernetes.io/metadata.name: space-141}}}
      ResourceQuota/space-141/q: {metadata: {name: q, namespace: space-141, uid: 422239b1-d93a-4ae9-893b-8eb1f15c8980}, spec: {hard: {count/replicasets.apps: '1'}}}
      ServiceAccount/space-141/default: {metadata: {name: default, namespace: space-141}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-141/first: {metadata: {name: first, namespace: space-141, uid: af93cdf8-fafa-4c84-99be-e7e1007757e6, resourceVersion: '25434', creationTimestamp: '2026-12-29T04:03:38Z'}, spec: {selector: {matchLabels: {app: first}}, template: {metadata: {labels: {app: first}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-141/first-6dfbddd6c7: {metadata: {name: first-6dfbddd6c7, namespace: space-141, uid: 5d5014d7-a0c9-46c9-8d7e-55bde22bcca2, resourceVersion: '25433', creationTimestamp: '2026-12-29T04:03:38Z', labels: {app: first, pod-template-hash: 6dfbddd6c7}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: first, uid: af93cdf8-fafa-4c84-99be-e7e1007757e6, controller: true}]}, spec: {selector: {matchLabels: {app: first, pod-template-hash: 6dfbddd6c7}}, template: {metadata: {labels: {app: first, pod-template-hash: 6dfbddd6c7}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798516975.845
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-127
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-127, uid: ab52c987-b461-449f-8e32-78869877ac26, resourceVersion: '23560', creationTimestamp: '2026-12-29T04:02:55Z'}, spec: {replicas: 8}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-127, uid: ab52c987-b461-449f-8e32-78869877ac26, resourceVersion: '23560', creationTimestamp: '2026-12-29T04:02:55Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-127/web-84f9498596-q97m7: {metadata: {name: web-84f9498596-q97m7, namespace: space-127, uid: 45eceff7-f755-4c5b-9b27-5a67a824d0e6, creationTimestamp: '2026-12-29T04:02:55Z', labels: {app: web, pod-template-hash: 84f9498596}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-84f9498596, uid: 7b3b80bf-6546-4228-84e0-a8bd1fe66087, controller: true}]}, spec: {initContainers: [{name: proxy, resources: {requests: {cpu: 200m}}, restartPolicy: Always}], containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:55Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-127: {metadata: {name: space-127, uid: 027642a2-13de-4430-b3b9-9d2bb2f15528, labels: {kubernetes.io/metadata.name: space-127}}}
      ResourceQuota/space-127/q: {metadata: {name: q, namespace: space-127, uid: f71826e0-6d7d-4c07-b844-8cd0c50b862f}, spec: {hard: {requests.cpu: 1500m}}}
      ServiceAccount/space-127/default: {metadata: {name: default, namespace: space-127}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-127/web: {metadata: {name: web, namespace: space-127, uid: ab52c987-b461-449f-8e32-78869877ac26, resourceVersion: '23560', creationTimestamp: '2026-12-29T04:02:55Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {initContainers: [{name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-127/web-84f9498596: {metadata: {name: web-84f9498596, namespace: space-127, uid: 7b3b80bf-6546-4228-84e0-a8bd1fe66087, resourceVersion: '23559', creationTimestamp: '2026-12-29T04:02:55Z', labels: {app: web, pod-template-hash: 84f9498596}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ab52c987-b461-449f-8e32-78869877ac26, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 84f9498596}}, template: {metadata: {labels: {app: web, pod-template-hash: 84f9498596}}, spec: {initContainers: [{name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798516977.9
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-128
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-128, uid: 6dcef8cb-3096-4591-85e3-7a16a9134a3d, resourceVersion: '23718', creationTimestamp: '2026-12-29T04:02:57Z'}, spec: {replicas: 8}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-128, uid: 6dcef8cb-3096-4591-85e3-7a16a9134a3d, resourceVersion: '23718', creationTimestamp: '2026-12-29T04:02:57Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-128/web-848ddb7ffd-hj5sg: {metadata: {name: web-848ddb7ffd-hj5sg, namespace: space-128, uid: 3e181d6c-4838-4d53-8f9e-002dc79e7110, creationTimestamp: '2026-12-29T04:02:57Z', labels: {app: web, pod-template-hash: 848ddb7ffd}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848ddb7ffd, uid: 18cc3a68-b3ae-44e1-9cfa-2ded1016da51, controller: true}]}, spec: {initContainers: [{name: proxy, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: setup, resources: {requests: {cpu: 500m}}}], containers: [{name: app, resources: {requests: {cpu: 100m}}}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:02:57Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-128: {metadata: {name: space-128, uid: 48b9bd7a-91aa-456e-bd8e-d9690ff8dce9, labels: {kubernetes.io/metadata.name: space-128}}}
      ResourceQuota/space-128/q: {metadata: {name: q, namespace: space-128, uid: 8a1d4746-4ef3-4892-a239-445bf35d73a6}, spec: {hard: {requests.cpu: 1500m}}}
      ServiceAccount/space-128/default: {metadata: {name: default, namespace: space-128}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-128/web: {metadata: {name: web, namespace: space-128, uid: 6dcef8cb-3096-4591-85e3-7a16a9134a3d, resourceVersion: '23718', creationTimestamp: '2026-12-29T04:02:57Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {initContainers: [{name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}, {name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-128/web-848ddb7ffd: {metadata: {name: web-848ddb7ffd, namespace: space-128, uid: 18cc3a68-b3ae-44e1-9cfa-2ded1016da51, resourceVersion: '23717', creationTimestamp: '2026-12-29T04:02:57Z', labels: {app: web, pod-template-hash: 848ddb7ffd}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 6dcef8cb-3096-4591-85e3-7a16a9134a3d, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848ddb7ffd}}, template: {metadata: {labels: {app: web, pod-template-hash: 848ddb7ffd}}, spec: {initContainers: [{name: proxy, image: nginx, resources: {requests: {cpu: 200m}}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}, {name: setup, image: nginx, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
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
    now: 1798517013.604
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-138
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-138, uid: 26892e90-4a17-4664-827d-3c0949873b9a, resourceVersion: '25133', creationTimestamp: '2026-12-29T04:03:32Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-138, uid: 26892e90-4a17-4664-827d-3c0949873b9a, resourceVersion: '25133', creationTimestamp: '2026-12-29T04:03:32Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-138/web-6f86ff9675-fwhpk: {metadata: {name: web-6f86ff9675-fwhpk, namespace: space-138, uid: 455251dd-8c5a-440a-b63c-d276cf353379, creationTimestamp: '2026-12-29T04:03:32Z', labels: {app: web, pod-template-hash: 6f86ff9675}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6f86ff9675, uid: 412d5cd4-bd08-400e-826c-18fd9b93f835, controller: true}]}, spec: {containers: [{name: app, resources: {limits: {ephemeral-storage: 1G, memory: 300Mi}, requests: {ephemeral-storage: 1G, memory: 300Mi}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T04:03:33Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-138: {metadata: {name: space-138, uid: 0af974ad-11e9-4566-8621-4e654747f0d3, labels: {kubernetes.io/metadata.name: space-138}}}
      ResourceQuota/space-138/q: {metadata: {name: q, namespace: space-138, uid: b4c73adf-fd26-4ac0-9475-b56b59e10dd9}, spec: {hard: {limits.ephemeral-storage: 3G, memory: 1Gi}}}
      ServiceAccount/space-138/default: {metadata: {name: default, namespace: space-138}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      Deployment/space-138/web: {metadata: {name: web, namespace: space-138, uid: 26892e90-4a17-4664-827d-3c0949873b9a, resourceVersion: '25133', creationTimestamp: '2026-12-29T04:03:32Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {ephemeral-storage: 1G, memory: 300Mi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-138/web-6f86ff9675: {metadata: {name: web-6f86ff9675, namespace: space-138, uid: 412d5cd4-bd08-400e-826c-18fd9b93f835, resourceVersion: '25132', creationTimestamp: '2026-12-29T04:03:32Z', labels: {app: web, pod-template-hash: 6f86ff9675}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 26892e90-4a17-4664-827d-3c0949873b9a, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 6f86ff9675}}, template: {metadata: {labels: {app: web, pod-template-hash: 6f86ff9675}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {ephemeral-storage: 1G, memory: 300Mi}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
