"""Files that change while we run, as a mounted ConfigMap or Secret does."""
