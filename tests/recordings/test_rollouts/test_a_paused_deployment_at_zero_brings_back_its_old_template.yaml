digest: d734320f292e5bd7
cases:
  only:
  - command: scale deployment/web --replicas=5
    expected:
    - '*paused* [rollout-split]'
    - 'only 2 of 5 replicas can be created for *: * [quota-exceeded]'
    policy: ''
    now: 1798445148.409
    minor: 34
    discovery: {resources: [{name: widgets, kind: Widget}, {name: widgets/scale, kind: Scale}, {name: gadgets, kind: Gadget}]}
    request:
      resource: {group: apps, version: v1, resource: deployments}
      subResource: scale
      name: web
      namespace: space-189
      operation: UPDATE
      userInfo: {username: admin, uid: admin, groups: ['system:masters', 'system:authenticated']}
      object: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-189, uid: 988296d3-4844-45cc-816a-334f2b4a68b9, resourceVersion: '25051', creationTimestamp: '2026-12-28T08:05:48Z'}, spec: {replicas: 5}, status: {replicas: 0, selector: app=web}}
      oldObject: {kind: Scale, apiVersion: autoscaling/v1, metadata: {name: web, namespace: space-189, uid: 988296d3-4844-45cc-816a-334f2b4a68b9, resourceVersion: '25051', creationTimestamp: '2026-12-28T08:05:48Z'}, spec: {}, status: {replicas: 0, selector: app=web}}
      dryRun: false
      options: {kind: UpdateOptions, apiVersion: meta.k8s.io/v1}
    objects:
      Node/node-1: {metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-2: {metadata: {name: node-2, labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-b}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Node/node-3: {metadata: {name: node-3, labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-c}}, status: {allocatable: {cpu: '4', ephemeral-storage: 100G, memory: 16Gi, pods: '110'}}}
      Namespace/space-189: {metadata: {name: space-189, uid: bef44dcb-23e9-47fe-9135-7e6a3b30c85d, labels: {kubernetes.io/metadata.name: space-189}}}
      ResourceQuota/space-189/q: {metadata: {name: q, namespace: space-189}, spec: {hard: {cpu: '2'}}}
      ServiceAccount/space-189/default: {metadata: {name: default, namespace: space-189}}
      PriorityClass/system-cluster-critical: {metadata: {name: system-cluster-critical}, value: 2000000000}
      PriorityClass/system-node-critical: {metadata: {name: system-node-critical}, value: 2000001000}
      MutatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: mutate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/local: {metadata: {name: local, managedFields: [{time: '2026-12-28T08:01:22Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      ValidatingWebhookConfiguration/recorder: {metadata: {name: recorder, managedFields: [{time: '2026-12-28T08:01:23Z'}]}, webhooks: [{name: validate.local.local.svc, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local]}]}}]}
      Deployment/space-189/web: {metadata: {name: web, namespace: space-189, uid: 988296d3-4844-45cc-816a-334f2b4a68b9, resourceVersion: '25051', creationTimestamp: '2026-12-28T08:05:48Z'}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}, paused: true}}
      ReplicaSet/space-189/web-66fbf4f87c: {metadata: {name: web-66fbf4f87c, namespace: space-189, uid: 4f7aa82a-2689-4375-a337-fca2e0d10a91, resourceVersion: '25045', creationTimestamp: '2026-12-28T08:05:48Z', labels: {app: web, pod-template-hash: 66fbf4f87c}, annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 988296d3-4844-45cc-816a-334f2b4a68b9, controller: true}]}, spec: {replicas: 0, selector: {matchLabels: {app: web, pod-template-hash: 66fbf4f87c}}, template: {metadata: {labels: {app: web, pod-template-hash: 66fbf4f87c}}, spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: '1'}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, securityContext: {}, schedulerName: default-scheduler}}}}
      APIService/v1.apps: {metadata: {name: v1.apps}}
      APIService/v1.autoscaling: {metadata: {name: v1.autoscaling}}
      APIService/v1.batch: {metadata: {name: v1.batch}}
      APIService/v1.example.com: {metadata: {name: v1.example.com}}
      APIService/v1.policy: {metadata: {name: v1.policy}}
      APIService/v2.autoscaling: {metadata: {name: v2.autoscaling}}
