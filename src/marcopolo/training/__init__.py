"""Self-play and learning. Only `marcopolo train` imports this."""
