"""python -m tools.fuzz [SECONDS [TARGET]]. A failing input is left in .fuzz/."""

import subprocess
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["webhook"]):
    from tools.fuzz.targets import SEEDS
    from webhook.telemetry.logs import configure_logs

TARGETS = {target.__name__: target for target in SEEDS}


def fuzz(name: str, seconds: str) -> None:
    corpus = Path(".fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS[TARGETS[name]]):
        (corpus / f"seed-{number}").write_bytes(seed)
    configure_logs("error")
    limits = [
        f"-max_total_time={seconds}",
        "-timeout=5",
        "-rss_limit_mb=1024",
        "-verbosity=0",
        "-print_final_stats=1",
    ]
    atheris.Setup([sys.argv[0], str(corpus), f"-artifact_prefix=.fuzz/{name}-", *limits], TARGETS[name])
    atheris.Fuzz()


seconds, *chosen = sys.argv[1:] or ["30"]
if chosen:
    fuzz(chosen[0], seconds)
# libFuzzer ends its process, so each target gets one.
sys.exit(
    max(
        subprocess.run([sys.executable, "-m", "tools.fuzz", seconds, name]).returncode != 0
        for name in TARGETS
    )
)
