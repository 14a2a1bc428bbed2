"""Real cluster states and reviews, saved by `make record` so that the engine can be tested without a cluster.

Each holds what the end-to-end test expected, which the real controllers confirmed, not what the engine said.
"""

import json
import lzma
from pathlib import Path

FILE = Path(__file__).parent / "unit" / "recordings.json.xz"


def load():
    """By test id, each judged write of that test."""
    return json.loads(lzma.decompress(FILE.read_bytes()))


def save(recordings):
    FILE.write_bytes(lzma.compress(json.dumps(dict(sorted(recordings.items())), indent=1).encode()))
