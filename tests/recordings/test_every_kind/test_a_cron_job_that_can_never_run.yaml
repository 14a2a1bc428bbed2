digest: 0bb762be1f00cc3d
cases:
  only:
  - command: apply
    expected:
    - 'no pod can be created for CronJob "nightly": * allows requests.cpu=1; raise it to 4 [quota-exceeded]'
    policy: ''
    now: 1798517215.07
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: batch, version: v1, resource: cronjobs}
      name: nightly
      namespace: space-203
      operation: CREATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: CronJob, apiVersion: batch/v1, metadata: {name: nightly, namespace: space-203, uid: dcfeb621-0273-4759-93b1-257f89b1d612, generation: 1, creationTimestamp: '2026-12-29T04:06:55Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"batch/v1","kind":"CronJob","metadata":{"annotations":{},"name":"nightly","namespace":"space-203"},"spec":{"jobTemplate":{"spec":{"completions":1,"parallelism":1,"template":{"metadata":{"labels":{"app":"nightly"}},"spec":{"containers":[{"image":"nginx","name":"app","resources":{"requests":{"cpu":4}}}],"restartPolicy":"Never"}}}},"schedule":"0 0 29 2 *"}}

              '}, managedFields: [{manager: kubectl-client-side-apply, operation: Update, apiVersion: batch/v1, time: '2026-12-29T04:06:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:concurrencyPolicy': {}, 'f:failedJobsHistoryLimit': {}, 'f:jobTemplate': {'f:spec': {'f:completions': {}, 'f:parallelism': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}, 'f:schedule': {}, 'f:successfulJobsHistoryLimit': {}, 'f:suspend': {}}}}]}, spec: {schedule: 0 0 29 2 *, concurrencyPolicy: Allow, suspend: false, jobTemplate: {metadata: {}, spec: {parallelism: 1, completions: 1, template: {metadata: {labels: {app: nightly}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '4'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}, successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1}, status: {}}
      oldObject: null
      dryRun: false
      options: {kind: CreateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-203: {metadata: {name: space-203, uid: dcbac0e6-dc0b-4b5e-b940-0e14aace664e, labels: {kubernetes.io/metadata.name: space-203}}}
      ResourceQuota/space-203/q: {metadata: {name: q, namespace: space-203, uid: 1693c854-5bb1-4ee1-b5b5-fce7e251aed9}, spec: {hard: {requests.cpu: '1'}}}
      ServiceAccount/space-203/default: {metadata: {name: default, namespace: space-203}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-29T03:58:00Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-29T03:47:53Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: limits.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}, {name: cordon.local.local.svc}]}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
  - command: apply
    expected:
    - 'no pod can be created for CronJob "nightly": * allows requests.cpu=2; raise it to 4 [quota-exceeded]'
    policy: ''
    now: 1798517221.931
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: '', version: v1, resource: resourcequotas}
      name: q
      namespace: space-203
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: ResourceQuota, apiVersion: v1, metadata: {name: q, namespace: space-203, uid: 1693c854-5bb1-4ee1-b5b5-fce7e251aed9, resourceVersion: '29142', creationTimestamp: '2026-12-29T04:06:54Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{},"name":"q","namespace":"space-203"},"spec":{"hard":{"requests.cpu":"2"}}}

              '}, managedFields: [{manager: python-urllib3, operation: Update, apiVersion: v1, time: '2026-12-29T04:06:58Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:hard': {.: {}, 'f:count/configmaps': {}}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-29T04:07:01Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:hard': {.: {}, 'f:count/configmaps': {}, 'f:requests.cpu': {}}, 'f:used': {.: {}, 'f:count/configmaps': {}, 'f:requests.cpu': {}}}}, subresource: status}, {manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-29T04:07:01Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}, 'f:spec': {'f:hard': {'f:requests.cpu': {}}}}}]}, spec: {hard: {count/configmaps: '16511', requests.cpu: '2'}}, status: {hard: {count/configmaps: '16511', requests.cpu: '4'}, used: {count/configmaps: '1', requests.cpu: '0'}}}
      oldObject: {kind: ResourceQuota, apiVersion: v1, metadata: {name: q, namespace: space-203, uid: 1693c854-5bb1-4ee1-b5b5-fce7e251aed9, resourceVersion: '29142', creationTimestamp: '2026-12-29T04:06:54Z', managedFields: [{manager: python-urllib3, operation: Update, apiVersion: v1, time: '2026-12-29T04:06:58Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:hard': {.: {}, 'f:count/configmaps': {}, 'f:requests.cpu': {}}}}}, {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-29T04:07:01Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:hard': {.: {}, 'f:count/configmaps': {}, 'f:requests.cpu': {}}, 'f:used': {.: {}, 'f:count/configmaps': {}, 'f:requests.cpu': {}}}}, subresource: status}]}, spec: {hard: {count/configmaps: '16511', requests.cpu: '4'}}, status: {hard: {count/configmaps: '16511', requests.cpu: '4'}, used: {count/configmaps: '1', requests.cpu: '0'}}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1, fieldManager: kubectl-client-side-apply, fieldValidation: Strict}
    objects:
      ResourceQuota/space-203/q: {metadata: {name: q, namespace: space-203, uid: 1693c854-5bb1-4ee1-b5b5-fce7e251aed9}, spec: {hard: {count/configmaps: '16511', requests.cpu: '4'}}}
      CronJob/space-203/nightly: {metadata: {name: nightly, namespace: space-203, uid: dcfeb621-0273-4759-93b1-257f89b1d612, resourceVersion: '29119', creationTimestamp: '2026-12-29T04:06:55Z'}, spec: {jobTemplate: {spec: {template: {metadata: {labels: {app: nightly}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '4'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Never, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}}}
