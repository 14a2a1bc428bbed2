"""The engine, asked about a cluster or a set of manifests as it stands."""
