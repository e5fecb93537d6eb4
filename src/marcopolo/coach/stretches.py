"""Cuts a record into stretches that are judged apart: turns, opening choices, and what lies between."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from marcopolo import story
from marcopolo.answers.happenings import Happening
from marcopolo.game import Game
from marcopolo.view import View


@dataclass
class Step:
    number: int
    seat: int
    move: str
    events: list[Happening]
    before: Game
    after: Game


@dataclass
class Choice:
    """Moves made on the same knowledge: from a turn's start, a roll or a draw, to the next."""

    view: View
    start: int  # how many of the turn's moves came before
    moves: list[str] = field(default_factory=list)


@dataclass
class Stretch:
    kind: Literal["turn", "opening", "between"]  # a turn that the record leaves open counts as between
    end: Game
    steps: list[Step] = field(default_factory=list)

    @property
    def moves_made(self) -> int:
        return self.steps[-1].number if self.steps else 0

    def events(self, steps: int | None = None) -> list[Happening]:
        return until_end([event for step in self.steps[:steps] for event in step.events])

    def choices(self) -> Iterator[Choice]:
        choice = None
        for at, step in enumerate(self.steps):
            if not step.before.dice_to_roll:
                choice = choice or Choice(step.before.view(step.seat), at)
                choice.moves.append(step.move)
            if choice and (step is self.steps[-1] or story.reveals(step.events, step.after.view(None))):
                yield choice
                choice = None


def until_end(events: list[Happening]) -> list[Happening]:
    return list(takewhile(lambda event: event["type"] != "end", events))


@lru_cache(maxsize=2)
def stretches(record: str) -> list[Stretch]:
    """The first is empty, and stands for the start of the game."""
    retelling = story.Retelling(Game.from_record(record, auto_roll=False))
    before = retelling.game.copy()
    found = [Stretch("between", before)]
    phase, is_closed = before.view(None).phase, True
    for told in retelling:
        after = retelling.game.copy()
        if is_closed:
            found.append(Stretch("between", after))
        stretch = found[-1]
        stretch.steps.append(Step(told["number"], told["seat"], told["move"], told["events"], before, after))
        stretch.end = after
        if told["move"] == "end":
            stretch.kind = "turn"
        elif not before.round:
            stretch.kind = "opening"
        was_turn, phase = phase == "turn", after.view(None).phase
        before, is_closed = after, stretch.kind != "between" or (phase == "turn" and not was_turn)
    return found
