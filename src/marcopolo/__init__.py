"""The Voyages of Marco Polo: an exact, fast engine, and bots. Unofficial.

These names and `marcopolo.envs` are the public interface. All else is private, and may change.
"""

from marcopolo.bots import Bot, bot
from marcopolo.coach import analyse, review
from marcopolo.game import COMPILED, Game
from marcopolo.move import MOVES, Move
from marcopolo.record.errors import IllegalMove, RecordError
from marcopolo.view import View

__all__ = [
    "COMPILED",
    "MOVES",
    "Bot",
    "Game",
    "IllegalMove",
    "Move",
    "RecordError",
    "View",
    "analyse",
    "bot",
    "review",
]
