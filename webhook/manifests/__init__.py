"""Users' files, read as kubectl and the API server would read them."""
