"""make fuzz: the parsers that we wrote, under atheris."""
