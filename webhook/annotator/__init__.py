"""The sidecar that marks stalled Deployments."""
