"""The lessons: a position for each, and the measurements behind what they say. Internal.

`habits`, `plans`, `games` and `measuring` play games, so only `scripts/lessons.py` imports them.
"""
