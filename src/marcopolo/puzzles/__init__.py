"""Puzzles as a player meets them: their own mistakes, and the collection that ships."""
