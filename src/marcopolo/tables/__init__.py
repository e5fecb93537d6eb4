"""Hosted games: seats, undo, bot turns and storage. `TableService` is the way in. Internal."""
