"""Whatever makes pods: the interface, one file for each kind, and the list of them in `kinds`."""
