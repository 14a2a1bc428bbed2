digest: f3a9478a72d8b96e
cases:
  only:
  - command: apply
    expected:
    - '* no eviction once the CronJob runs: * [pdb-blocks-eviction]'
    policy: ''
    now: 1798791031.884
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: batch, version: v1, resource: cronjobs}
      name: nightly
      namespace: space-33
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: CronJob, apiVersion: batch/v1, metadata: {name: nightly, namespace: space-33, uid: 7ae993c3-d066-4b27-93cf-5a05fb5d20a2, generation: 1, creationTimestamp: '2027-01-01T08:10:31Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"batch/v1","kind":"CronJob","metadata":{"annotations":{},"name":"nightly","namespace":"space-33"},"spec":{"jobTemplate":{"spec":{"completions":1,"parallelism":1,"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}],"restartPolicy":"Never"}}}},"schedule":"0 0 29 2 *"}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: batch/v1, time: '2027-01-01T08:10:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:concurrencyPolicy': {}, 'f:failedJobsHistoryLimit': {}, 'f:jobTemplate': {'f:spec': {'f:completions': {}, 'f:parallelism': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}, 'f:schedule': {}, 'f:successfulJobsHistoryLimit': {}, 'f:suspend': {}}}}]}, spec: {schedule: 0 0 29 2 *, concurrencyPolicy: Allow, suspend: false, jobTemplate: {metadata: {}, spec: {parallelism: 1, completions: 1, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}, successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {beta.kubernetes.io/os: linux, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-33: {metadata: {name: space-33, uid: 5619bbec-f045-4840-a6e8-fb4df533cae6, labels: {kubernetes.io/metadata.name: space-33}, managedFields: [{time: '2027-01-01T08:10:31Z'}]}}
      ServiceAccount/space-33/default: {metadata: {name: default, namespace: space-33}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:09:59Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2027-01-01T08:09:59Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2027-01-01T08:09:59Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}, {}, {}]}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}, matchConditions: [{}]}, {name: cordon.local.local.svc, matchConditions: [{}]}]}
      PodDisruptionBudget/space-33/pdb: {metadata: {name: pdb, namespace: space-33, uid: 53e17df4-cfcc-4ff1-8433-b5853e16ac0d, managedFields: [{}, {manager: python-urllib3, fieldsV1: {'f:spec': {}}}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {desiredHealthy: 1}}
      Service/default/kubernetes: {metadata: {name: kubernetes, namespace: default}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: create job --from=cronjob/nightly run
    expected: []
    policy: ''
    now: 1798791031.991
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: batch, version: v1, resource: jobs}
      name: run
      namespace: space-33
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Job, apiVersion: batch/v1, metadata: {name: run, namespace: space-33, uid: b8bedbf9-065f-4b4e-9612-414a89c385be, generation: 1, creationTimestamp: '2027-01-01T08:10:31Z', labels: {app: web, batch.kubernetes.io/controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, batch.kubernetes.io/job-name: run, controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, job-name: run}, annotations: {cronjob.kubernetes.io/instantiate: manual}, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: nightly, uid: 7ae993c3-d066-4b27-93cf-5a05fb5d20a2, controller: true}], managedFields: [{manager: kubectl-create, operation: Update, apiVersion: batch/v1, time: '2027-01-01T08:10:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cronjob.kubernetes.io/instantiate': {}}, 'f:labels': {.: {}, 'f:app': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7ae993c3-d066-4b27-93cf-5a05fb5d20a2"}': {}}}, 'f:spec': {'f:backoffLimit': {}, 'f:completionMode': {}, 'f:completions': {}, 'f:manualSelector': {}, 'f:parallelism': {}, 'f:podReplacementPolicy': {}, 'f:suspend': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {parallelism: 1, completions: 1, backoffLimit: 6, selector: {matchLabels: {batch.kubernetes.io/controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be}}, manualSelector: false, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, batch.kubernetes.io/job-name: run, controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, job-name: run}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, completionMode: NonIndexed, suspend: false, podReplacementPolicy: TerminatingOrFailed}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-create, fieldValidation: Strict}
    objects:
      CronJob/space-33/nightly: {metadata: {name: nightly, namespace: space-33, uid: 7ae993c3-d066-4b27-93cf-5a05fb5d20a2, resourceVersion: '3437', creationTimestamp: '2027-01-01T08:10:31Z'}, spec: {jobTemplate: {spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}}}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 0, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798791032.234
    minor: 34
    discovery: {resources: [{name: gadgets, kind: Gadget}, {name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-33
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-33, uid: 53e17df4-cfcc-4ff1-8433-b5853e16ac0d, resourceVersion: '3451', generation: 2, creationTimestamp: '2027-01-01T08:10:31Z', managedFields: [{manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2027-01-01T08:10:31Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2027-01-01T08:10:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2027-01-01T08:10:32Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2027-01-01T08:10:32Z', reason: InsufficientPods, message: ''}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-33, uid: 53e17df4-cfcc-4ff1-8433-b5853e16ac0d, resourceVersion: '3451', generation: 1, creationTimestamp: '2027-01-01T08:10:31Z', managedFields: [{manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2027-01-01T08:10:31Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2027-01-01T08:10:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2027-01-01T08:10:32Z', reason: InsufficientPods, message: ''}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      Pod/space-33/run-sh2h8: {metadata: {name: run-sh2h8, namespace: space-33, uid: 21d68d36-3f22-4969-b19a-fd673bbeeda3, creationTimestamp: '2027-01-01T08:10:31Z', labels: {app: web, batch.kubernetes.io/controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, batch.kubernetes.io/job-name: run, controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, job-name: run}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: b8bedbf9-065f-4b4e-9612-414a89c385be, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-3, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2027-01-01T08:10:32Z'}, {type: PodScheduled}]}}
      Job/space-33/run: {metadata: {name: run, namespace: space-33, uid: b8bedbf9-065f-4b4e-9612-414a89c385be, resourceVersion: '3444', creationTimestamp: '2027-01-01T08:10:31Z', labels: {app: web, batch.kubernetes.io/controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, batch.kubernetes.io/job-name: run, controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, job-name: run}, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: nightly, uid: 7ae993c3-d066-4b27-93cf-5a05fb5d20a2, controller: true}]}, spec: {selector: {matchLabels: {batch.kubernetes.io/controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be}}, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, batch.kubernetes.io/job-name: run, controller-uid: b8bedbf9-065f-4b4e-9612-414a89c385be, job-name: run}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      PodDisruptionBudget/space-33/pdb: {metadata: {name: pdb, namespace: space-33, uid: 53e17df4-cfcc-4ff1-8433-b5853e16ac0d, managedFields: [{manager: python-urllib3, fieldsV1: {'f:spec': {}}}, {}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 1, desiredHealthy: 1}}
