"""The policy in force."""

from collections.abc import Callable

from webhook.policy.parse import parse_policy_file
from webhook.policy.schema import Policy


class CurrentPolicy:
    def __init__(self, policy: Policy | None = None) -> None:
        self.policy = policy or Policy()
        self.on_change: Callable[[], None] = lambda: None

    def load(self, data: bytes) -> None:
        self.policy = parse_policy_file(data)
        self.on_change()
