"""Arenas, ratings and balance reports. Internal: use `marcopolo arena` and `marcopolo report`."""
