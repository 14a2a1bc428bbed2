"""What Kubernetes will do, as pure functions of the index."""
