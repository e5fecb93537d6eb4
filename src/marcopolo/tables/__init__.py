"""Hosted games: seats, undo, bot turns and storage. `Club` is the way in. Internal."""
