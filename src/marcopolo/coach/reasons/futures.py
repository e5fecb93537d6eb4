"""Two turns side by side, each with what follows it in the samples that measured their difference."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple

from marcopolo.bots.search.opinions import Candidate
from marcopolo.bots.search.search import Search
from marcopolo.coach.reasons.accounts import Account, SearchedTurn, account_of, accounts_in, is_own_colour
from marcopolo.game import COMPILED
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.view import View

DeedKind = Literal["post", "complete", "pick", "space"]

SAMPLES = 6 if COMPILED else 1  # in six of them, a die shows each of its faces
MOST = 0.6  # of the samples, for a claim about the future
_THROUGH_NEXT_ROUND = {2: 6, 3: 4, 4: 3}  # samples, by players: a large table's round is dear


def deeds(turn: Account, kind: DeedKind) -> list[str]:
    if kind == "post":
        return turn.posts
    if kind == "space":
        return [turn.space] if turn.space else []
    return turn.named(kind)


class Aftermath(NamedTuple):
    """One sample of what follows a turn."""

    own: list[Account]  # the player's later turns and incomes
    rivals: list[Account]  # in this round
    sheet: dict[str, int]  # the player's score, which is final only in the last round
    last_round: int  # that it plays to the end


def aftermaths_of(search: Search, turn: Candidate | None) -> list[Aftermath]:
    view, found = search.view, []
    assert view.seat
    for nth in range(SAMPLES):
        last_round = view.round + (nth < _THROUGH_NEXT_ROUND[len(view.players)])
        journal, moves_first, sheets, _ = search.sequel(turn, nth, last_round)
        turns = accounts_in(journal, view, moves_first)
        own = [each for each in turns if each.seat == view.seat and each.round <= last_round]
        rivals = [each for each in turns if each.seat != view.seat]
        found.append(Aftermath(own, rivals, sheets[view.seat - 1], last_round))
    return found


class Side:
    def __init__(self, turn: SearchedTurn, aftermaths: list[Aftermath]) -> None:
        self.turn, self.aftermaths = turn, aftermaths

    @staticmethod
    def of(search: Search, turn: Candidate) -> "Side":
        return Side(account_of(search.view, turn.moves), aftermaths_of(search, turn))

    def through(self, last_round: int) -> list[list[Account]]:
        """The player's turns, this one first, in each sample that shows all of that round."""
        return [
            [self.turn, *(turn for turn in aftermath.own if turn.round <= last_round)]
            for aftermath in self.aftermaths
            if aftermath.last_round >= last_round
        ]

    @cached_property
    def this_round(self) -> list[list[Account]]:
        return self.through(self.turn.round)

    @cached_property
    def both_rounds(self) -> list[list[Account]]:
        return self.through(min(self.turn.round + 1, ROUNDS))

    def mean(self, measure: Callable[[Account], float]) -> float:
        """Of a sum over the player's turns of this round."""
        return fmean(sum(map(measure, line)) for line in self.this_round)

    def share(self, kind: DeedKind, name: str, *, by_next_round: bool = False) -> float:
        """How often the player does it."""
        lines = self.both_rounds if by_next_round else self.this_round
        return fmean(any(name in deeds(turn, kind) for turn in line) for line in lines)

    def usual(self, kind: DeedKind, *, by_next_round: bool = False) -> list[str]:
        """What the player mostly does, this turn included, in the order of the first sample that has it."""
        lines = self.both_rounds if by_next_round else self.this_round
        names = dict.fromkeys(name for line in lines for turn in line for name in deeds(turn, kind))
        return [name for name in names if self.share(kind, name, by_next_round=by_next_round) >= MOST]

    def walks(self, places: Sequence[str]) -> float:
        """How often the player passes all of them by the end of the next round."""
        roads = ({stop for turn in line for stop in turn.named("step")} for line in self.both_rounds)
        return fmean(road.issuperset(places) for road in roads)

    def rival_who(self, kind: DeedKind, name: str) -> int | None:
        """The one who mostly does it in this round, and before the player does."""
        if name in deeds(self.turn, kind):
            return None
        takers: Counter[int] = Counter()
        for aftermath in self.aftermaths:
            first = next((turn for turn in aftermath.rivals if name in deeds(turn, kind)), None)
            own = next((turn for turn in aftermath.own if name in deeds(turn, kind)), None)
            if first and (own is None or first.number < own.number):
                takers[first.seat] += 1
        return takers.most_common()[0][0] if 2 * takers.total() >= len(self.aftermaths) else None

    @cached_property
    def dice(self) -> list[str]:
        """Those left after the turn. One that waits to be rolled may show anything."""
        rerolled = self.turn.dice_of("reroll")
        rolling = f"{rerolled[-1][:-1]}?" if rerolled else "b?"
        return [*self.turn.after.dice, *[rolling] * self.turn.waits]


class Contrast:
    def __init__(self, view: View, better: Side, worse: Side) -> None:
        assert view.seat
        self.view, self.seat, self.better, self.worse = view, view.seat, better, worse
        self.ours, self.theirs = better.turn, worse.turn
        self.player = view.players[view.seat - 1]
        self.rivals = [each for each in view.players if each.seat != view.seat]
        self.is_last_round = view.round == ROUNDS
        self.spaces, self.cards = view.spaces, view.cards
        self.in_sight = {*view.offer, *self.player.contracts}
        one, two = ((t.space, t.proceeds, t.named("pick"), t.named("step")) for t in (self.ours, self.theirs))
        self.is_same_action = one == two

    @cached_property
    def more_actions(self) -> float:
        """Main ones, in the better turn's round."""
        ours, theirs = (side.mean(lambda turn: bool(turn.space)) for side in (self.better, self.worse))
        return ours - theirs

    def city_of(self, card: str) -> str:
        return next(city for city, held in self.cards.items() if card in held)

    def can_use(self, space: str) -> bool:
        """After the better turn. A card takes a post in its city."""
        return all(city in self.ours.after.posts for city, held in self.cards.items() if space in held)

    def is_closed(self, space: str, seat: int | None = None) -> bool:
        """To the player's own colour, or to that seat's, which is there already."""
        placed = (each for each in self.spaces.get(space, ()) if each.seat == (seat or self.seat))
        return any(is_own_colour(die) for each in placed for die in each.dice)

    def only_ours(self, kind: DeedKind) -> list[str]:
        return [name for name in deeds(self.ours, kind) if name not in deeds(self.theirs, kind)]

    def only_theirs(self, kind: DeedKind) -> list[str]:
        return [name for name in deeds(self.theirs, kind) if name not in deeds(self.ours, kind)]
