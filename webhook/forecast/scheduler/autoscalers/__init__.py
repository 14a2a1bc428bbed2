"""One file for each thing that adds nodes.

Its `signs` takes a pod, or None to ask about every pod. One whose pools can be read also has `NAME` and `pools`.
"""

from typing import NamedTuple


class Sign(NamedTuple):
    autoscaler: str
    # False for one that a tenant could have made, or that may be left over. It never silences a warning.
    trusted: bool = True
