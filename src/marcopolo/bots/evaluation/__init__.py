"""Judges a position: by hand for the lower bots, and with the network for the others."""
