"""The tree that `why` draws."""

from rich.text import Text
from rich.tree import Tree

from webhook.cli.render.terminal import labelled, styled
from webhook.diagnosis.replicas import ReplicaStage
from webhook.pipeline.report import Branch

STYLES = {ReplicaStage.READY: "green", ReplicaStage.PULLING: "cyan", ReplicaStage.PENDING: "yellow"}


def state_text(stage: ReplicaStage) -> Text:
    return styled(stage, STYLES.get(stage, "red"))


def drawn(branch: Branch, *, is_root: bool = True) -> Tree:
    name, detail, children, stage = branch
    if stage:
        tree = Tree(Text.assemble(styled(f"{name}: "), state_text(stage), styled(detail and f", {detail}")))
    else:
        tree = Tree(
            labelled(name, "bold", detail) if is_root else styled(f"{name}: {detail}" if detail else name)
        )
    tree.children += [drawn(child, is_root=False) for child in children]
    return tree
