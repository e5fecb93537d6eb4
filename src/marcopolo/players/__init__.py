"""Players. One has no account, but a secret key, which holds all that is theirs on this server."""
