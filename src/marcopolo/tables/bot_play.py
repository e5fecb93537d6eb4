"""A bot's moves, which a worker thinks of."""

from typing import NamedTuple

import marcopolo
from marcopolo import View, _guests
from marcopolo.story.turns import play_in_choice

GUEST = "guest"


class Guest(NamedTuple):
    """The operator's own bot. A request can only ask for "guest": the command line names its code."""

    name: str  # my_module:MyBot@ARGUMENT
    folder: str

    @property
    def label(self) -> str:
        """For players, who should not learn the operator's paths."""
        return self.name.partition("@")[0].partition(":")[2]

    def check(self) -> None:
        """ValueError if it cannot be loaded."""
        _guests.check_spelling(self.name)
        _guests.start(self.name, self.folder).close()

    def load(self) -> None:
        _guests.load(self.name, self.folder)

    def play(self, view: View, seed: int) -> list[str]:
        return moves_of(_guests.make(self.name, self.folder, seed), view)


def bot_play(name: str, view: View, seed: int) -> list[str]:
    return moves_of(marcopolo.bot(name, seed=seed), view)


def moves_of(bot: marcopolo.Bot, view: View) -> list[str]:
    """A bot's moves, up to the first after which it must look at the real table again."""
    assert view.seat is not None
    # Until something comes to light, the seat's view of a sampled game is its view of the real one.
    game = view.sample(0, auto_roll=False)
    moves: list[str] = []
    while True:
        moves.append(str(marcopolo.Move.parse(str(bot.choose(game.view(view.seat))))))
        if not play_in_choice(game, moves[-1]):
            return moves
