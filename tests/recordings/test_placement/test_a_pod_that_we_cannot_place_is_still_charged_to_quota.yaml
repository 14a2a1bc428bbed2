digest: 350b3152097055c0
cases:
  gate:
  - command: apply
    expected: []
    policy: ''
    now: 1798445087.669
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: web
      namespace: space-158
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-158, uid: 708fcefe-5e85-4f6a-af2b-51e068fde301, generation: 1, creationTimestamp: '2026-12-28T08:04:47Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-158"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{"requests":{"cpu":"9"}}}],"schedulingGates":[{"name":"example.com/gate"}]}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:04:47Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:schedulingGates': {.: {}, 'k:{"name":"example.com/gate"}': {.: {}, 'f:name': {}}}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, schedulingGates: [{name: example.com/gate}]}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-158: {metadata: {name: space-158, uid: 3ae6d8ef-6912-4a42-a275-8c75c257efbe, labels: {kubernetes.io/metadata.name: space-158}}}
      ResourceQuota/space-158/q: {metadata: {name: q, namespace: space-158}, spec: {hard: {pods: '4'}}}
      ServiceAccount/space-158/default: {metadata: {name: default, namespace: space-158}}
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
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 4 of 5 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798445088.266
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-158
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-158, uid: 708fcefe-5e85-4f6a-af2b-51e068fde301, resourceVersion: '18654', creationTimestamp: '2026-12-28T08:04:47Z'}, spec: {replicas: 5}, status: {replicas: 4, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-158, uid: 708fcefe-5e85-4f6a-af2b-51e068fde301, resourceVersion: '18654', creationTimestamp: '2026-12-28T08:04:47Z'}, spec: {replicas: 4}, status: {replicas: 4, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-158/web-75c586dbd8-8w8hx: {metadata: {name: web-75c586dbd8-8w8hx, namespace: space-158, uid: 5c70f54e-a800-460a-968f-dce6fdaa2fc6, creationTimestamp: '2026-12-28T08:04:47Z', labels: {app: web, pod-template-hash: 75c586dbd8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-75c586dbd8, uid: ce65c654-ee12-4153-b4c8-1785690998a7, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, schedulingGates: [{}]}}
      Pod/space-158/web-75c586dbd8-khtpf: {metadata: {name: web-75c586dbd8-khtpf, namespace: space-158, uid: ff0f0af4-9c86-4658-9765-b1e74ddfa67a, creationTimestamp: '2026-12-28T08:04:47Z', labels: {app: web, pod-template-hash: 75c586dbd8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-75c586dbd8, uid: ce65c654-ee12-4153-b4c8-1785690998a7, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, schedulingGates: [{}]}}
      Pod/space-158/web-75c586dbd8-lx5n7: {metadata: {name: web-75c586dbd8-lx5n7, namespace: space-158, uid: 0c9d63e9-309f-4b3a-b863-9d772d160900, creationTimestamp: '2026-12-28T08:04:47Z', labels: {app: web, pod-template-hash: 75c586dbd8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-75c586dbd8, uid: ce65c654-ee12-4153-b4c8-1785690998a7, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, schedulingGates: [{}]}}
      Pod/space-158/web-75c586dbd8-njd8t: {metadata: {name: web-75c586dbd8-njd8t, namespace: space-158, uid: d73bff8c-c83c-44e3-a143-59edc983c0e9, creationTimestamp: '2026-12-28T08:04:47Z', labels: {app: web, pod-template-hash: 75c586dbd8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-75c586dbd8, uid: ce65c654-ee12-4153-b4c8-1785690998a7, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority, schedulingGates: [{}]}}
      Deployment/space-158/web: {metadata: {name: web, namespace: space-158, uid: 708fcefe-5e85-4f6a-af2b-51e068fde301, resourceVersion: '18654', creationTimestamp: '2026-12-28T08:04:47Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, schedulingGates: [{name: example.com/gate}]}}}, status: {replicas: 4}}
      ReplicaSet/space-158/web-75c586dbd8: {metadata: {name: web-75c586dbd8, namespace: space-158, uid: ce65c654-ee12-4153-b4c8-1785690998a7, resourceVersion: '18653', creationTimestamp: '2026-12-28T08:04:47Z', labels: {app: web, pod-template-hash: 75c586dbd8}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 708fcefe-5e85-4f6a-af2b-51e068fde301, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 75c586dbd8}}, template: {metadata: {labels: {app: web, pod-template-hash: 75c586dbd8}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler, schedulingGates: [{name: example.com/gate}]}}}, status: {replicas: 4}}
  scheduler:
  - command: apply
    expected: []
    policy: ''
    now: 1798445086.626
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      name: web
      namespace: space-157
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Deployment, apiVersion: apps/v1, metadata: {name: web, namespace: space-157, uid: a3bf5681-7775-4404-a3d8-0e10f53a60bb, generation: 1, creationTimestamp: '2026-12-28T08:04:46Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"space-157"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{"requests":{"cpu":"9"}}}],"schedulerName":"other"}}}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: apps/v1, time: '2026-12-28T08:04:46Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: other}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-157: {metadata: {name: space-157, uid: 71e39cee-9d41-4eba-9b29-8c7eaed13d82, labels: {kubernetes.io/metadata.name: space-157}}}
      ResourceQuota/space-157/q: {metadata: {name: q, namespace: space-157}, spec: {hard: {pods: '4'}}}
      ServiceAccount/space-157/default: {metadata: {name: default, namespace: space-157}}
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
  - command: scale deployment/web --replicas=5
    expected:
    - 'only 4 of 5 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798445086.964
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-157
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-157, uid: a3bf5681-7775-4404-a3d8-0e10f53a60bb, resourceVersion: '18583', creationTimestamp: '2026-12-28T08:04:46Z'}, spec: {replicas: 5}, status: {replicas: 4, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-157, uid: a3bf5681-7775-4404-a3d8-0e10f53a60bb, resourceVersion: '18583', creationTimestamp: '2026-12-28T08:04:46Z'}, spec: {replicas: 4}, status: {replicas: 4, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Pod/space-157/web-58b4b88f56-6l4q9: {metadata: {name: web-58b4b88f56-6l4q9, namespace: space-157, uid: 17e0c01d-56cc-4490-9599-43900ad975db, creationTimestamp: '2026-12-28T08:04:46Z', labels: {app: web, pod-template-hash: 58b4b88f56}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-58b4b88f56, uid: 1ec30a98-f098-4ba9-9e74-76d5ce968906, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, schedulerName: other, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}}
      Pod/space-157/web-58b4b88f56-jdvv5: {metadata: {name: web-58b4b88f56-jdvv5, namespace: space-157, uid: b35cd8e3-99a6-4ae8-a394-e2674011537a, creationTimestamp: '2026-12-28T08:04:46Z', labels: {app: web, pod-template-hash: 58b4b88f56}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-58b4b88f56, uid: 1ec30a98-f098-4ba9-9e74-76d5ce968906, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, schedulerName: other, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}}
      Pod/space-157/web-58b4b88f56-jnkdr: {metadata: {name: web-58b4b88f56-jnkdr, namespace: space-157, uid: 2d2f6987-0426-4148-98e9-eb613dfc089c, creationTimestamp: '2026-12-28T08:04:46Z', labels: {app: web, pod-template-hash: 58b4b88f56}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-58b4b88f56, uid: 1ec30a98-f098-4ba9-9e74-76d5ce968906, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, schedulerName: other, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}}
      Pod/space-157/web-58b4b88f56-vlzxk: {metadata: {name: web-58b4b88f56-vlzxk, namespace: space-157, uid: 402aded3-415e-40ff-9060-ed48a757d858, creationTimestamp: '2026-12-28T08:04:46Z', labels: {app: web, pod-template-hash: 58b4b88f56}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-58b4b88f56, uid: 1ec30a98-f098-4ba9-9e74-76d5ce968906, controller: true}]}, spec: {containers: [{name: app, resources: {requests: {cpu: '9'}}}], serviceAccountName: default, schedulerName: other, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}], preemptionPolicy: PreemptLowerPriority}}
      Deployment/space-157/web: {metadata: {name: web, namespace: space-157, uid: a3bf5681-7775-4404-a3d8-0e10f53a60bb, resourceVersion: '18583', creationTimestamp: '2026-12-28T08:04:46Z'}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: other}}}, status: {replicas: 4}}
      ReplicaSet/space-157/web-58b4b88f56: {metadata: {name: web-58b4b88f56, namespace: space-157, uid: 1ec30a98-f098-4ba9-9e74-76d5ce968906, resourceVersion: '18582', creationTimestamp: '2026-12-28T08:04:46Z', labels: {app: web, pod-template-hash: 58b4b88f56}, annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: a3bf5681-7775-4404-a3d8-0e10f53a60bb, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 58b4b88f56}}, template: {metadata: {labels: {app: web, pod-template-hash: 58b4b88f56}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '9'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: other}}}, status: {replicas: 4}}
