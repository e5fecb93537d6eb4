"""Builds the kernel's tables at import, in plain Python.

The chapters read them through `rules.components` and `rules.moves`, where they are C arrays.
"""
