"""What the checks of one change share, each part worked out once and only if some check asks for it."""

from functools import cached_property

from msgspec.structs import replace

from webhook.checks.change import Change
from webhook.checks.finding import Cure
from webhook.cluster.index import Cluster
from webhook.forecast.budgets.members import Member, View
from webhook.forecast.budgets.owners import Scalable
from webhook.forecast.budgets.selection import Selection, Selections
from webhook.forecast.causes import Cause, titled
from webhook.forecast.demand import NOTHING_ASSUMED, Assumptions, Demand
from webhook.forecast.motion import moving_pods, moving_pods_everywhere, sibling_pods
from webhook.forecast.outlook import Outlook, outlook_of
from webhook.forecast.revisions import Family, family_of
from webhook.forecast.split import Portion, split_of
from webhook.model.autoscalers import Autoscaler
from webhook.model.budget import Budget
from webhook.model.runners import Runner
from webhook.model.workloads import Deployment, StatefulSet, Workload, owned_by_deployment


class Context:
    def __init__(
        self,
        change: Change,
        cluster: Cluster,
        now: float,
        scalable: Scalable,
        assumed: Assumptions = NOTHING_ASSUMED,
    ) -> None:
        self._assumed = assumed
        self.change, self.cluster, self.now = change, cluster, now
        self.before = View(cluster, scalable, change.new, change.old)
        self.after = View(cluster, scalable, change.new, change.new, with_lingering=change.audited)
        self.stored = change.old if isinstance(change.old, Workload) else None
        self._before, self._after = Selections(self.before), Selections(self.after)
        self._best_cases: dict[bool, Outlook] = {}

    @cached_property
    def workload(self) -> Workload | None:
        """The written workload, if the write is of a sort that gets a forecast."""
        new, old = self.change.new, self.stored
        # A Deployment's ReplicaSet is forecast with its Deployment.
        if not isinstance(new, Workload) or new.deleting or owned_by_deployment(new):
            return None
        if old is None or old.replicas != new.replicas or self.change.standing:
            return new
        if isinstance(new, Deployment) and isinstance(old, Deployment):
            return (
                new
                if not new.paused and (old.paused or old.strategy != new.strategy or self.new_template)
                else None
            )
        if isinstance(new, StatefulSet) and isinstance(old, StatefulSet):
            return (
                new
                if (old.strategy, old.ordinals) != (new.strategy, new.ordinals) or self.new_template
                else None
            )
        return new if self.new_template else None

    @property
    def new_template(self) -> bool:
        new = self.change.new
        return (
            isinstance(new, Workload)
            and self.stored is not None
            and self.stored.template.digest != new.template.digest
        )

    @property
    def added(self) -> int:
        """The replicas that the write adds to an existing workload; negative for a scale-down."""
        return self.workload.replicas - self.stored.replicas if self.workload and self.stored else 0

    @cached_property
    def family(self) -> Family:
        assert self.workload
        return family_of(self.workload, self.stored, self.cluster)

    @cached_property
    def split(self) -> list[Portion] | None:
        return split_of(self.family, self.now)

    @cached_property
    def outlook(self) -> Outlook:
        if self.workload is None or not self.workload.replicas:
            return Outlook()
        return outlook_of(self.family, self.split, self.cluster, self._assumed)

    @cached_property
    def demand(self) -> Demand:
        return Demand.of(self.family, self.cluster, self._assumed)

    def best_case(self, *, everywhere: bool) -> Outlook:
        """Returns the outlook if all that is under way, in its namespace or in any, gave up its room."""
        if everywhere not in self._best_cases:
            workload, cluster = self.family.workload, self.cluster
            pods = moving_pods_everywhere(cluster) if everywhere else moving_pods(workload.namespace, cluster)
            siblings = sibling_pods(workload, cluster) if self.change.writer.is_release_tool else ()
            vacating = list({*pods, *siblings}.difference(self.family.pods))
            assumed = replace(self._assumed, vacating=vacating, best_case=True)
            assumed = assumed if everywhere else replace(assumed, knows_nodes=False)
            self._best_cases[everywhere] = outlook_of(self.family, self.split, cluster, assumed)
        return self._best_cases[everywhere]

    def cure_for(self, cause: Cause) -> Cure:
        return Cure.NEXT_OBJECT if cause.awaited or self._release_may_make_room else Cure.NOTHING

    @cached_property
    def _release_may_make_room(self) -> bool:
        """An upgrade may go on to shrink, or delete, another workload of the same release."""
        workload = self.family.workload
        if self.change.standing or self.change.through_scale or not self.stored:
            return False
        pods = sibling_pods(workload, self.cluster)
        if not pods:
            return False
        without = outlook_of(self.family, self.split, self.cluster, replace(self._assumed, vacating=pods))
        return not (without.ceilings or without.blocked)

    @cached_property
    def subject(self) -> Workload | Runner | None:
        """The workload whose standing under a budget the write may change."""
        new, old = self.change.new, self.change.old
        if isinstance(new, Autoscaler):
            same = isinstance(old, Autoscaler) and (old.target, old.minimum, old.maximum) == (
                new.target,
                new.minimum,
                new.maximum,
            )
            return None if same else self.cluster.target_of(new)
        if isinstance(new, Runner):
            same = (
                isinstance(old, Runner)
                and old.pod_labels is new.pod_labels
                and bool(old.width) == bool(new.width)
            )
            return None if same else new
        workload, stored = self.workload, self.stored
        unmoved = (
            workload and stored and not self.added and stored.template.labels is workload.template.labels
        )
        return None if unmoved and not self.resumes_relabelled else workload

    @cached_property
    def resumes_relabelled(self) -> bool:
        """Labels that were changed during a pause reach the pods only now."""
        workload, stored = self.workload, self.stored
        if not (isinstance(workload, Deployment) and isinstance(stored, Deployment) and stored.paused):
            return False
        wanted = workload.template.labels.items()
        return not workload.paused and any(not wanted <= pod.labels.items() for pod in self.family.pods)

    @cached_property
    def budgets(self) -> list[Budget]:
        """Those to judge. One that a controller owns may block on purpose, and is left to audits."""
        new, old = self.change.new, self.change.old
        if isinstance(new, Budget):
            unchanged = isinstance(old, Budget) and old.spec == new.spec
            return [new] if self.change.audited or not (new.owner or unchanged) else []
        subject = self.subject
        if subject is None or self.change.audited or not self.cluster.all(Budget, new.namespace):
            return []
        label_sets = {pod.labels for pod in self.cluster.active_pods(subject.uid)}
        own = subject.template.labels if isinstance(subject, Workload) else subject.pod_labels
        # More replicas of pods that are all labelled alike cannot leave a budget worse off.
        grows = (
            self.added > 0
            and self.stored
            and self.stored.replicas
            and not (self.new_template or self.resumes_relabelled)
        )
        if grows and len(label_sets) == 1 and own.items() <= next(iter(label_sets)).items():
            return []
        return [budget for budget in self.after.budgets_selecting(*label_sets, own) if not budget.owner]

    @property
    def writes_budget(self) -> bool:
        return isinstance(self.change.new, Budget)

    def selections(self, view: View) -> Selections:
        return self._after if view is self.after else self._before

    def selection(self, budget: Budget, view: View) -> Selection:
        return self.selections(view).of(budget)

    def members(self, budget: Budget, view: View) -> list[Member]:
        return self.selection(budget, view).members

    @property
    def title(self) -> str:
        return titled(self.change.new.kind, self.change.new.name)
