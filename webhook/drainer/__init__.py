"""`shortfall drain`, which acts with the rights of the person who runs it."""
