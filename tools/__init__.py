"""What we run but do not ship: the sandbox and demo, the accuracy harness, benchmarks and fuzzers."""
