"""The fields and annotations that a saved snapshot holds. Nothing else of an object reaches the file."""

from webhook.model import marks, stand_in
from webhook.model.autoscalers import PAUSED_REPLICAS
from webhook.model.fields import fields_in
from webhook.model.labelled import IGNORE
from webhook.model.node import DO_NOT_DISRUPT
from webhook.model.provenance import RELEASE_MARKS
from webhook.model.workloads.scalable import DEADLINE_ANNOTATION

_CONDITIONS = "conditions:Condition"
_COUNTED = "minReadySeconds replicas selector template:Template"
_CONTEXT = """
    appArmorProfile:Profile runAsNonRoot runAsUser seLinuxOptions seccompProfile:Profile windowsOptions:Windows"""
_SELECTORS = "matchConditions:Present namespaceSelector objectSelector"

# By kind or type. `name` is kept whole, and `name:Type` field by field. Every kind also has `metadata:Meta`.
# In the types that model/fields.py knows, a field that is not modelled leaves its name and no value.
_KEPT = {
    "Present": "",
    "Meta": """
        annotations creationTimestamp deletionTimestamp finalizers generation labels managedFields:Manager name
        namespace ownerReferences resourceVersion uid""",
    "Manager": "fieldsV1 manager operation subresource time",
    "Condition": "lastTransitionTime lastUpdateTime message reason status type",
    "WithConditions": _CONDITIONS,
    "Pod": "spec:PodSpec status:PodStatus",
    "PodSpec": """
        activeDeadlineSeconds affinity containers:Container hostIPC hostNetwork hostPID hostUsers
        initContainers:Container nodeName nodeSelector os overhead preemptionPolicy priority priorityClassName
        readinessGates resourceClaims:Present resources restartPolicy runtimeClassName schedulerName
        schedulingGates:Present securityContext:PodSecurityContext serviceAccountName tolerations
        topologySpreadConstraints volumes:Volume""",
    "Container": """
        image imagePullPolicy lifecycle:Lifecycle livenessProbe:Handler name ports readinessProbe:Handler resources
        restartPolicy securityContext:SecurityContext startupProbe:Handler volumeMounts:Mount""",
    "Mount": "",
    "Lifecycle": "postStart:Handler preStop:Handler",
    "Handler": "httpGet:Host tcpSocket:Host",
    "Host": "host",
    "PodSecurityContext": f"{_CONTEXT} sysctls:Name",
    "SecurityContext": f"{_CONTEXT} allowPrivilegeEscalation capabilities privileged procMount",
    "Profile": "type",
    "Windows": "hostProcess",
    "Name": "name",
    "Volume": """
        configMap:Mounted downwardAPI:Present emptyDir ephemeral:Ephemeral name nfs:Present persistentVolumeClaim
        projected:ProjectedVolume secret:Mounted""",
    "Mounted": "name optional secretName",
    "Ephemeral": "volumeClaimTemplate:PersistentVolumeClaim",
    "ProjectedVolume": "sources:Projection",
    "Projection": "configMap:Mounted secret:Mounted",
    "PodStatus": f"{_CONDITIONS} containerStatuses:Running initContainerStatuses:Running phase resources",
    "Running": "image lastState:States name ready resources restartCount started state:States",
    "States": "running:State terminated:State waiting:Waiting",
    "State": "exitCode finishedAt reason startedAt",
    "Waiting": "message reason",
    "Template": "metadata:Meta spec:PodSpec",
    "Deployment": "spec:DeploymentSpec status:WorkloadStatus",
    "DeploymentSpec": f"{_COUNTED} paused progressDeadlineSeconds strategy",
    "Rollout": "spec:RolloutSpec status:RolloutStatus",
    "RolloutSpec": f"{_COUNTED} paused progressDeadlineSeconds strategy:RolloutStrategy workloadRef:Name",
    "RolloutStrategy": "blueGreen:BlueGreen canary:Canary",
    "BlueGreen": "activeMetadata:Meta previewMetadata:Meta",
    "Canary": """
        canaryMetadata:Meta dynamicStableScale maxSurge maxUnavailable minPodsPerReplicaSet stableMetadata:Meta
        steps:CanaryStep trafficRouting:TrafficRouting""",
    "CanaryStep": "setCanaryScale setWeight",
    "TrafficRouting": "maxTrafficWeight",
    "RolloutStatus": """
        abort availableReplicas controllerPause currentPodHash currentStepIndex observedGeneration promoteFull
        replicas selector stableRS updatedReplicas""",
    "ReplicaSet": "spec:ReplicaSetSpec status:WorkloadStatus",
    "ReplicaSetSpec": _COUNTED,
    "StatefulSet": "spec:StatefulSetSpec status:WorkloadStatus",
    "StatefulSetSpec": f"""
        {_COUNTED} ordinals persistentVolumeClaimRetentionPolicy podManagementPolicy serviceName updateStrategy
        volumeClaimTemplates:PersistentVolumeClaim""",
    "DaemonSet": "spec:DaemonSetSpec status:WorkloadStatus",
    "DaemonSetSpec": "minReadySeconds selector template:Template updateStrategy",
    "Job": "spec:JobSpec status:WorkloadStatus",
    "JobSpec": """
        backoffLimit backoffLimitPerIndex completions managedBy parallelism podFailurePolicy podReplacementPolicy
        selector suspend template:Template ttlSecondsAfterFinished""",
    "CronJob": "spec:CronJobSpec",
    "CronJobSpec": "jobTemplate:Job suspend",
    "WorkloadStatus": f"""
        {_CONDITIONS} active availableReplicas currentNumberScheduled currentReplicas currentRevision
        desiredNumberScheduled failed numberAvailable numberMisscheduled observedGeneration ready replicas
        succeeded updateRevision updatedNumberScheduled updatedReplicas""",
    "PodDisruptionBudget": "spec status:BudgetStatus",
    "BudgetStatus": "currentHealthy desiredHealthy disruptedPods observedGeneration",
    "HorizontalPodAutoscaler": "spec:AutoscalerSpec status:WithConditions",
    "AutoscalerSpec": "maxReplicas metrics:Metric minReplicas scaleTargetRef",
    "Metric": "containerResource resource type",
    "Node": "spec:NodeSpec status:NodeStatus",
    "NodeSpec": "taints unschedulable",
    "NodeStatus": f"{_CONDITIONS} allocatable",
    "Namespace": "",
    "ServiceAccount": "",
    "APIService": "",
    "ResourceQuota": "spec",
    "LimitRange": "spec",
    "PriorityClass": "globalDefault preemptionPolicy value",
    "RuntimeClass": "overhead scheduling",
    "DeviceClass": "spec:DeviceClassSpec",
    "DeviceClassSpec": "extendedResourceName",
    "Service": "spec:ServiceSpec",
    "ServiceSpec": "selector",
    **dict.fromkeys(("MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"), "webhooks:Webhook"),
    "Webhook": f"{_SELECTORS} clientConfig:ClientConfig failurePolicy name rules",
    "ClientConfig": "service:ServiceName",
    "ServiceName": "name namespace",
    **{
        f"{phase}AdmissionPolicy{binding}": "spec:PolicySpec"
        for phase in ("Mutating", "Validating")
        for binding in ("", "Binding")
    },
    "PolicySpec": "matchConstraints:Matched matchResources:Matched paramKind:Present policyName validationActions",
    "Matched": f"{_SELECTORS} resourceRules",
    "PersistentVolumeClaim": "metadata:Meta spec:PersistentVolumeClaimSpec",
    "PersistentVolumeClaimSpec": """
        accessModes dataSource:Name dataSourceRef:Name resources storageClassName volumeAttributesClassName
        volumeName""",
    "PersistentVolume": "spec:PersistentVolumeSpec status:Phase",
    "PersistentVolumeSpec": """
        accessModes awsElasticBlockStore:Present azureDisk:Present claimRef:ServiceName csi:Csi
        gcePersistentDisk:Present local:Present nodeAffinity storageClassName""",
    "Csi": "driver",
    "Phase": "phase",
    "StorageClass": "allowedTopologies provisioner volumeBindingMode",
    "CSIDriver": "spec:CSIDriverSpec",
    "CSIDriverSpec": "attachRequired storageCapacity",
    "CSINode": "spec:CSINodeSpec",
    "CSINodeSpec": "drivers:NodeDriver",
    "NodeDriver": "allocatable name",
    "VolumeAttachment": "spec:AttachmentSpec",
    "AttachmentSpec": "nodeName source:Attached",
    "Attached": "persistentVolumeName",
    "CSIStorageCapacity": "capacity maximumVolumeSize nodeTopology storageClassName",
    # Only cluster-autoscaler's status is read.
    "ConfigMap": "data:AutoscalerStatus",
    "AutoscalerStatus": "status",
    "NodePool": "spec:NodePoolSpec status:WithConditions",
    "NodePoolSpec": "disruption limits replicas template:NodeClaim weight",
    "NodeClaim": "metadata:Meta spec:NodeClaimSpec status:NodeClaimStatus",
    "NodeClaimSpec": "expireAfter nodeClassRef requirements taints terminationGracePeriod",
    "NodeClaimStatus": f"{_CONDITIONS} allocatable capacity lastPodEventTime nodeName",
}
KEPT = {name: {field: inner.type for field, inner in fields_in(text).items()} for name, text in _KEPT.items()}

ANNOTATIONS = frozenset(
    (
        *(
            IGNORE,
            DEADLINE_ANNOTATION,
            *marks.ANNOTATIONS,
            stand_in.FROM_NODE,
            stand_in.OWN_HASH,
            stand_in.HOLD,
        ),
        *(*RELEASE_MARKS, PAUSED_REPLICAS, DO_NOT_DISRUPT),
        "app.kubernetes.io/instance",
        "argocd.argoproj.io/hook",
        "argocd.argoproj.io/hook-delete-policy",
        "argocd.argoproj.io/instance",
        "batch.kubernetes.io/job-index-failure-count",
        "cluster-autoscaler.kubernetes.io/scale-down-disabled",
        "controller.kubernetes.io/pod-deletion-cost",
        "deployment.kubernetes.io/desired-replicas",
        "deployment.kubernetes.io/max-replicas",
        "deployment.kubernetes.io/revision",
        "deprecated.daemonset.template.generation",
        "helm.sh/chart",
        "helm.sh/hook",
        "helm.sh/hook-delete-policy",
        "helm.toolkit.fluxcd.io/name",
        "kubernetes.io/config.mirror",
        "kubernetes.io/limit-ranger",
        "openshift.io/active-deadline-seconds-override",
        "openshift.io/node-selector",
        "rollout.argoproj.io/revision",
        "scheduler.alpha.kubernetes.io/defaultTolerations",
        "scheduler.alpha.kubernetes.io/node-selector",
        "seccomp.security.alpha.kubernetes.io/pod",
        "storageclass.beta.kubernetes.io/is-default-class",
        "storageclass.kubernetes.io/is-default-class",
        "volume.beta.kubernetes.io/storage-class",
        "volume.beta.kubernetes.io/storage-provisioner",
        "volume.kubernetes.io/storage-provisioner",
        "workload.openshift.io/allowed",
    )
)
# Each is followed by a container's name.
ANNOTATION_PREFIXES = (
    "container.apparmor.security.beta.kubernetes.io/",
    "container.seccomp.security.alpha.kubernetes.io/",
)
# The Warning Events whose message is kept. Of any other, only the reason is.
QUOTED_EVENTS = ("FailedAttachVolume", "FailedCreate", "FailedMount", "FailedScheduling", "NotTriggerScaleUp")
