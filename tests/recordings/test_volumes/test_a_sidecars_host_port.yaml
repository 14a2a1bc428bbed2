digest: 1ab1d1cb5b6590fb
cases:
  only:
  - command: scale deployment/web --replicas=4
    expected:
    - only 3 of 4 replicas can be scheduled*3 nodes have host port 8080 taken*
    policy: ''
    now: 1798792334.179
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-17
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-17, uid: 27a9aab9-4e89-4b8d-b7cb-5279c75d4c8c, resourceVersion: '2684', creationTimestamp: '2027-01-01T08:32:13Z'}, spec: {replicas: 4}, status: {replicas: 1, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-17, uid: 27a9aab9-4e89-4b8d-b7cb-5279c75d4c8c, resourceVersion: '2684', creationTimestamp: '2027-01-01T08:32:13Z'}, spec: {replicas: 1}, status: {replicas: 1, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-17/web-766b7fbc5c-g5s5v: {metadata: {name: web-766b7fbc5c-g5s5v, namespace: space-17, uid: 0d0f0e1e-e01c-4e04-8952-b16dbb95cd12, creationTimestamp: '2027-01-01T08:32:13Z', labels: {app: web, pod-template-hash: 766b7fbc5c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-766b7fbc5c, uid: 76747425-4ea6-4a67-b8f9-cb516192bbd0, controller: true}]}, spec: {initContainers: [{name: proxy, ports: [{hostPort: 8080, containerPort: 80}], restartPolicy: Always}], containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-01T08:32:13Z'}, {type: PodScheduled}]}}
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-17: {metadata: {name: space-17, uid: 05440f9c-4e2a-41b1-ada8-8ddafd7079ac, labels: {kubernetes.io/metadata.name: space-17}, managedFields: [{time: '2027-01-01T08:32:13Z'}]}}
      ServiceAccount/space-17/default: {metadata: {name: default, namespace: space-17}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:29:06Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:29:06Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-01T08:29:06Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      Deployment/space-17/web: {metadata: {name: web, namespace: space-17, uid: 27a9aab9-4e89-4b8d-b7cb-5279c75d4c8c, resourceVersion: '2684', creationTimestamp: '2027-01-01T08:32:13Z'}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {initContainers: [{name: proxy, image: nginx, ports: [{hostPort: 8080, containerPort: 80, protocol: TCP}], resources: {}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      ReplicaSet/space-17/web-766b7fbc5c: {metadata: {name: web-766b7fbc5c, namespace: space-17, uid: 76747425-4ea6-4a67-b8f9-cb516192bbd0, resourceVersion: '2683', creationTimestamp: '2027-01-01T08:32:13Z', labels: {app: web, pod-template-hash: 766b7fbc5c}, annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 27a9aab9-4e89-4b8d-b7cb-5279c75d4c8c, controller: true}]}, spec: {selector: {matchLabels: {app: web, pod-template-hash: 766b7fbc5c}}, template: {metadata: {labels: {app: web, pod-template-hash: 766b7fbc5c}}, spec: {initContainers: [{name: proxy, image: nginx, ports: [{hostPort: 8080, containerPort: 80, protocol: TCP}], resources: {}, restartPolicy: Always, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 1, availableReplicas: 1}}
      CSIDriver/attached.example.com: {metadata: {name: attached.example.com}, spec: {}}
      CSIStorageCapacity/space-7/one: {metadata: {name: one, namespace: space-7}, nodeTopology: {matchLabels: {kubernetes.io/hostname: node-1}}, storageClassName: disk, capacity: 500Mi}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
