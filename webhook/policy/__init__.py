"""The policy file, and what it says of one object."""
