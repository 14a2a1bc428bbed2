"""The webhook: review, change, findings, verdicts, response."""
