"""A cluster in a file: what the file may hold, its format, and answering from it."""
