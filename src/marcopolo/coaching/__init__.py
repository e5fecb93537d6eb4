"""The coach as a server offers it: hints, the tutor, analyses and reviews."""
