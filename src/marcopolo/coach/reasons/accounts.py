"""What one turn did, read from the rules' journal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from marcopolo.answers.basics import MoveKind
from marcopolo.game import Game, play_noted
from marcopolo.move import Move
from marcopolo.move_kinds import MAIN_ACTIONS, kind_of, parts_of
from marcopolo.rules import entries
from marcopolo.rules.data import PLAIN_ITEMS
from marcopolo.rules.entries import Bag, Entry, Source
from marcopolo.story import bags
from marcopolo.view_parts import PlayerView


class Arrival(NamedTuple):
    post: entries.Posted
    by: Source | None  # what gave the free steps, or None for a paid journey


@dataclass
class Account:
    """Of a turn, or of the part of one that lies before or after its first roll or draw."""

    seat: int
    round: int
    moves: list[Move | str] = field(default_factory=list)
    space: str | None = None  # of the main action: "khan", "silk", "K12"...
    dice: tuple[str, ...] = ()  # placed there
    gains: dict[Source, Bag] = field(default_factory=dict)
    costs: dict[str, Bag] = field(default_factory=dict)  # by what they paid for, such as "toll"
    payee: int | None = None  # of the fee
    arrivals: list[Arrival] = field(default_factory=list)
    drawn: list[str] = field(default_factory=list)  # in a sampled game, so they are made up
    is_closed: bool = False
    number: int = 0  # its place among the turns of a sample
    _gains_before: dict[str, dict[Source, Bag]] = field(default_factory=dict)
    _steps_from: Source | None = None

    def play(self, game: Game, move: Move | str) -> None:
        kind, names, dice = parts_of(move)
        if kind in MAIN_ACTIONS:
            self.space, self.dice = names[0] if names else kind, dice
        if kind in MAIN_ACTIONS or kind == "complete":
            self._gains_before[names[0] if names else kind] = dict(self.gains)
        if kind == "travel":
            self._steps_from = None
        self.moves.append(move)
        for entry in play_noted(game, move):
            if isinstance(entry, entries.RoundBegan | entries.TurnBegan | entries.Ended):
                break
            if entry[:1] == (self.seat,):
                self._note(entry)
        if kind == "end" or game.seat != self.seat:
            self.is_closed = True

    def _note(self, entry: Entry) -> None:
        match entry:
            case entries.Gained(bag=bag, source=source):
                self.gains[source] = bags.total([self.gains.get(source, {}), bag])
                if "move" in bag and source.kind != "tile":  # a tile's step only lengthens the journey
                    self._steps_from = source
            case entries.Paid(bag=bag, why=why, to=to):
                self.costs[why] = bags.total([self.costs.get(why, {}), bag])
                self.payee = to or self.payee
            case entries.Posted():
                self.arrivals.append(Arrival(entry, self._steps_from))
            case entries.Drew(contract=str(contract)):
                self.drawn.append(contract)

    def gains_before(self, name: str) -> dict[Source, Bag]:
        """Those that came in time to pay for a space or a contract, or all if the turn has no such move."""
        return self._gains_before.get(name, self.gains)

    def named(self, kind: MoveKind) -> list[str]:
        """The contracts or places of its moves of one kind. A step names where it leads."""
        return [parts.names[-1] for parts in map(parts_of, self.moves) if parts.kind == kind]

    def dice_of(self, kind: MoveKind) -> list[str]:
        """Those that it put in the purse, rerolled or adjusted."""
        return [parts.dice[0] for parts in map(parts_of, self.moves) if parts.kind == kind]

    def paid(self, *reasons: str) -> Bag:
        return bags.total(bag for why, bag in self.costs.items() if why in reasons or not reasons)

    @property
    def fee(self) -> int:
        return self.paid("fee").get("coin", 0)

    @property
    def posts(self) -> list[str]:
        return [arrival.post.place for arrival in self.arrivals]

    @property
    def card(self) -> str | None:
        return self.space if self.space and self.space[1:].isdigit() else None

    @property
    def proceeds(self) -> Bag:
        """What the main action gave."""
        kinds = ("space", "card", "town") if self.card and not self.arrivals else ("space", "card")
        return settled(bags.total(bag for source, bag in self.gains.items() if source.kind in kinds))

    @property
    def buys_die(self) -> bool:
        return "black_die" in self.costs


@dataclass(kw_only=True)
class StudiedTurn(Account):
    """One of the two turns that are compared."""

    after: PlayerView

    @property
    def hand(self) -> list[str]:
        """The contracts held afterwards, but for any that are still to be turned up."""
        return [contract for contract in self.after.contracts if contract not in self.drawn]


def settled(bag: Bag) -> Bag:
    """Without the choices that it offered, since what was chosen is in it too."""
    return {item: amount for item, amount in bag.items() if item in (*PLAIN_ITEMS, "move")}


def account_of(game: Game, moves: Iterable[Move | str]) -> StudiedTurn:
    """Makes the moves, up to the first roll or draw."""
    assert game.seat
    seat = game.seat
    account = StudiedTurn(seat, game.round, after=game.view(seat).players[seat - 1])
    for move in moves:
        if account.is_closed or account.drawn or game.dice_to_roll:
            break
        account.play(game, move)
        # The next round's income, which `end` can bring, is no part of this turn.
        if kind_of(move) != "end":
            account.after = game.view(seat).players[seat - 1]
    return account


def pips(die: str) -> int:
    """A die that its owner sets, or that is yet to be rolled, counts as a 6."""
    return int(die[-1].replace("?", "6"))


def value_of(dice: Sequence[str]) -> int:
    return min(map(pips, dice))


def is_own_colour(die: str) -> bool:
    return len(die) == 1
