"""The nodes that a node autoscaler's pools can still add, whichever autoscaler it is."""
