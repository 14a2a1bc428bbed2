"""How many like nodes a pool needs."""
