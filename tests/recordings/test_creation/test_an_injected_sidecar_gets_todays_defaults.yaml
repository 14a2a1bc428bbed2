digest: 6d83f66d5572e6e9
cases:
  only:
  - command: scale deployment/web --replicas=6
    expected:
    - only 4 of 6 replicas * [quota-exceeded]
    policy: ''
    now: 1798445020.835
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-109
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-109, uid: 3cf394c7-ca2d-4351-8f00-ec0c28896da0, resourceVersion: '12018', creationTimestamp: '2026-12-28T08:03:40Z'}, spec: {replicas: 6}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-109, uid: 3cf394c7-ca2d-4351-8f00-ec0c28896da0, resourceVersion: '12018', creationTimestamp: '2026-12-28T08:03:40Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-109/web-848b76d59c-xcv2q: {metadata: {name: web-848b76d59c-xcv2q, namespace: space-109, uid: 0889dc9a-825e-4af5-898b-09b821a62a4d, creationTimestamp: '2026-12-28T08:03:40Z', labels: {app: web, mutated: 'yes', pod-template-hash: 848b76d59c}, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container mesh'}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: c87f06bb-8dd1-48ce-b455-d94949079249, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: 200m}}}, {name: mesh, resources: {requests: {cpu: 200m}}}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:03:40Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-109: {metadata: {name: space-109, uid: 531ec956-c5f8-4322-848b-71a16e15518f, labels: {kubernetes.io/metadata.name: space-109}}}
      ResourceQuota/space-109/q: {metadata: {name: q, namespace: space-109}, spec: {hard: {requests.cpu: '1'}}}
      LimitRange/space-109/limits: {metadata: {name: limits, namespace: space-109, managedFields: [{time: '2026-12-28T08:03:40Z'}]}, spec: {limits: [{type: Container, defaultRequest: {cpu: 100m}}]}}
      ServiceAccount/space-109/default: {metadata: {name: default, namespace: space-109}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      MutatingWebhookConfiguration/other: {metadata: {name: other, managedFields: [{time: '2026-12-28T08:03:40Z'}]}, webhooks: [{name: other.example.com, rules: [{operations: [CREATE], apiGroups: [''], resources: [pods]}]}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-109/web: {metadata: {name: web, namespace: space-109, uid: 3cf394c7-ca2d-4351-8f00-ec0c28896da0, resourceVersion: '12018', creationTimestamp: '2026-12-28T08:03:40Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-109/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-109, uid: c87f06bb-8dd1-48ce-b455-d94949079249, resourceVersion: '12016', creationTimestamp: '2026-12-28T08:03:40Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 3cf394c7-ca2d-4351-8f00-ec0c28896da0, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
