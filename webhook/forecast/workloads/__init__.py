"""How many of a workload's pods will run, and what stops the rest."""
