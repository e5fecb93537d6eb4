"""A game whose deal and dice are explicit chance outcomes, one card or die at a time."""

import itertools
import random
from collections.abc import Sequence
from typing import Any

from marcopolo import MOVES, Game, View
from marcopolo._switches import switch
from marcopolo.game import from_deal
from marcopolo.move_kinds import is_secret, kind_of, parts_of
from marcopolo.record.deal import Deal, shuffle_deal
from marcopolo.rules import data

FACES = ("1", "2", "3", "4", "5", "6")
OUTCOMES = (*FACES, *data.CHARACTERS, *data.INCOMES, *data.TILES, *data.CARDS, *data.CONTRACTS, *data.GOALS)

_NUMBERS = {name: number for number, name in enumerate(OUTCOMES)}
_KEEPS = {frozenset(parts_of(move).names): int(move) for move in MOVES if kind_of(move) == "keep"}
_KEEP_NUMBERS = frozenset(_KEEPS.values())
_DECKS = {
    "characters": data.CHARACTERS,
    "draft": data.CHARACTERS,
    "incomes": data.INCOMES,
    "tiles": data.TILES,
    "cards": data.CARDS,
    "starting": data.STARTING_CONTRACTS,
    "piles": data.PILE_CONTRACTS,
    "special": data.PILE_CONTRACTS,
    "goals": data.GOALS,
}


def _flat(part: Sequence[Any]) -> list[str]:
    return [name for item in part for name in ([item] if isinstance(item, str) else item)]


class ChanceDealer:
    """The draws that make a deal under some options, in order."""

    def __init__(
        self, players: int, *, characters: str | Sequence[str], random_incomes: bool, **options: Any
    ):
        self._model = shuffle_deal(players, lambda _: 0, characters=characters, **options)
        fixed = {
            "characters": characters != "random",
            "incomes": not switch("random_incomes", random_incomes),
        }
        # For each draw, the field of the deal that it goes to.
        self.fields = [
            name for name in _DECKS if not fixed.get(name) for _ in _flat(getattr(self._model, name))
        ]

    def outcomes(self, drawn: Sequence[int]) -> list[int]:
        deck = (_NUMBERS[name] for name in _DECKS[self.fields[len(drawn)]])
        return sorted(set(deck).difference(drawn))

    def deal(self, drawn: Sequence[int]) -> Deal:
        names = (OUTCOMES[number] for number in drawn)

        def like(model: Any) -> Any:
            return next(names) if isinstance(model, str) else tuple(map(like, model))

        return self._model._replace(
            **{name: like(getattr(self._model, name)) for name in dict.fromkeys(self.fields)}
        )

    def secret_draws(self, view: View) -> set[int]:
        """Which of the draws the viewer has not seen."""
        piles, special, goals = (self._draws_of(name) for name in ("piles", "special", "goals"))
        hand = len(goals) // len(view.players)
        own = [] if view.seat is None or view.phase == "choose" else goals[(view.seat - 1) * hand :][:hand]
        later_piles = piles[len(self._model.piles[0]) * max(view.round, 1) :]
        unseen_goals = [] if view.is_over else [draw for draw in goals if draw not in own]
        return {*later_piles, *special[len(special) - view.special_unseen :], *unseen_goals}

    def _draws_of(self, field: str) -> list[int]:
        return [draw for draw, name in enumerate(self.fields) if name == field]


class ChanceGame:
    """All that changes in an OpenSpiel state, in one object so that cloning it is one call."""

    def __init__(self, dealer: ChanceDealer) -> None:
        self.dealer = dealer
        self.drawn: tuple[int, ...] = ()
        self.faces: tuple[int, ...] = ()  # of the roll under way
        self.game: Game | None = None

    def __deepcopy__(self, memo: object) -> "ChanceGame":
        twin = ChanceGame(self.dealer)
        twin.drawn, twin.faces = self.drawn, self.faces
        twin.game = None if self.game is None else self.game.copy()
        return twin

    def outcomes(self) -> list[int]:
        return self.dealer.outcomes(self.drawn) if self.game is None else list(range(len(FACES)))

    def apply(self, action: int) -> None:
        game = self.game
        if game is not None and not game.dice_to_roll:
            if not 0 <= action < len(MOVES):
                raise ValueError(f"an action is a number from 0 to {len(MOVES) - 1}, not {action}")
            game.play(MOVES[action])
        elif action not in self.outcomes():
            raise ValueError(f"{action} is not a possible chance outcome here")
        elif game is None:
            self.drawn += (action,)
            if len(self.drawn) == len(self.dealer.fields):
                self.game = from_deal(self.dealer.deal(self.drawn), seed=0, auto_roll=False)
        else:
            self.faces += (action,)
            if len(self.faces) == len(game.dice_to_roll):
                dice = (
                    colour + FACES[face] for colour, face in zip(game.dice_to_roll, self.faces, strict=True)
                )
                game.play(f"roll {' '.join(dice)}")
                self.faces = ()

    def recollection(self, seats: Sequence[int]) -> str:
        """All that these seats have seen between them, in order. With none, what a spectator has."""
        title = " ".join(["seat", *map(str, seats)]) if seats else "spectator"
        if self.game is None:
            return f"{title}\ndealing {len(self.drawn)}"
        game = self.game
        views = [game.view(seat) for seat in seats] or [game.view(None)]
        secret = set.intersection(*map(self.dealer.secret_draws, views))
        seen = " ".join("?" if draw in secret else OUTCOMES[number] for draw, number in enumerate(self.drawn))
        moves = (
            f"{mover} keep ?"
            if mover not in seats and is_secret(text) and not game.is_over
            else f"{mover} {text}"
            for mover, text in game.history()
        )
        return "\n".join([title, f"deal {seen}", *moves, " ".join(FACES[face] for face in self.faces)])

    def redeal(self, seat: int, history: Sequence[tuple[int, int]], chance: random.Random) -> list[int]:
        """The actions of another game that the seat cannot tell from this one.

        `history` has the player (from 0; negative for chance) and the action of every step so far.
        """
        dealer = self.dealer
        secret = (
            set(range(len(self.drawn))) if self.game is None else dealer.secret_draws(self.game.view(seat))
        )
        drawn = list(self.drawn)
        taken = {number for draw, number in enumerate(drawn) if draw not in secret}
        for field, draws in itertools.groupby(sorted(secret), key=dealer.fields.__getitem__):
            deck = [_NUMBERS[name] for name in _DECKS[field] if _NUMBERS[name] not in taken]
            chance.shuffle(deck)
            for draw in draws:
                drawn[draw] = deck.pop()
                taken.add(drawn[draw])
        actions = drawn + [action for _, action in history[len(drawn) :]]
        if self.game is not None and not self.game.is_over:
            hands = dealer.deal(drawn).goals
            for step, (player, action) in enumerate(history):
                if action in _KEEP_NUMBERS and player >= 0 and player != seat - 1:
                    actions[step] = _KEEPS[frozenset(chance.sample(hands[player], 2))]
        return actions
