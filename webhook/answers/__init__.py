"""One function for each question that a command asks, from a snapshot to a report."""
