"""Logs, metrics and the probe routes."""
