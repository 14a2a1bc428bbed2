"""Where pods can go."""
