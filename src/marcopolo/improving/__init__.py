"""What progress and puzzles are made of: a seat's losses, the levels, and the collection. Internal.

`solving`, `judging`, `themes`, `mining` and `calibration` think, so only workers and commands import them.
"""
