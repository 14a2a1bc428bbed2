"""The audit that `serve` keeps current, and where its findings go."""
