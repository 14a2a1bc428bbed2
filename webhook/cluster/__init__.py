"""The in-memory index that forecasts read."""
