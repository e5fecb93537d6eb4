"""How a player does from game to game."""
