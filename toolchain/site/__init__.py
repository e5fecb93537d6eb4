"""Builds the game as static files, for `run.py site`. docs/hosts/site.md describes the result."""
