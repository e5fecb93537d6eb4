"""Finds and chooses among the ways to play a turn, with any judge from `evaluation`."""
