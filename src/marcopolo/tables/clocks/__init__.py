"""The time that players use, and the limit on a turn."""
