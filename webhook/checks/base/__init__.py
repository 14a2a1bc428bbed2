"""What a check is given, and what it gives back."""
