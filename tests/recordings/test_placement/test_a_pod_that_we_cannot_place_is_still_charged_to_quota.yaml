digest: 350b3152097055c0
cases:
  gate:
  - command: apply
    expected: []
    policy: ''
    now: 1798516393.453
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: web
      namespace: space-83
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-83, uid: a4e13eb1-57fe-4a31-8722-8876e587b377, generation: 1, creationTimestamp: '2026-12-29T03:53:13Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-83"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{"requests":{"cpu":"9"}}}],"schedulingGates":[{"name":"example.com/gate"}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-29T03:53:13Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:schedulingGates': {.: {}, 'k:{"name":"example.com/gate"}': {.: {}, 'f:name': {}}}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, schedulingGates: [{name: example.com/gate}]}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-83: {metadata: {name: space-83, uid: 9157a89d-9920-4c22-8858-1c84e81e4d3e, labels: {kubernetes.io/metadata.name: space-83}}}
      ResourceQuota/space-83/q: {metadata: {name: q, namespace: space-83, uid: 7c1c71ca-c61c-4c44-b957-1b93505de281}, spec: {hard: {pods: '4'}}}
      ServiceAccount/space-83/default: {metadata: {name: default, namespace: space-83}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 4 of 5 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798516393.84
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-83
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-83, uid: a4e13eb1-57fe-4a31-8722-8876e587b377, resourceVersion: '8781', creationTimestamp: '2026-12-29T03:53:13Z'}, spec: {replicas: 5}, status: {replicas: 4, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-83, uid: a4e13eb1-57fe-4a31-8722-8876e587b377, resourceVersion: '8781', creationTimestamp: '2026-12-29T03:53:13Z'}, spec: {replicas: 4}, status: {replicas: 4, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-83/web-75c586dbd8-hvb9g: {metadata: {name: web-75c586dbd8-hvb9g, namespace: space-83, uid: 39804bd5-ffa2-44bd-b905-b72ce16636ca, creationTimestamp: '2026-12-29T03:53:13Z', labels: {app: web, pod-template-hash: 75c586dbd8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-75c586dbd8, uid: 90d9a5a9-7831-4ff5-8ed6-71af2e3d317d, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority, schedulingGates: [{}]}}
      Pod/space-83/web-75c586dbd8-n55gg: {metadata: {name: web-75c586dbd8-n55gg, namespace: space-83, uid: 7e1f16e2-8688-4d8f-9541-fed0fdc81bd2, creationTimestamp: '2026-12-29T03:53:13Z', labels: {app: web, pod-template-hash: 75c586dbd8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-75c586dbd8, uid: 90d9a5a9-7831-4ff5-8ed6-71af2e3d317d, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority, schedulingGates: [{}]}}
      Pod/space-83/web-75c586dbd8-r4lzj: {metadata: {name: web-75c586dbd8-r4lzj, namespace: space-83, uid: 52ead4f5-b507-460a-8937-2da01b0f6885, creationTimestamp: '2026-12-29T03:53:13Z', labels: {app: web, pod-template-hash: 75c586dbd8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-75c586dbd8, uid: 90d9a5a9-7831-4ff5-8ed6-71af2e3d317d, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority, schedulingGates: [{}]}}
      Pod/space-83/web-75c586dbd8-v727l: {metadata: {name: web-75c586dbd8-v727l, namespace: space-83, uid: 04af6762-e06b-45a5-9e8c-b85c5f7b7e80, creationTimestamp: '2026-12-29T03:53:13Z', labels: {app: web, pod-template-hash: 75c586dbd8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-75c586dbd8, uid: 90d9a5a9-7831-4ff5-8ed6-71af2e3d317d, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority, schedulingGates: [{}]}}
      Deployment/space-83/web: {metadata: {name: web, namespace: space-83, uid: a4e13eb1-57fe-4a31-8722-8876e587b377, resourceVersion: '8781', creationTimestamp: '2026-12-29T03:53:13Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, schedulingGates: [{name: example.com/gate}]}}}, status: {replicas: 4}}
      ReplicaSet/space-83/web-75c586dbd8: {metadata: {name: web-75c586dbd8, namespace: space-83, uid: 90d9a5a9-7831-4ff5-8ed6-71af2e3d317d, resourceVersion: '8780', creationTimestamp: '2026-12-29T03:53:13Z', labels: {app: web, pod-template-hash: 75c586dbd8}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: a4e13eb1-57fe-4a31-8722-8876e587b377, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 75c586dbd8}}, template: {metadata: {labels: {app: web, pod-template-hash: 75c586dbd8}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, schedulingGates: [{name: example.com/gate}]}}}, status: {replicas: 4}}
  scheduler:
  - command: apply
    expected: []
    policy: ''
    now: 1798516392.02
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: web
      namespace: space-82
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-82, uid: 3dabae2d-67f7-4580-9a63-5b31c47794c3, generation: 1, creationTimestamp: '2026-12-29T03:53:12Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-82"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{"requests":{"cpu":"9"}}}],"schedulerName":"other"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-29T03:53:12Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: other}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-82: {metadata: {name: space-82, uid: d036a880-ba05-4bf4-8f6f-28cde84b1cb9, labels: {kubernetes.io/metadata.name: space-82}}}
      ResourceQuota/space-82/q: {metadata: {name: q, namespace: space-82, uid: 711a4cd6-b12d-4621-85f9-603924ffa721}, spec: {hard: {pods: '4'}}}
      ServiceAccount/space-82/default: {metadata: {name: default, namespace: space-82}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 4 of 5 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798516392.381
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-82
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-82, uid: 3dabae2d-67f7-4580-9a63-5b31c47794c3, resourceVersion: '8709', creationTimestamp: '2026-12-29T03:53:12Z'}, spec: {replicas: 5}, status: {replicas: 4, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-82, uid: 3dabae2d-67f7-4580-9a63-5b31c47794c3, resourceVersion: '8709', creationTimestamp: '2026-12-29T03:53:12Z'}, spec: {replicas: 4}, status: {replicas: 4, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-82/web-58b4b88f56-4n6xj: {metadata: {name: web-58b4b88f56-4n6xj, namespace: space-82, uid: 4caf8918-0ba2-4408-983b-b36f1c8bdef4, creationTimestamp: '2026-12-29T03:53:12Z', labels: {app: web, pod-template-hash: 58b4b88f56}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-58b4b88f56, uid: 677c12c5-5bb9-4cc2-88e9-1377ba34f02a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, schedulerName: other, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}}
      Pod/space-82/web-58b4b88f56-66dff: {metadata: {name: web-58b4b88f56-66dff, namespace: space-82, uid: d24d75b7-2b28-4454-9178-bcc68014115b, creationTimestamp: '2026-12-29T03:53:12Z', labels: {app: web, pod-template-hash: 58b4b88f56}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-58b4b88f56, uid: 677c12c5-5bb9-4cc2-88e9-1377ba34f02a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, schedulerName: other, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}}
      Pod/space-82/web-58b4b88f56-b26zz: {metadata: {name: web-58b4b88f56-b26zz, namespace: space-82, uid: 3b530084-fbb2-468c-a3fe-458b87c994cc, creationTimestamp: '2026-12-29T03:53:12Z', labels: {app: web, pod-template-hash: 58b4b88f56}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-58b4b88f56, uid: 677c12c5-5bb9-4cc2-88e9-1377ba34f02a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, schedulerName: other, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}}
      Pod/space-82/web-58b4b88f56-l4jpp: {metadata: {name: web-58b4b88f56-l4jpp, namespace: space-82, uid: a1775edf-fba7-4910-8093-22e5106c2d59, creationTimestamp: '2026-12-29T03:53:12Z', labels: {app: web, pod-template-hash: 58b4b88f56}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-58b4b88f56, uid: 677c12c5-5bb9-4cc2-88e9-1377ba34f02a, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, schedulerName: other, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}}
      Deployment/space-82/web: {metadata: {name: web, namespace: space-82, uid: 3dabae2d-67f7-4580-9a63-5b31c47794c3, resourceVersion: '8709', creationTimestamp: '2026-12-29T03:53:12Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: other}}}, status: {replicas: 4}}
      ReplicaSet/space-82/web-58b4b88f56: {metadata: {name: web-58b4b88f56, namespace: space-82, uid: 677c12c5-5bb9-4cc2-88e9-1377ba34f02a, resourceVersion: '8708', creationTimestamp: '2026-12-29T03:53:12Z', labels: {app: web, pod-template-hash: 58b4b88f56}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 3dabae2d-67f7-4580-9a63-5b31c47794c3, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 58b4b88f56}}, template: {metadata: {labels: {app: web, pod-template-hash: 58b4b88f56}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: other}}}, status: {replicas: 4}}
