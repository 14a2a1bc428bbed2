"""A real Kubernetes control plane on loopback, with a simulated kubelet and Shortfall in it."""
