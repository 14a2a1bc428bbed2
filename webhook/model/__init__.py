"""Slim, typed records of Kubernetes objects, and the value types that they hold."""
