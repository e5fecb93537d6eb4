"""What a sequence of the viewer's moves would do."""

from typing_extensions import TypedDict

from marcopolo.answers.basics import Bag, Reveal
from marcopolo.answers.happenings import Happening, Post
from marcopolo.answers.options import Options
from marcopolo.answers.positions import Position


class Outcome(TypedDict):
    moves: list[str]
    """The moves made: those asked for, up to the first that reveals something. Commit these."""
    events: list[Happening]
    reveals: Reveal | None
    fee: int
    fare: int
    tolls: Bag
    paid: Bag
    """The viewer's total, with fee, fare and tolls."""
    gained: Bag
    """The viewer's total, with what is still owed."""
    posts: list[Post]
    relocations: int
    """Posts still to be placed by relocating: the next decisions are those."""


class Preview(Outcome):
    position: Position
    """After `moves`, less a drawn contract. Before the last one, if that shows a new row or goals."""
    options: Options
    """What may follow. Empty after a reveal."""
    stopped: Outcome | None
    """While the journey, trades or picks could go on and `stop` is legal: the same with `stop` added."""
