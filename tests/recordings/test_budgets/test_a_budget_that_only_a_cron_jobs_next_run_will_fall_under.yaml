digest: d53a655d63e21b83
cases:
  only:
  - command: apply
    expected:
    - '* no eviction once the CronJob runs: * [pdb-blocks-eviction]'
    policy: ''
    now: 1798516577.583
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: batch, version: v1, resource: cronjobs}
      name: nightly
      namespace: space-133
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: CronJob, apiVersion: batch/v1, metadata: {name: nightly, namespace: space-133, uid: bb10bd7f-7d9c-4a73-bc84-7db267f6246b, generation: 1, creationTimestamp: '2026-12-29T03:56:17Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"batch/v1","kind":"CronJob","metadata":{"annotations":{},"name":"nightly","namespace":"space-133"},"spec":{"jobTemplate":{"spec":{"completions":1,"parallelism":1,"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{}}],"restartPolicy":"Never"}}}},"schedule":"0 0 29 2 *"}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: batch/v1, time: '2026-12-29T03:56:17Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:concurrencyPolicy': {}, 'f:failedJobsHistoryLimit': {}, 'f:jobTemplate': {'f:spec': {'f:completions': {}, 'f:parallelism': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}, 'f:schedule': {}, 'f:successfulJobsHistoryLimit': {}, 'f:suspend': {}}}}]}, spec: {schedule: 0 0 29 2 *, concurrencyPolicy: Allow, suspend: false, jobTemplate: {metadata: {}, spec: {parallelism: 1, completions: 1, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}, successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-133: {metadata: {name: space-133, uid: 4487f735-6b35-4c5d-8f06-16fceef9e728, labels: {kubernetes.io/metadata.name: space-133}}}
      ServiceAccount/space-133/default: {metadata: {name: default, namespace: space-133}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:50Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      PodDisruptionBudget/space-133/pdb: {metadata: {name: pdb, namespace: space-133, uid: afc6f3b5-b8cd-4fa2-bf3f-7e36e4b23266}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {desiredHealthy: 1}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: create job --from=cronjob/nightly run
    expected: []
    policy: ''
    now: 1798516579.416
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: batch, version: v1, resource: jobs}
      name: run
      namespace: space-133
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Job, apiVersion: batch/v1, metadata: {name: run, namespace: space-133, uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, generation: 1, creationTimestamp: '2026-12-29T03:56:19Z', labels: {app: web, batch.kubernetes.io/controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, batch.kubernetes.io/job-name: run, controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, job-name: run}, annotations: {cronjob.kubernetes.io/instantiate: manual}, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: nightly, uid: bb10bd7f-7d9c-4a73-bc84-7db267f6246b, controller: true}], managedFields: [{manager: kubectl-create, operation: Update, apiVersion: batch/v1, time: '2026-12-29T03:56:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cronjob.kubernetes.io/instantiate': {}}, 'f:labels': {.: {}, 'f:app': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"bb10bd7f-7d9c-4a73-bc84-7db267f6246b"}': {}}}, 'f:spec': {'f:backoffLimit': {}, 'f:completionMode': {}, 'f:completions': {}, 'f:manualSelector': {}, 'f:parallelism': {}, 'f:podReplacementPolicy': {}, 'f:suspend': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}]}, spec: {parallelism: 1, completions: 1, backoffLimit: 6, selector: {matchLabels: {batch.kubernetes.io/controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f}}, manualSelector: false, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, batch.kubernetes.io/job-name: run, controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, job-name: run}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, completionMode: NonIndexed, suspend: false, podReplacementPolicy: TerminatingOrFailed}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-create, fieldValidation: Strict}
    objects:
      CronJob/space-133/nightly: {metadata: {name: nightly, namespace: space-133, uid: bb10bd7f-7d9c-4a73-bc84-7db267f6246b, resourceVersion: '13198', creationTimestamp: '2026-12-29T03:56:17Z'}, spec: {jobTemplate: {spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}}}
  - command: 'patch pdb/pdb --type=merge --patch {"spec": {"minAvailable": 0, "maxUnavailable": null}}'
    expected: []
    policy: ''
    now: 1798516580.939
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: policy, version: v1, resource: poddisruptionbudgets}
      name: pdb
      namespace: space-133
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-133, uid: afc6f3b5-b8cd-4fa2-bf3f-7e36e4b23266, resourceVersion: '13212', generation: 2, creationTimestamp: '2026-12-29T03:56:16Z', managedFields: [{manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-29T03:56:16Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-29T03:56:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}, {manager: kubectl-patch, operation: Update, apiVersion: policy/v1, time: '2026-12-29T03:56:20Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}}}}]}, spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-12-29T03:56:19Z', reason: InsufficientPods, message: ''}]}}
      oldObject: {kind: PodDisruptionBudget, apiVersion: policy/v1, metadata: {name: pdb, namespace: space-133, uid: afc6f3b5-b8cd-4fa2-bf3f-7e36e4b23266, resourceVersion: '13212', generation: 1, creationTimestamp: '2026-12-29T03:56:16Z', managedFields: [{manager: python-urllib3, operation: Update, apiVersion: policy/v1, time: '2026-12-29T03:56:16Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:minAvailable': {}, 'f:selector': {}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: policy/v1, time: '2026-12-29T03:56:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"DisruptionAllowed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:currentHealthy': {}, 'f:desiredHealthy': {}, 'f:expectedPods': {}, 'f:observedGeneration': {}}}, subresource: status}]}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1, conditions: [{type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-12-29T03:56:19Z', reason: InsufficientPods, message: ''}]}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-patch}
    objects:
      Pod/space-133/run-d79zk: {metadata: {name: run-d79zk, namespace: space-133, uid: 840de9c3-a9a2-4792-ae88-07f63d0c8fca, creationTimestamp: '2026-12-29T03:56:19Z', labels: {app: web, batch.kubernetes.io/controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, batch.kubernetes.io/job-name: run, controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, job-name: run}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, controller: true}]}, spec: {containers: [{name: app}], restartPolicy: Never, serviceAccountName: default, nodeName: node-2, tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: [{type: Initialized}, {type: ContainersReady}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T03:56:19Z'}, {type: PodScheduled}]}}
      Job/space-133/run: {metadata: {name: run, namespace: space-133, uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, resourceVersion: '13204', creationTimestamp: '2026-12-29T03:56:19Z', labels: {app: web, batch.kubernetes.io/controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, batch.kubernetes.io/job-name: run, controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, job-name: run}, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: nightly, uid: bb10bd7f-7d9c-4a73-bc84-7db267f6246b, controller: true}]}, spec: {selector: {matchLabels: {batch.kubernetes.io/controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f}}, template: {metadata: {labels: {app: web, batch.kubernetes.io/controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, batch.kubernetes.io/job-name: run, controller-uid: 826fb083-e5a1-4ff0-ac8d-243db42ace9f, job-name: run}}, spec: {containers: [{name: app, image: nginx, resources: {}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      PodDisruptionBudget/space-133/pdb: {metadata: {name: pdb, namespace: space-133, uid: afc6f3b5-b8cd-4fa2-bf3f-7e36e4b23266}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {currentHealthy: 1, desiredHealthy: 1}}
