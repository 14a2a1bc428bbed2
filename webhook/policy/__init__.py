"""What becomes of a finding."""
