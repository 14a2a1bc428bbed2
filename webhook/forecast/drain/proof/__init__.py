"""The best and the worst outcome that any order of events could have."""
