"""Shortfall. These modules are internal: the commands, routes, marks and metrics are the interface."""
