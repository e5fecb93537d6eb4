"""Two turns side by side, each with a few samples of what follows it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple

from marcopolo.answers.comparisons import Sentence
from marcopolo.coach.reasons.accounts import Account, StudiedTurn, account_of
from marcopolo.coach.reasons.foresight import Foresight, samples_for
from marcopolo.coach.reasons.ways import way_to
from marcopolo.game import Game
from marcopolo.move import Move
from marcopolo.rules.entries import Bag
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import bags
from marcopolo.view import View

DeedKind = Literal["post", "complete", "pick", "space"]


def deeds(account: Account, kind: DeedKind) -> list[str]:
    if kind == "post":
        return account.posts
    if kind == "space":
        return [account.space] if account.space else []
    return account.named(kind)


class Course(NamedTuple):
    """One sample of what follows a turn."""

    own: list[Account]  # the player's later turns in this round
    rivals: list[Account]  # in this round
    next_round: list[Account]  # the player's, if this round has little left to show
    end: Game


class Feat(NamedTuple):
    """Something that the player does in the turn, or mostly does later in the round."""

    name: str
    share: float  # of the samples
    later: list[Account]  # in a typical sample, the player's next turns up to the one that does it


@dataclass
class Side:
    turn: StudiedTurn
    courses: list[Course]
    rolls: bool  # the turn stops at a roll

    @cached_property
    def stock(self) -> Bag:
        return bags.stock(self.turn.after)

    @cached_property
    def stock_in_sight(self) -> Bag:
        """Before it pays for a last roll or an unused black die, for sentences that name neither."""
        is_unused = self.rolls or "b?" in self.turn.after.dice
        return bags.total([self.stock, self.turn.paid("black_die", "reroll") if is_unused else {}])

    def mean(self, measure: Callable[[Account], float]) -> float:
        """Of a sum over the player's turns of this round, this one included."""
        return measure(self.turn) + fmean(sum(map(measure, course.own)) for course in self.courses)

    def share(self, kind: DeedKind, name: str) -> float:
        """How often the player does it in this round."""
        if name in deeds(self.turn, kind):
            return 1.0
        return fmean(any(name in deeds(turn, kind) for turn in course.own) for course in self.courses)

    def feats(self, kind: DeedKind) -> Iterator[Feat]:
        now = deeds(self.turn, kind)
        yield from (Feat(name, 1.0, []) for name in now)
        chains: dict[str, list[list[Account]]] = {}
        for course in self.courses:
            last = {
                name: at for at, turn in reversed(list(enumerate(course.own))) for name in deeds(turn, kind)
            }
            for name, at in last.items():
                chains.setdefault(name, []).append(course.own[: at + 1])
        is_gamble = self.rolls and self.turn.round == ROUNDS and not self.turn.after.dice[1:]
        for name, found in chains.items():
            if name not in now and (is_gamble or 2 * len(found) >= len(self.courses)):
                yield Feat(name, len(found) / len(self.courses), min(found, key=len))

    def rival_who(self, kind: DeedKind, name: str) -> int | None:
        """The one who mostly does it in this round before the player does."""
        if name in deeds(self.turn, kind):
            return None
        takers: Counter[int] = Counter()
        for course in self.courses:
            first = next((turn for turn in course.rivals if name in deeds(turn, kind)), None)
            own = next((turn for turn in course.own if name in deeds(turn, kind)), None)
            if first and (own is None or first.number < own.number):
                takers[first.seat] += 1
        return takers.most_common()[0][0] if 2 * takers.total() > len(self.courses) else None

    def next_stop(self) -> str | None:
        """Where the player mostly opens a post next, after this turn."""
        stops = Counter(
            next((turn.posts[0] for turn in (*course.own, *course.next_round) if turn.posts), None)
            for course in self.courses
        )
        del stops[None]
        return stops.most_common()[0][0] if stops else None


class Contrast:
    def __init__(self, view: View, better: Side, worse: Side) -> None:
        assert view.seat
        self.view, self.seat, self.better, self.worse = view, view.seat, better, worse
        self.player = view.players[view.seat - 1]
        self.is_last_round = view.round == ROUNDS
        self.rivals = len(view.players) - 1
        self.more = bags.less(better.stock, worse.stock)

    def gap(self, kind: DeedKind, feat: Feat) -> float:
        """How much likelier the better turn makes it."""
        return feat.share - self.worse.share(kind, feat.name)

    def direct(self, weight: float, feat: Feat, reason: Sentence) -> float:
        """What the better turn does itself is told before what merely follows it."""
        ours, theirs = self.better.turn, self.worse.turn
        if not feat.later:
            return weight
        if {*ours.posts, *ours.named("complete")} - {*theirs.posts, *theirs.named("complete")}:
            return min(0.55 * weight, 2.2)
        if ours.card not in (None, theirs.card):
            return min(0.55 * weight, 1.8)
        means = {each["phrase"] for each in reason["parts"].get("means", ())[:1]}
        is_aside = ours.space not in (None, theirs.space) and means & {"kept", "black-die"}
        return min(0.5 * weight, 1.5) if is_aside else weight

    def rival_near(self, place: str, steps: int) -> tuple[int, int] | None:
        """The seat of the nearest rival who has no post there, and the steps that they need."""
        rivals = (each for each in self.view.players if each.seat != self.seat and place not in each.posts)
        near, seat = min(((way_to(each, place).steps, each.seat) for each in rivals), default=(0, 0))
        return (seat, near) if 0 < near <= steps else None

    def net_share(self, measure: Callable[[Account], float], gross: float) -> float:
        """One post or contract in place of another is worth only their difference."""
        return min(max((self.better.mean(measure) - self.worse.mean(measure)) / max(gross, 0.1), 0.4), 1.0)


def sides(view: View, *turns: Sequence[Move | str]) -> list[Side]:
    """Sample n has the same dice and secrets for every turn."""
    assert view.seat
    has_little_left = view.phase == "turn" and len(view.players[view.seat - 1].dice) <= 2
    last_round = min(view.round + has_little_left, ROUNDS)
    foresight, found = Foresight(), []
    for moves in turns:
        games = [view.sample(n, auto_roll=False) for n in range(samples_for(view))]
        turn, *_ = (account_of(game, moves) for game in games)
        rolls = bool(games[0].dice_to_roll) and not turn.is_closed and view.phase == "turn"
        turn.is_closed &= view.phase == "turn"  # after an income the turn is still to come
        found.append(Side(turn, courses(view, games, last_round, foresight), rolls))
    return found


def courses(view: View, games: Sequence[Game], last_round: int, foresight: Foresight) -> list[Course]:
    """Only the first goes beyond this round, since one is enough to show where the player is heading."""
    found = []
    for sample, game in enumerate(games):
        course = Course([], [], [], game)
        for turn in foresight.turns(game, sample, view.round if sample else last_round):
            if turn.round == view.round:
                (course.own if turn.seat == view.seat else course.rivals).append(turn)
            elif turn.seat == view.seat:
                course.next_round.append(turn)
        found.append(course)
    return found
