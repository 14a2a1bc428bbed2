"""What each of Kubernetes' controllers does with a workload's pods."""
