"""Builds the game as static files, for `run.py site`. docs/site.md describes the result."""
