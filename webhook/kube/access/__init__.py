"""Reaching a cluster as kubectl does: which one, as whom, whom to trust, and by which route."""
