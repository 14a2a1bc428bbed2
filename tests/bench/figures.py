"""Printing a measure beside its target."""


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def against(what, value, *, at_most=None, at_least=None, unit="x"):
    met = value <= at_most if at_least is None else value >= at_least
    target = f"at most {at_most:g}" if at_least is None else f"at least {at_least:g}"
    print(f"  {'met   ' if met else 'MISSED'}  {what}: {value:.2f}{unit} ({target}{unit})", flush=True)
