"""Real cluster states and reviews, saved by `make record` so that the engine can be tested without a cluster.

Each story has one file. It holds what the story expected, which the real controllers confirmed, and never
what the engine said.
"""
