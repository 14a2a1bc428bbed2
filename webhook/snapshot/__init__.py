"""Reading a cluster for one question, probing it, and laying manifests over it."""
