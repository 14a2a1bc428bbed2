"""The fields that a forecast of a pod's move accounts for, and those that it knows that it does not.

A field is *modelled* if the engine follows what it does, or if it cannot keep a pod from leaving one node and
starting on another as it did before. Any other field, known or not, costs a forecast its certainty.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec

from webhook.model.sharing import intern
from webhook.model.wire import Json, decode

_PROFILE = "seccompProfile:Profile appArmorProfile:Profile"
_TERMS = "requiredDuringSchedulingIgnoredDuringExecution:{} preferredDuringSchedulingIgnoredDuringExecution"

# By type. `name:Type` and `name:[Type]` are judged field by field, and nothing inside any other matters.
_MODELLED = {
    "PodSpec": """
        activeDeadlineSeconds affinity:Affinity automountServiceAccountToken containers:[Container] dnsConfig
        dnsPolicy enableServiceLinks ephemeralContainers hostAliases hostIPC hostNetwork hostPID hostname
        hostnameOverride imagePullSecrets initContainers:[Container] nodeName nodeSelector os overhead
        preemptionPolicy priority priorityClassName resources:Resources restartPolicy runtimeClassName
        securityContext:PodSecurityContext serviceAccount serviceAccountName setHostnameAsFQDN
        shareProcessNamespace subdomain terminationGracePeriodSeconds tolerations:[Toleration]
        topologySpreadConstraints:[Spread] volumes:[Volume]""",
    "Container": """
        args command env envFrom image lifecycle livenessProbe name ports:[Port] readinessProbe resizePolicy
        resources:Resources restartPolicy securityContext:SecurityContext startupProbe stdin stdinOnce
        terminationMessagePath terminationMessagePolicy tty volumeDevices volumeMounts:[Mount] workingDir""",
    "Port": "containerPort hostIP hostPort name protocol",
    "Resources": "limits requests",
    "Mount": "mountPath mountPropagation name readOnly subPath subPathExpr",
    "PodSecurityContext": f"""
        {_PROFILE} fsGroup fsGroupChangePolicy runAsGroup runAsNonRoot runAsUser seLinuxChangePolicy
        seLinuxOptions supplementalGroups windowsOptions""",
    "SecurityContext": f"""
        {_PROFILE} allowPrivilegeEscalation capabilities privileged procMount readOnlyRootFilesystem runAsGroup
        runAsNonRoot runAsUser seLinuxOptions windowsOptions""",
    "Profile": "type",
    "Affinity": "nodeAffinity:NodeAffinity podAffinity:PodAffinity podAntiAffinity:PodAffinity",
    "NodeAffinity": _TERMS.format("NodeSelector"),
    "NodeSelector": "nodeSelectorTerms:[NodeSelectorTerm]",
    "NodeSelectorTerm": "matchExpressions matchFields",
    "PodAffinity": _TERMS.format("[AffinityTerm]"),
    "AffinityTerm": "labelSelector matchLabelKeys mismatchLabelKeys namespaceSelector namespaces topologyKey",
    "Toleration": "effect key tolerationSeconds value",
    "Spread": """
        labelSelector matchLabelKeys maxSkew minDomains nodeAffinityPolicy nodeTaintsPolicy topologyKey
        whenUnsatisfiable""",
    "Volume": """
        configMap downwardAPI emptyDir name nfs persistentVolumeClaim projected:ProjectedVolume secret""",
    "ProjectedVolume": "defaultMode defaultUser sources:[Projection]",
    "Projection": "configMap downwardAPI secret serviceAccountToken",
    "PersistentVolumeClaimSpec": """
        accessModes dataSource dataSourceRef resources selector storageClassName volumeAttributesClassName
        volumeMode volumeName""",
    "PersistentVolumeSpec": """
        accessModes awsElasticBlockStore azureDisk capacity claimRef csi gcePersistentDisk local mountOptions nfs
        nodeAffinity persistentVolumeReclaimPolicy storageClassName volumeAttributesClassName volumeMode""",
    "NodeSpec": "configSource externalID podCIDR podCIDRs providerID taints:[Taint] unschedulable",
    "Taint": "effect key timeAdded value",
    "ReplicaSetSpec": "minReadySeconds replicas selector template",
    "StatefulSetSpec": """
        minReadySeconds ordinals persistentVolumeClaimRetentionPolicy podManagementPolicy replicas
        revisionHistoryLimit selector serviceName template updateStrategy volumeClaimTemplates""",
    "JobSpec": """
        backoffLimit backoffLimitPerIndex completionMode completions manualSelector maxFailedIndexes parallelism
        podFailurePolicy podReplacementPolicy selector successPolicy suspend template ttlSecondsAfterFinished""",
}

_OF_THE_NODE = "needs something of a node that the API does not show"
_AS_A_GROUP = "has pods placed as a group"
_OTHER_STORAGE = "is storage that a node may be unable to attach"
_IN_TREE = """
    azureFile cephfs cinder fc flexVolume flocker glusterfs iscsi photonPersistentDisk portworxVolume quobyte rbd
    scaleIO storageos vsphereVolume"""
# By type, and then by what is wrong with them.
_DOUBTED = {
    "PodSpec": {
        "evictionResponders": "lets another controller answer for an eviction",
        "hostUsers": _OF_THE_NODE,
        "readinessGates": "is set by another controller",
        "resourceClaims": "asks for devices",
        "schedulerName": "names another scheduler",
        "schedulingGates": "is lifted by another controller",
        "schedulingGroup workloadRef": _AS_A_GROUP,
    },
    "Container": {"imagePullPolicy restartPolicyRules": _OF_THE_NODE},
    "Resources": {"claims": "asks for devices"},
    "Mount": {"bindMountOptions recursiveReadOnly": _OF_THE_NODE},
    "PodSecurityContext": {"supplementalGroupsPolicy sysctls": _OF_THE_NODE},
    "Profile": {"localhostProfile": _OF_THE_NODE},
    "Toleration": {"operator": "compares numbers"},
    "Volume": {
        "csi gitRepo hostPath image": _OF_THE_NODE,
        "ephemeral": "needs a new volume for each pod",
        f"awsElasticBlockStore azureDisk gcePersistentDisk {_IN_TREE}": _OTHER_STORAGE,
    },
    "NodeSpec": {"podPreemptionPolicy": "changes which pods may be preempted"},
    "Projection": {"clusterTrustBundle podCertificate": "is filled by another controller"},
    "PersistentVolumeSpec": {"hostPath": _OF_THE_NODE, _IN_TREE: _OTHER_STORAGE},
    "JobSpec": {
        "activeDeadlineSeconds": "may pass while the work is done again",
        "managedBy": "names another controller",
        "scheduling": _AS_A_GROUP,
    },
}
# The values of doubted fields that are modelled after all.
_USUAL: dict[str, tuple[object, ...]] = {
    "hostUsers": (True,),
    "imagePullPolicy": ("Always", "IfNotPresent"),
    "managedBy": ("kubernetes.io/job-controller",),
    "operator": ("Equal", "Exists"),
    "recursiveReadOnly": ("Disabled", "IfPossible"),
    "schedulerName": ("default-scheduler",),
    "supplementalGroupsPolicy": ("Merge",),
}
_UNKNOWN = "is newer than Shortfall"
# Those that one node at a time can attach.
_DISKS = "awsElasticBlockStore azureDisk cinder fc gcePersistentDisk iscsi rbd vsphereVolume"


class Inner(NamedTuple):
    """The type of a modelled field; empty if nothing inside it matters."""

    type: str
    is_list: bool


def fields_in(text: str) -> dict[str, Inner]:
    words = (word.partition(":") for word in text.split())
    return {name: Inner(inner.strip("[]"), "[" in inner) for name, _, inner in words}


MODELLED = {owner: fields_in(text) for owner, text in _MODELLED.items()}
DOUBTED = {
    owner: {name: why for names, why in _DOUBTED.get(owner, {}).items() for name in names.split()}
    for owner in MODELLED
}


class _WithSpec(msgspec.Struct):
    spec: msgspec.Raw = msgspec.Raw(b"{}")


def unmodelled_fields(data: Json, spec_type: str) -> tuple[str, ...]:
    """Returns the path of each field in an object's spec that is not modelled, with the reason."""
    return unmodelled_in_spec(decode(data, _WithSpec).spec, spec_type)


def unmodelled_in_spec(spec: Json, spec_type: str) -> tuple[str, ...]:
    try:
        # Most specs have none, which msgspec can tell without building them.
        decode(spec, _closed(spec_type))
    except msgspec.ValidationError:
        return tuple(map(intern, dict.fromkeys(_walk(msgspec.json.decode(spec), spec_type, ""))))
    return ()


def inline_disk(unmodelled: Iterable[str]) -> str:
    """Returns the type of a disk that a pod's spec names without a claim; empty if there is none."""
    types = (text.partition(",")[0].removeprefix("volumes.") for text in unmodelled)
    return next((name for name in types if name in _DISKS.split()), "")


def is_unmodelled(type_name: str, name: str, value: object) -> bool:
    return name not in MODELLED[type_name] and value not in (None, "", [], *_USUAL.get(name, ()))


def _walk(value: object, type_name: str, path: str) -> Iterator[str]:
    modelled = MODELLED[type_name]
    for item in value if isinstance(value, list) else [value]:
        for name, part in item.items() if isinstance(item, dict) else ():
            if name in modelled:
                if inner := modelled[name].type:
                    yield from _walk(part, inner, f"{path}{name}.")
            elif is_unmodelled(type_name, name, part):
                yield f"{path}{name}, which {DOUBTED[type_name].get(name, _UNKNOWN)}"


@cache
def _closed(type_name: str) -> Any:
    """Returns a struct that refuses every field which `_walk` may have to name."""
    types: dict[str, Any] = {}
    for name, (inner, is_list) in MODELLED[type_name].items():
        part = _closed(inner) if inner else msgspec.Raw
        types[name] = list[part] if is_list else part  # type: ignore[valid-type]
    for name in DOUBTED[type_name]:
        if words := tuple(value for value in _USUAL.get(name, ()) if isinstance(value, str)):
            types[name] = Literal[words]
    fields = [(name, kind, None) for name, kind in types.items()]
    return msgspec.defstruct(type_name, fields, forbid_unknown_fields=True, gc=False)
