"""The next pod, as admission leaves it or refuses it."""
