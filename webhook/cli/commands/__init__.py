"""One file for each command, and beside it the steps of those that have several."""
