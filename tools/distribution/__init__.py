"""make dist: all that a release consists of."""
