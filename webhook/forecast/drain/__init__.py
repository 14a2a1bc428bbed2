"""What becomes of the pods when nodes are drained, replaced or lost.

`forecast.py` is the way in. `playthrough.py` plays the likeliest order of events, and `proof/` finds which
outcomes other orders could have.
"""
