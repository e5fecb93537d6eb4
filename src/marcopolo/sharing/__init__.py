"""Friends in other homes: a tunnel to this computer, and their way back when its name changes."""
