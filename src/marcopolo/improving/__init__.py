"""Getting better from game to game: losses over time, a level, and puzzles. Internal.

`solving`, `judging`, `themes`, `mining` and `calibration` think, so only workers and commands import them.
"""
