digest: 919721b069ab61f0
cases:
  only:
  - command: scale deployment/web --replicas=5
    expected:
    - only 3 of * can be scheduled*cpu=3* [unschedulable]
    policy: ''
    now: 1798445203.428
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-216
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-216, uid: 9beb58a9-c6b1-469c-9d5a-3fad7ee0e876, resourceVersion: '31006', creationTimestamp: '2026-12-28T08:06:43Z'}, spec: {replicas: 5}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-216, uid: 9beb58a9-c6b1-469c-9d5a-3fad7ee0e876, resourceVersion: '31006', creationTimestamp: '2026-12-28T08:06:43Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-216/web-57dcdb4797-lcq79: {metadata: {name: web-57dcdb4797-lcq79, namespace: space-216, uid: 7382ec58-6d5a-4264-964a-5b6537acce55, creationTimestamp: '2026-12-28T08:06:43Z', labels: {app: web, pod-template-hash: 57dcdb4797}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-57dcdb4797, uid: 6878f4cd-6064-4762-b067-01abe93fd5e1, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '3'}}}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:06:43Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-216: {metadata: {name: space-216, uid: cb34662f-5705-485f-a5b4-9682898bf328, labels: {kubernetes.io/metadata.name: space-216}}}
      ServiceAccount/space-216/default: {metadata: {name: default, namespace: space-216}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-216/web: {metadata: {name: web, namespace: space-216, uid: 9beb58a9-c6b1-469c-9d5a-3fad7ee0e876, resourceVersion: '31006', creationTimestamp: '2026-12-28T08:06:43Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-216/web-57dcdb4797: {metadata: {name: web-57dcdb4797, namespace: space-216, uid: 6878f4cd-6064-4762-b067-01abe93fd5e1, resourceVersion: '31005', creationTimestamp: '2026-12-28T08:06:43Z', labels: {app: web, pod-template-hash: 57dcdb4797}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 9beb58a9-c6b1-469c-9d5a-3fad7ee0e876, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 57dcdb4797}}, template: {metadata: {labels: {app: web, pod-template-hash: 57dcdb4797}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '3'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.auto.gke.io: {metadata: {name: v1.auto.gke.io}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
