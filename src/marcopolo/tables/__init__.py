"""Hosted games. `table.py` is one game at one version, and `hosted.py` holds all of a server's."""
