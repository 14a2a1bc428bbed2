"""What becomes of the pods when nodes are drained, replaced or lost. `forecast.py` is the way in."""
