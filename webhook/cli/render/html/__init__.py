"""The answer of `report` as one page for a browser."""
