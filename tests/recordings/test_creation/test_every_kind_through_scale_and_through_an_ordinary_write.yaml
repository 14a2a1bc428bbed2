digest: 950ae787f3d119fd
cases:
  Deployment:
  - command: apply
    expected:
    - 'only 3 of 4 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798444975.437
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: web
      namespace: space-62
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, generation: 1, creationTimestamp: '2026-12-28T08:02:55Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-62"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-62: {metadata: {name: space-62, uid: db723a83-0e0c-4fdb-a5e5-a69f6265017f, labels: {kubernetes.io/metadata.name: space-62}}}
      ResourceQuota/space-62/q: {metadata: {name: q, namespace: space-62}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-62/default: {metadata: {name: default, namespace: space-62}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - 'only 3 of 5 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798444975.733
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: web
      namespace: space-62
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, resourceVersion: '5981', generation: 2, creationTimestamp: '2026-12-28T08:02:55Z', annotations: {deployment.kubernetes.io/revision: '1', kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-62"},"spec":{"replicas":5,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ReplicaFailure"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:unavailableReplicas': {}, 'f:updatedReplicas': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3, unavailableReplicas: 1, conditions: [{type: ReplicaFailure, status: 'True', lastUpdateTime: '2026-12-28T08:02:55Z', lastTransitionTime: '2026-12-28T08:02:55Z', reason: FailedCreate, message: 'pods "web-848b76d59c-sg5zp" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}, {type: Available, status: 'True', lastUpdateTime: '2026-12-28T08:02:55Z', lastTransitionTime: '2026-12-28T08:02:55Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastUpdateTime: '2026-12-28T08:02:55Z', lastTransitionTime: '2026-12-28T08:02:55Z', reason: ReplicaSetUpdated, message: ReplicaSet "web-848b76d59c" is progressing.}]}}
      oldObject: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, resourceVersion: '5981', generation: 1, creationTimestamp: '2026-12-28T08:02:55Z', annotations: {deployment.kubernetes.io/revision: '1', kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-62"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ReplicaFailure"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:unavailableReplicas': {}, 'f:updatedReplicas': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3, unavailableReplicas: 1, conditions: [{type: ReplicaFailure, status: 'True', lastUpdateTime: '2026-12-28T08:02:55Z', lastTransitionTime: '2026-12-28T08:02:55Z', reason: FailedCreate, message: 'pods "web-848b76d59c-sg5zp" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}, {type: Available, status: 'True', lastUpdateTime: '2026-12-28T08:02:55Z', lastTransitionTime: '2026-12-28T08:02:55Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastUpdateTime: '2026-12-28T08:02:55Z', lastTransitionTime: '2026-12-28T08:02:55Z', reason: ReplicaSetUpdated, message: ReplicaSet "web-848b76d59c" is progressing.}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-62/web-848b76d59c-4z822: {metadata: {name: web-848b76d59c-4z822, namespace: space-62, uid: 918a07bf-460f-4a0b-ace9-82ff645eca07, creationTimestamp: '2026-12-28T08:02:55Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 2f972c4d-00ae-4529-a172-f341daecd2e8, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:55Z'}, {type: PodScheduled}]}}
      Pod/space-62/web-848b76d59c-62h8s: {metadata: {name: web-848b76d59c-62h8s, namespace: space-62, uid: 3ee10104-e4d7-434e-8f77-89fe87272379, creationTimestamp: '2026-12-28T08:02:55Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 2f972c4d-00ae-4529-a172-f341daecd2e8, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:55Z'}, {type: PodScheduled}]}}
      Pod/space-62/web-848b76d59c-qcbt9: {metadata: {name: web-848b76d59c-qcbt9, namespace: space-62, uid: 9f51ec0a-6c69-4a87-b2e5-5b67496b8e8b, creationTimestamp: '2026-12-28T08:02:55Z', labels: {app: web, pod-template-hash: 848b76d59c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-848b76d59c, uid: 2f972c4d-00ae-4529-a172-f341daecd2e8, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:55Z'}, {type: PodScheduled}]}}
      Deployment/space-62/web: {metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, resourceVersion: '5981', creationTimestamp: '2026-12-28T08:02:55Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:55Z', reason: FailedCreate, message: 'pods "web-848b76d59c-sg5zp" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}, {type: Available}, {type: Progressing}]}}
      ReplicaSet/space-62/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-62, uid: 2f972c4d-00ae-4529-a172-f341daecd2e8, resourceVersion: '5980', creationTimestamp: '2026-12-28T08:02:55Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:55Z', reason: FailedCreate, message: 'pods "web-848b76d59c-sg5zp" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  - command: scale Deployment/web --replicas=6
    expected:
    - 'only 3 of 6 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798444976.031
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-62
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, resourceVersion: '5993', creationTimestamp: '2026-12-28T08:02:55Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, resourceVersion: '5993', creationTimestamp: '2026-12-28T08:02:55Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Deployment/space-62/web: {metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, resourceVersion: '5993', creationTimestamp: '2026-12-28T08:02:55Z'}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:55Z', reason: FailedCreate, message: 'pods "web-848b76d59c-sg5zp" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}, {type: Progressing}, {type: Available}]}}
      ReplicaSet/space-62/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-62, uid: 2f972c4d-00ae-4529-a172-f341daecd2e8, resourceVersion: '5991', creationTimestamp: '2026-12-28T08:02:55Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '5', deployment.kubernetes.io/max-replicas: '7', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, controller: true}]}, spec: {replicas: 5, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:55Z', reason: FailedCreate, message: 'pods "web-848b76d59c-sg5zp" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  - command: scale Deployment/web --replicas=0
    expected: []
    policy: ''
    now: 1798444976.355
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-62
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, resourceVersion: '6010', creationTimestamp: '2026-12-28T08:02:55Z'}, spec: {}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, resourceVersion: '6010', creationTimestamp: '2026-12-28T08:02:55Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      ResourceQuota/space-62/q: {metadata: {name: q, namespace: space-62}, spec: {hard: {count/configmaps: '10281', pods: '3'}}}
      Deployment/space-62/web: {metadata: {name: web, namespace: space-62, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, resourceVersion: '6010', creationTimestamp: '2026-12-28T08:02:55Z'}, spec: {replicas: 6, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:55Z', reason: FailedCreate, message: 'pods "web-848b76d59c-sg5zp" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}, {type: Progressing}, {type: Available}]}}
      ReplicaSet/space-62/web-848b76d59c: {metadata: {name: web-848b76d59c, namespace: space-62, uid: 2f972c4d-00ae-4529-a172-f341daecd2e8, resourceVersion: '6001', creationTimestamp: '2026-12-28T08:02:55Z', labels: {app: web, pod-template-hash: 848b76d59c}, annotations: {deployment.kubernetes.io/desired-replicas: '6', deployment.kubernetes.io/max-replicas: '8', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: ce09ef11-ce3c-4626-a46d-eb3cdecd82c8, controller: true}]}, spec: {replicas: 6, selector: {matchLabels: {app: web, pod-template-hash: 848b76d59c}}, template: {metadata: {labels: {app: web, pod-template-hash: 848b76d59c}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:55Z', reason: FailedCreate, message: 'pods "web-848b76d59c-sg5zp" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  ReplicaSet:
  - command: apply
    expected:
    - 'only 3 of 4 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798444977.946
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: replicasets}
      name: web
      namespace: space-64
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: ReplicaSet, apiVersion: apps/v1, metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, generation: 1, creationTimestamp: '2026-12-28T08:02:57Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"ReplicaSet","metadata":{"annotations":{},"name":"web","namespace":"space-64"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:57Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-64: {metadata: {name: space-64, uid: 51876972-c4e7-4284-a584-c5ca36e6911b, labels: {kubernetes.io/metadata.name: space-64}}}
      ResourceQuota/space-64/q: {metadata: {name: q, namespace: space-64}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-64/default: {metadata: {name: default, namespace: space-64}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - 'only 3 of 5 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798444978.213
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: replicasets}
      name: web
      namespace: space-64
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: ReplicaSet, apiVersion: apps/v1, metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, resourceVersion: '6178', generation: 2, creationTimestamp: '2026-12-28T08:02:57Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"ReplicaSet","metadata":{"annotations":{},"name":"web","namespace":"space-64"},"spec":{"replicas":5,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:58Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"ReplicaFailure"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:fullyLabeledReplicas': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:58Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, availableReplicas: 3, observedGeneration: 1, conditions: [{type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-12-28T08:02:57Z', reason: FailedCreate, message: 'pods "web-ngvw8" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
      oldObject: {kind: ReplicaSet, apiVersion: apps/v1, metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, resourceVersion: '6178', generation: 1, creationTimestamp: '2026-12-28T08:02:57Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"ReplicaSet","metadata":{"annotations":{},"name":"web","namespace":"space-64"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:57Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:58Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"ReplicaFailure"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:fullyLabeledReplicas': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}}}, subresource: status}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, availableReplicas: 3, observedGeneration: 1, conditions: [{type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-12-28T08:02:57Z', reason: FailedCreate, message: 'pods "web-ngvw8" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-64/web-49kvn: {metadata: {name: web-49kvn, namespace: space-64, uid: 823fb4cf-23ff-4d13-a288-ff6dcbe93182, creationTimestamp: '2026-12-28T08:02:57Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:57Z'}, {type: PodScheduled}]}}
      Pod/space-64/web-4rglk: {metadata: {name: web-4rglk, namespace: space-64, uid: b91f971d-9b09-432e-b994-6e29828cfea1, creationTimestamp: '2026-12-28T08:02:57Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:57Z'}, {type: PodScheduled}]}}
      Pod/space-64/web-x98p5: {metadata: {name: web-x98p5, namespace: space-64, uid: e31a2dca-5550-46e1-9e2e-3c706a43121d, creationTimestamp: '2026-12-28T08:02:57Z', labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:57Z'}, {type: PodScheduled}]}}
      ReplicaSet/space-64/web: {metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, resourceVersion: '6178', creationTimestamp: '2026-12-28T08:02:57Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:57Z', reason: FailedCreate, message: 'pods "web-ngvw8" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  - command: scale ReplicaSet/web --replicas=6
    expected:
    - 'only 3 of 6 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798444978.465
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: replicasets}
      subResource: scale
      name: web
      namespace: space-64
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, resourceVersion: '6186', creationTimestamp: '2026-12-28T08:02:57Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, resourceVersion: '6186', creationTimestamp: '2026-12-28T08:02:57Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      ReplicaSet/space-64/web: {metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, resourceVersion: '6186', creationTimestamp: '2026-12-28T08:02:57Z'}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:57Z', reason: FailedCreate, message: 'pods "web-ngvw8" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  - command: scale ReplicaSet/web --replicas=0
    expected: []
    policy: ''
    now: 1798444978.721
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: replicasets}
      subResource: scale
      name: web
      namespace: space-64
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, resourceVersion: '6190', creationTimestamp: '2026-12-28T08:02:57Z'}, spec: {}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, resourceVersion: '6190', creationTimestamp: '2026-12-28T08:02:57Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      ResourceQuota/space-64/q: {metadata: {name: q, namespace: space-64}, spec: {hard: {count/configmaps: '10321', pods: '3'}}}
      ReplicaSet/space-64/web: {metadata: {name: web, namespace: space-64, uid: a0fbe026-8dd5-4df7-b5e6-fb931562c51b, resourceVersion: '6190', creationTimestamp: '2026-12-28T08:02:57Z'}, spec: {replicas: 6, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, availableReplicas: 3, conditions: [{type: ReplicaFailure, lastTransitionTime: '2026-12-28T08:02:57Z', reason: FailedCreate, message: 'pods "web-ngvw8" is forbidden: exceeded quota: q, requested: pods=1, used: pods=3, limited: pods=3'}]}}
  StatefulSet:
  - command: apply
    expected:
    - 'only 3 of 4 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798444976.76
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      name: web
      namespace: space-63
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: StatefulSet, apiVersion: apps/v1, metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, generation: 1, creationTimestamp: '2026-12-28T08:02:56Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"web","namespace":"space-63"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:persistentVolumeClaimRetentionPolicy': {.: {}, 'f:whenDeleted': {}, 'f:whenScaled': {}}, 'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}, 'f:updateStrategy': {'f:rollingUpdate': {.: {}, 'f:partition': {}}, 'f:type': {}}}}}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, serviceName: '', podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}}, status: {replicas: 0, availableReplicas: 0}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-63: {metadata: {name: space-63, uid: f73844b2-ba82-4081-bfa4-0e9e2b50fbc6, labels: {kubernetes.io/metadata.name: space-63}}}
      ResourceQuota/space-63/q: {metadata: {name: q, namespace: space-63}, spec: {hard: {pods: '3'}}}
      ServiceAccount/space-63/default: {metadata: {name: default, namespace: space-63}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - 'only 3 of 5 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798444977.071
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      name: web
      namespace: space-63
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: StatefulSet, apiVersion: apps/v1, metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, resourceVersion: '6086', generation: 2, creationTimestamp: '2026-12-28T08:02:56Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"web","namespace":"space-63"},"spec":{"replicas":5,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:57Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:persistentVolumeClaimRetentionPolicy': {.: {}, 'f:whenDeleted': {}, 'f:whenScaled': {}}, 'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}, 'f:updateStrategy': {'f:rollingUpdate': {.: {}, 'f:partition': {}}, 'f:type': {}}}}}]}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, serviceName: '', podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}}, status: {observedGeneration: 1, replicas: 3, readyReplicas: 3, currentReplicas: 3, updatedReplicas: 3, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, collisionCount: 0, availableReplicas: 3}}
      oldObject: {kind: StatefulSet, apiVersion: apps/v1, metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, resourceVersion: '6086', generation: 1, creationTimestamp: '2026-12-28T08:02:56Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"web","namespace":"space-63"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}]}}}}

              '}, managedFields: [{manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:02:56Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:persistentVolumeClaimRetentionPolicy': {.: {}, 'f:whenDeleted': {}, 'f:whenScaled': {}}, 'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}, 'f:updateStrategy': {'f:rollingUpdate': {.: {}, 'f:partition': {}}, 'f:type': {}}}}}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, serviceName: '', podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}}, status: {observedGeneration: 1, replicas: 3, readyReplicas: 3, currentReplicas: 3, updatedReplicas: 3, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, collisionCount: 0, availableReplicas: 3}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Pod/space-63/web-0: {metadata: {name: web-0, namespace: space-63, uid: 30ae435b-0880-4cf8-bdfb-69418f1c4aae, creationTimestamp: '2026-12-28T08:02:56Z', labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 56c36439-b7c0-4893-b7c1-8af520371879, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:56Z'}, {type: PodScheduled}]}}
      Pod/space-63/web-1: {metadata: {name: web-1, namespace: space-63, uid: 0161e0a2-0032-41f0-9f9a-26fda4cf3b1a, creationTimestamp: '2026-12-28T08:02:56Z', labels: {app: web, apps.kubernetes.io/pod-index: '1', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 56c36439-b7c0-4893-b7c1-8af520371879, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:56Z'}, {type: PodScheduled}]}}
      Pod/space-63/web-2: {metadata: {name: web-2, namespace: space-63, uid: 264272e1-4be9-42fc-b44a-c23326e89530, creationTimestamp: '2026-12-28T08:02:56Z', labels: {app: web, apps.kubernetes.io/pod-index: '2', controller-revision-hash: web-5694fcf94b, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 56c36439-b7c0-4893-b7c1-8af520371879, controller: true}]}, spec: {containers: [{name: app}], serviceAccountName: default, nodeName: node-1, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T08:02:56Z'}, {type: PodScheduled}]}}
      StatefulSet/space-63/web: {metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, resourceVersion: '6086', creationTimestamp: '2026-12-28T08:02:56Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 3}}
  - command: scale StatefulSet/web --replicas=6
    expected:
    - 'only 3 of 6 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798444977.25
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-63
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, resourceVersion: '6094', creationTimestamp: '2026-12-28T08:02:56Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, resourceVersion: '6094', creationTimestamp: '2026-12-28T08:02:56Z'}, spec: {replicas: 5}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      StatefulSet/space-63/web: {metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, resourceVersion: '6094', creationTimestamp: '2026-12-28T08:02:56Z'}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 3}}
  - command: scale StatefulSet/web --replicas=0
    expected: []
    policy: ''
    now: 1798444977.48
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: statefulsets}
      subResource: scale
      name: web
      namespace: space-63
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, resourceVersion: '6106', creationTimestamp: '2026-12-28T08:02:56Z'}, spec: {}, status: {replicas: 3, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, resourceVersion: '6106', creationTimestamp: '2026-12-28T08:02:56Z'}, spec: {replicas: 6}, status: {replicas: 3, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      ResourceQuota/space-63/q: {metadata: {name: q, namespace: space-63}, spec: {hard: {count/configmaps: '10291', pods: '3'}}}
      StatefulSet/space-63/web: {metadata: {name: web, namespace: space-63, uid: 56c36439-b7c0-4893-b7c1-8af520371879, resourceVersion: '6106', creationTimestamp: '2026-12-28T08:02:56Z'}, spec: {replicas: 6, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, currentRevision: web-5694fcf94b, updateRevision: web-5694fcf94b, availableReplicas: 3}}
