import sys

from tests.bench import decoding, large, manifests, through_api
from tests.sandbox.session import as_program

PARTS = {
    "api": through_api.main,
    "memory": large.memory,
    "handler": large.handler,
    "decoding": decoding.main,
    "load": large.load,
    "leak": large.leak,
    "check": manifests.main,
}


def main():
    if not PARTS.keys() >= set(sys.argv[1:]):
        sys.exit(f"The parts are: {' '.join(PARTS)}")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()


as_program(main)
