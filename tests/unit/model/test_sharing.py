import gc
import sys

from tools.sandbox import objects as o
from tools.sandbox.records import record, running
from webhook.model import pod


def test_equal_strings_are_one_object():
    first, second = (record(running(f"web-{number}", "node-1")) for number in range(2))
    assert first.node is second.node


def test_the_labels_of_pods_and_nodes_that_have_gone_are_freed():
    def blocks_after_churn(wave):
        for number in range(25):
            for manifest in (running("web", "node-1"), o.node("node-1", "zone-a")):
                fresh = f"{manifest['kind']}-{wave}-{number}"
                manifest["metadata"]["labels"] = {f"key-{n}": f"{fresh}-{n}" for n in range(400)}
                record(manifest)
        pod._recent.clear()
        gc.collect()
        return sys.getallocatedblocks()

    # Each wave brings 20,000 new strings, and the first fills every cache.
    warm = blocks_after_churn("first")
    assert blocks_after_churn("second") - warm < 1000
