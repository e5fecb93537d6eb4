"""What the better turn achieves or leads to: a post, a contract or the use of a city card."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from marcopolo.answers.coach import DecisionKind
from marcopolo.coach.reasons import prizes
from marcopolo.coach.reasons.accounts import Account
from marcopolo.coach.reasons.futures import MOST, Contrast, Side, deeds
from marcopolo.coach.reasons.ways import way_to
from marcopolo.coach.reasons.worth import cost_of, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Source
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS

AimKind = Literal["post", "complete", "space"]
When = Literal["now", "this round", "next round", "some day"]

KINDS: dict[AimKind, DecisionKind] = {"post": "travel", "complete": "contracts", "space": "cards"}

_A_ROUND_LATER = 0.55  # of a deed's worth
_LEAST_NET = 0.4  # of a gain, when the worse turn leads to something of the same kind instead
_ANYWAY: dict[When, float] = {"now": 0.3, "this round": 0.2, "next round": 0.13, "some day": 0.08}


class Aim(NamedTuple):
    kind: AimKind
    name: str
    when: When
    is_missed: bool  # by then most samples of the better turn have it, and most of the worse one do not
    is_decided: bool  # nearly all of them, and nearly none
    weight: float  # roughly the points that it explains
    by: Source | None  # what mostly gives the free step to a post
    turns: list[Account]  # that do it, in the samples

    @property
    def contract(self) -> str | None:
        """The one that it takes."""
        if self.kind == "complete":
            return self.name
        return self.by.id if self.by and self.by.kind == "contract" else None


def aims_of(contrast: Contrast) -> Iterator[Aim]:
    for kind in KINDS:
        value = _valuer(contrast, kind)
        ours, theirs = _expected(contrast.better, kind, value), _expected(contrast.worse, kind, value)
        gains = {name: max(points - theirs.get(name, 0.0), 0) for name, points in ours.items()}
        lead = sum(ours.values()) - sum(theirs.values())
        net = min(max(lead / max(sum(gains.values()), 0.1), _LEAST_NET), 1.0)
        is_early = not contrast.is_last_round and not contrast.only_theirs("complete")
        held = contrast.ours.hand if kind == "complete" and is_early else []
        for name in dict.fromkeys([*ours, *held]):
            when, share, turns = _when(contrast.better, kind, name)
            if not _can_be_named(contrast, kind, name) or (when == "some day" and name not in held):
                continue
            # What the worse turn gets sooner or more often speaks for that one.
            if when != "now" and theirs.get(name, 0.0) > 1.25 * ours.get(name, 0.0) + 0.3:
                continue
            gain = 0.0 if when == "some day" else net * gains[name]
            points = min(value(turn, name) for turn in turns or [contrast.ours])
            other = contrast.worse.share(kind, name, by_next_round=when == "next round")
            is_missed = share >= MOST and other < 0.5
            weight = gain * (1.0 if is_missed else 0.7) + _ANYWAY[when] * points
            aim = Aim(
                kind, name, when, is_missed, share - other >= 0.65, weight, _carrier(name, turns), turns
            )
            aim = aim._replace(weight=weight * _plainness(contrast, aim))
            # A contract that a sample made up cannot be named.
            if aim.contract and aim.contract not in contrast.in_sight:
                continue
            # Nor is a place next round a reason, if the way there takes a contract that is still in the row.
            if kind == "post" and when == "next round" and aim.contract not in (None, *contrast.ours.hand):
                continue
            # A free step that both turns come to is told by its contract alone.
            if kind != "post" or not aim.contract or is_missed or when == "now":
                yield aim


def _plainness(contrast: Contrast, aim: Aim) -> float:
    """A cause that the player can see on the board teaches more than a remote one."""
    if aim.when == "now":
        return 1.0
    if aim.kind == "complete" and aim.name in contrast.only_ours("pick"):
        return 1.0
    if aim.kind == "space":
        return 0.6 if aim.when == "this round" else 0.25
    if aim.contract and aim.contract not in (*contrast.ours.hand, *contrast.ours.named("complete")):
        return 0.4
    if aim.kind == "complete":
        return (
            1.0 if aim.is_missed or worth(bags.less(cost_of([aim.name]), contrast.ours.stock)) <= 1 else 0.4
        )
    is_far = aim.when == "next round" and way_to(contrast.ours.after, aim.name).steps > 3
    return 0.5 if is_far and aim.is_missed else 0.15 if is_far else 1.0


def _valuer(contrast: Contrast, kind: AimKind) -> Callable[[Account, str], float]:
    if kind == "space":
        return lambda turn, _: prizes.profit_at_card(turn)

    @cache
    def value(name: str) -> float:
        return (prizes.worth_of_post if kind == "post" else prizes.worth_of_contract)(contrast, name)

    return lambda _, name: value(name)


def _expected(side: Side, kind: AimKind, value: Callable[[Account, str], float]) -> dict[str, float]:
    """By place, contract or card, what the player gets from it in this round and the next."""
    found: dict[str, float] = {}
    now = side.turn.round
    for lines, when, weight in ((side.this_round, now, 1.0), (side.both_rounds, now + 1, _A_ROUND_LATER)):
        for turn in (turn for line in lines for turn in line if turn.round == when):
            for name in deeds(turn, kind) if kind != "space" or turn.card else ():
                found[name] = found.get(name, 0.0) + weight * value(turn, name) / len(lines)
    return found


def _when(side: Side, kind: AimKind, name: str) -> tuple[When, float, list[Account]]:
    if name in deeds(side.turn, kind):
        return "now", 1.0, [side.turn]
    spans: dict[When, list[list[Account]]] = {"this round": side.this_round, "next round": side.both_rounds}
    for when, lines in spans.items():
        firsts = (next((turn for turn in line if name in deeds(turn, kind)), None) for line in lines)
        turns = [turn for turn in firsts if turn]
        if 2 * len(turns) >= len(lines):
            return when, len(turns) / len(lines), turns
    return "some day", 0.0, []


def _carrier(place: str, turns: list[Account]) -> Source | None:
    sources = Counter(each.by for turn in turns for each in turn.arrivals if each.place == place)
    return next((source for source, count in sources.items() if 2 * count > len(turns)), None)


def _can_be_named(contrast: Contrast, kind: AimKind, name: str) -> bool:
    """Not if the worse turn does it too, or scores more by a contract or card that the better one drops."""
    better, theirs = contrast.better, contrast.theirs
    if kind == "post":
        return name not in (*contrast.player.posts, *theirs.posts)
    if kind == "space":
        if any("move" in trade["get"] for trade in data.COMPONENTS["cards"][name].get("trades", ())):
            return False  # its steps are told by the posts that they open
        if not contrast.can_use(name):
            return False
        profit = better.mean(lambda turn: prizes.profit_at_card(turn) * (turn.card == name))
        is_more = better.mean(lambda turn: turn.trades * (turn.card == name)) > theirs.trades
        return theirs.card != name or is_more or profit > prizes.profit_at_card(theirs)
    given_up = [
        each
        for each in contrast.only_theirs("complete")
        if better.share("complete", each, by_next_round=True) < 0.5
    ]
    won = {name, *contrast.only_ours("complete")}
    at_card = theirs.proceeds.get("vp", 0) if theirs.card and better.share("space", theirs.card) < 0.5 else 0
    is_richer = _points(won) >= _points(given_up) + at_card or prizes.majority(contrast) >= 0.5
    return is_richer and name not in (*theirs.named("complete"), *contrast.only_theirs("pick"))


def _points(contracts: Iterable[str]) -> float:
    return worth(bags.total(CONTRACTS[name]["reward"] for name in contracts))
