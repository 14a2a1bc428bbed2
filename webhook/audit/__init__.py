"""Reading a cluster once, and asking the engine about it or about a set of manifests."""
