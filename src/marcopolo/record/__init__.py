"""Moves and deals as text. Internal."""
