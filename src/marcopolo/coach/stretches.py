"""Cuts a record into stretches that are judged apart: turns, opening choices, and what lies between."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from marcopolo import story
from marcopolo.answers.happenings import Happening
from marcopolo.game import Game
from marcopolo.story.turns import Choice, choices_in, turns_in


@dataclass
class MadeMove:
    number: int
    seat: int
    move: str
    events: list[Happening]
    before: Game
    after: Game


@dataclass
class Stretch:
    kind: Literal["turn", "opening", "between"]  # a turn that the record leaves open counts as between
    moves_before: int
    start: Game
    end: Game
    steps: list[MadeMove] = field(default_factory=list)

    @property
    def moves_made(self) -> int:
        return self.moves_before + len(self.steps)

    def events(self, steps: int | None = None) -> list[Happening]:
        return until_end([event for step in self.steps[:steps] for event in step.events])

    def choices(self) -> list[Choice]:
        return choices_in(self.start, [step.move for step in self.steps])


def until_end(events: list[Happening]) -> list[Happening]:
    return list(takewhile(lambda event: event["type"] != "end", events))


@lru_cache(maxsize=2)
def stretches(record: str) -> list[Stretch]:
    """The last is empty, and stands for the end of the record."""
    game = Game.from_record(record, auto_roll=False)
    turns = {turn.start: turn for turn in turns_in(game.history())}
    ends = {turn.stop for turn in turns.values()}
    retelling = story.Retelling(game)
    before = retelling.game.copy()
    found: list[Stretch] = []
    for at, told in enumerate(retelling):
        after, turn = retelling.game.copy(), turns.get(at)
        if turn and turn.is_over:
            found.append(Stretch("opening" if turn.is_opening else "turn", at, before, after))
        elif turn or at == 0 or at in ends:
            found.append(Stretch("between", at, before, after))
        stretch = found[-1]
        stretch.steps.append(
            MadeMove(told["number"], told["seat"], told["move"], told["events"], before, after)
        )
        stretch.end = before = after
    return [*found, Stretch("between", len(game.history()), before, before)]
