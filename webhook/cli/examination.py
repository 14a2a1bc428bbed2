"""What `doctor` tries, and what it makes of silence, which is all that a failed call leaves under Ignore."""

import time
from typing import NamedTuple

import click

from webhook.admission.checkup import FAULT, HEALTHY, PROBE_NAME
from webhook.admission.secret_path import LABEL, copy_of
from webhook.answers.pools import bounds_in, learned_policy
from webhook.kube import trust
from webhook.kube.client import Api, ApiError
from webhook.kube.resources import RESOURCES, Resource
from webhook.model.admission_objects import Namespace
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.selector import Selector
from webhook.model.wire import Wire
from webhook.policy.schema import Policy
from webhook.runtime.tls.rotation import certificates_in, is_valid
from webhook.snapshot.evidence import Reader
from webhook.snapshot.live import LiveSource


class Observation(NamedTuple):
    fine: bool
    text: str


class _Port(Wire, frozen=True):
    port: int


class _ServiceSpec(Wire, frozen=True):
    selector: dict[str, str] = {}
    ports: tuple[_Port, ...] = ()


class _Service(Wire, frozen=True):
    spec: _ServiceSpec


async def examine(api: Api, name: str, namespace: str) -> tuple[list[Observation], list[str]]:
    """Returns what was seen, and the policy lines that can be learned from the nodes."""
    seen, pools = await _of_webhook(api, name, namespace), await Reader(LiveSource(api), Policy).pools()
    # A webhook that answers tells what it can bound under its own policy.
    unanswered = () if seen[0].fine else bounds_in(pools, Policy().shapes)
    return [*seen, *(Observation(True, line) for line in unanswered)], learned_policy(pools)


async def _of_webhook(api: Api, name: str, namespace: str) -> list[Observation]:
    probe = {"metadata": {"name": PROBE_NAME}, "spec": {"maxUnavailable": 1}}
    started, refusal, warnings = time.monotonic(), "", []
    try:
        warnings = await api.write(
            "POST", RESOURCES[PodDisruptionBudget].path(namespace), probe, {"dryRun": "All"}
        )
    except ApiError as error:
        if error.status == 404:
            raise click.UsageError(f"namespace {namespace!r} does not exist") from error
        if "failed calling webhook" not in str(error):
            raise
        refusal = str(error)
    waited = time.monotonic() - started
    answers = [
        Observation(tag == HEALTHY, w.removesuffix(f" {tag}"))
        for w in warnings
        for tag in (HEALTHY, FAULT)
        if w.endswith(tag)
    ]
    if answers:
        return [
            Observation(True, f"the API server reaches the webhook for writes in namespace {namespace}"),
            *answers,
        ]
    found = await trust.find(api, trust.VALIDATING.path(name=name), trust.Configuration)
    if found is None or not found.webhooks:
        return [
            Observation(
                False,
                f'there is no ValidatingWebhookConfiguration "{name}"; install the chart, or pass --name',
            )
        ]
    webhook = found.webhooks[0]
    cause = await _standing_fault(api, name, webhook, namespace) or refusal or _from_timing(webhook, waited)
    return [Observation(False, f"the API server does not reach the webhook: {cause}")]


async def _standing_fault(api: Api, name: str, webhook: trust.Webhook, namespace: str) -> str:
    record = Namespace.decode(await api.call("GET", RESOURCES[Namespace].path(name=namespace)))
    if not webhook.namespace_selector.matches(record.labels):
        return f"its namespaceSelector leaves out {namespace}; try another with -n"
    if reference := webhook.client_config.service:
        service = await trust.find(
            api, Resource("v1", "services").path(reference.namespace, reference.name), _Service
        )
        label = f"Service {reference.namespace}/{reference.name}"
        if service is None:
            return f"{label} does not exist"
        if all(port.port != reference.port for port in service.spec.ports):
            return f"{label} has no port {reference.port}"
        _, pods, _ = await LiveSource(api).listing(Pod, reference.namespace, Selector(service.spec.selector))
        if not any(isinstance(pod, Pod) and pod.ready for pod in pods):
            problems = [pod.problem.fact for pod in pods if isinstance(pod, Pod) and pod.problem]
            return f"{label} has no ready pod" + (f" ({problems[0]})" if problems else "")
        copy = copy_of(name)
        if any(isinstance(pod, Pod) and LABEL in pod.labels for pod in pods) and not await trust.find(
            api, trust.VALIDATING.path(name=copy), trust.Configuration
        ):
            return (
                f'there is no ValidatingWebhookConfiguration "{copy}", which the replicas make for the secret '
                "path; their log says why"
            )
    authorities = certificates_in(webhook.client_config.ca_bundle)
    if not authorities:
        return "its caBundle holds no certificate; see the webhook's log, or cert-manager's"
    return "" if any(map(is_valid, authorities)) else "every certificate in its caBundle has expired"


def _from_timing(webhook: trust.Webhook, waited: float) -> str:
    if waited >= webhook.timeout_seconds:
        return (
            f"the call timed out after {webhook.timeout_seconds} s, so a firewall or NetworkPolicy is likely to "
            "block the control plane from the pods' port; open it, or set the chart's port or hostNetwork"
        )
    return (
        "the call failed at once, so the connection is refused or the certificate does not match the caBundle; "
        'the API server\'s log has the error under "Failed calling webhook"'
    )
