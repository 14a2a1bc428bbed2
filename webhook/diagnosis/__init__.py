"""Why a workload is short right now, and since when."""
