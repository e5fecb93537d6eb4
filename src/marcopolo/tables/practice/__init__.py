"""A player's progress and puzzles, as the server keeps and works them out."""
