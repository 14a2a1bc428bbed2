"""What the daemons share."""
