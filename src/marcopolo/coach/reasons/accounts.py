"""What each turn did, read from the rules' journal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from marcopolo.answers.basics import MoveKind
from marcopolo.game import play_noted
from marcopolo.move import MOVES, Move
from marcopolo.move_kinds import MAIN_ACTIONS, Parts, kind_of, parts_of
from marcopolo.rules import entries
from marcopolo.rules.data import PLAIN_ITEMS
from marcopolo.rules.entries import Bag, Entry, Source
from marcopolo.story import bags
from marcopolo.view import View
from marcopolo.view_parts import PlayerView

_OF_NOBODY = (entries.RoundBegan, entries.TurnBegan, entries.Refilled, entries.Ended)
_DEEDS = (entries.Played, entries.Posted)


class Arrival(NamedTuple):
    place: str
    by: Source | None  # what gave the free steps, or None for a paid journey
    at: int  # the number of the turn's move that placed the post


class Takings(NamedTuple):
    source: Source
    bag: Bag
    at: int


class Outlay(NamedTuple):
    why: str  # such as "toll" or "contract"
    bag: Bag
    at: int


@dataclass
class Account:
    """Of a turn, of an income, or of the part of a turn before or after its first roll or draw.

    It is read only once all its entries are noted.
    """

    seat: int
    round: int
    number: int = 0  # its place among the turns of a sample
    moves: list[Parts] = field(default_factory=list)
    space: str | None = None  # of the main action: "khan", "silk", "K12"...
    dice: tuple[str, ...] = ()  # placed there
    gains: list[Takings] = field(default_factory=list)
    costs: list[Outlay] = field(default_factory=list)
    arrivals: list[Arrival] = field(default_factory=list)
    drawn: list[str] = field(default_factory=list)  # in a sampled game, so they are made up
    is_income: bool = False
    is_closed: bool = False
    _steps_from: Source | None = None

    def note(self, entry: Entry) -> None:
        at = len(self.moves) - 1
        match entry:
            case entries.Played(move=number):
                kind, names, dice = parts = parts_of(MOVES[number])
                self.moves.append(parts)
                self.is_closed = kind == "end"
                if kind in MAIN_ACTIONS:
                    self.space, self.dice = names[0] if names else kind, dice
                if kind == "travel":
                    self._steps_from = None
            case entries.Gained(bag=bag, source=source):
                self.gains.append(Takings(source, bag, at))
                if "move" in bag and source.kind != "tile":  # a tile's step only lengthens the journey
                    self._steps_from = source
            case entries.Paid(bag=bag, why=why):
                self.costs.append(Outlay(why, bag, at))
            case entries.Posted(place=place):
                self.arrivals.append(Arrival(place, self._steps_from, at))
            case entries.Drew(contract=str(contract)):
                self.drawn.append(contract)

    def named(self, kind: MoveKind) -> list[str]:
        """The contracts or places of its moves of one kind. A step names where it leads."""
        return [move.names[-1] for move in self.moves if move.kind == kind]

    def dice_of(self, kind: MoveKind) -> list[str]:
        """Those that it put in the purse, rerolled or adjusted."""
        return [move.dice[0] for move in self.moves if move.kind == kind]

    def paid(self, *reasons: str) -> Bag:
        return bags.total(cost.bag for cost in self.costs if cost.why in reasons or not reasons)

    def gained(self, *kinds: str) -> Bag:
        return settled(bags.total(gain.bag for gain in self.gains if gain.source.kind in kinds or not kinds))

    @cached_property
    def fee(self) -> int:
        return sum(cost.bag["coin"] for cost in self.costs if cost.why == "fee")

    @cached_property
    def posts(self) -> list[str]:
        return [arrival.place for arrival in self.arrivals]

    @cached_property
    def card(self) -> str | None:
        return self.space if self.space and self.space[1:].isdigit() else None

    @cached_property
    def proceeds(self) -> Bag:
        """What the main action gave."""
        # A card can pay towns' incomes, and so does a town that is reached afterwards.
        before = min((arrival.at for arrival in self.arrivals), default=len(self.moves)) if self.card else 0
        incomes = [gain.bag for gain in self.gains if gain.source.kind == "town" and gain.at < before]
        return settled(bags.total([self.gained("space", "card"), *incomes]))

    @cached_property
    def wares(self) -> Bag:
        """The proceeds, without the odd coin or camel beside pepper or silk, or a step that opens a post."""
        if self.space in ("pepper", "silk"):
            return {self.space: self.proceeds[self.space]}
        is_used = self.space == "gold" and self.arrivals
        return {item: amount for item, amount in self.proceeds.items() if item != "move" or not is_used}

    @cached_property
    def trades(self) -> int:
        return sum(move.kind == "trade" for move in self.moves)

    @cached_property
    def buys_die(self) -> bool:
        return any(move.kind == "buy_black" for move in self.moves)

    @cached_property
    def rolls(self) -> bool:
        """It pays for a die or a reroll, or is given a black die."""
        is_given = any("black_die" in gain.bag for gain in self.gains)
        return is_given or self.buys_die or bool(self.dice_of("reroll"))


@dataclass(kw_only=True)
class SearchedTurn(Account):
    """One of the two turns that are compared, up to its first roll or draw."""

    after: PlayerView
    waits: bool = False  # for a roll

    @cached_property
    def hand(self) -> list[str]:
        """The contracts held afterwards, but for any that are still to be turned up."""
        return [contract for contract in self.after.contracts if contract not in self.drawn]

    @cached_property
    def stock(self) -> Bag:
        return bags.stock(self.after)


def settled(bag: Bag) -> Bag:
    """Without the choices that it offered, since what was chosen is in it too."""
    return {item: amount for item, amount in bag.items() if item in (*PLAIN_ITEMS, "move")}


def account_of(view: View, moves: Iterable[Move]) -> SearchedTurn:
    assert view.seat
    seat, game = view.seat, view.sample(0, auto_roll=False)
    turn = SearchedTurn(seat, view.round, after=view.players[seat - 1], is_income=view.phase != "turn")
    for move in moves:
        for entry in play_noted(game, move):
            if isinstance(entry, entries.RoundBegan | entries.TurnBegan | entries.Ended):
                break
            if entry[:1] == (seat,):
                turn.note(entry)
        # The next round's income, which `end` can bring, is no part of this turn.
        if kind_of(move) != "end":
            turn.after = game.view(seat).players[seat - 1]
    turn.waits = bool(game.dice_to_roll) and not turn.is_closed and not turn.is_income
    return turn


def accounts_in(journal: Sequence[Entry], view: View, searched: int) -> list[Account]:
    """Of everything in a sample after the searched turn's moves. Rivals count only in the view's round."""
    found: list[Account] = []
    now, is_income, current = view.round, view.phase != "turn", None
    seat, first_round = view.seat, view.round
    for entry in journal:
        if type(entry) is entries.RoundBegan:
            now, is_income, current = entry.round, True, None
        elif type(entry) is entries.TurnBegan:
            is_income, current = False, None
        elif not isinstance(entry, _OF_NOBODY) and (now == first_round or entry.seat == seat):
            searched -= type(entry) is entries.Played
            if searched >= 0 and now == first_round:
                continue
            if current is None or (is_income and current.seat != entry.seat):
                current = Account(entry.seat, now, len(found) + 1, is_income=is_income)
                found.append(current)
            # Of a rival only the moves and the posts matter.
            if entry.seat == current.seat and (entry.seat == seat or isinstance(entry, _DEEDS)):
                current.note(entry)
    return found


def pips(die: str) -> int:
    """A die that its owner sets, or that is yet to be rolled, counts as a 6."""
    return int(die[-1].replace("?", "6"))


def value_of(dice: Sequence[str]) -> int:
    return min(map(pips, dice))


def is_own_colour(die: str) -> bool:
    return len(die) == 1
