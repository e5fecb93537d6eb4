"""What the better turn achieves or leads to: its posts, contracts and uses of city cards."""

from collections.abc import Callable, Iterator
from functools import cache
from statistics import fmean
from typing import Literal, NamedTuple

from marcopolo.coach.reasons import prizes
from marcopolo.coach.reasons.accounts import Account
from marcopolo.coach.reasons.futures import Contrast, Side, deeds
from marcopolo.rules import data

AimKind = Literal["post", "complete", "space"]

_KINDS: tuple[AimKind, ...] = ("post", "complete", "space")
_A_ROUND_LATER = 0.55  # of a deed's worth
_LEAST_NET = 0.4  # of a gain, when the worse turn leads to something of the same kind instead


class Aim(NamedTuple):
    kind: AimKind
    names: list[str]  # places that one journey reaches, contracts that are taken together, or a card
    line: list[Account]  # in a typical sample, the player's turns from the better one to the one that does it
    share: float  # of the samples in which it is done by that round
    worth: float  # in points, roughly
    gain: float  # the part of that which the worse turn misses

    @property
    def name(self) -> str:
        return self.names[-1]

    @property
    def turn(self) -> Account:
        return self.line[-1]

    @property
    def is_now(self) -> bool:
        return len(self.line) == 1

    @property
    def is_next_round(self) -> bool:
        return self.turn.round > self.line[0].round

    @property
    def at(self) -> int:
        """The number of the move that does it, within its turn."""
        if self.kind == "post":
            return next(each.at for each in self.turn.arrivals if each.place == self.name)
        return next(
            at
            for at, move in enumerate(self.turn.moves)
            if move.kind in ("complete", "card") and self.name in move.names
        )


def aims_of(contrast: Contrast) -> Iterator[Aim]:
    for kind in _KINDS:
        worth = _valuer(contrast, kind)
        ours, theirs = _expected(contrast.better, kind, worth), _expected(contrast.worse, kind, worth)
        gains = {name: points - theirs.get(name, 0.0) for name, points in ours.items()}
        gross = sum(max(gain, 0) for gain in gains.values())
        net = min(max((sum(ours.values()) - sum(theirs.values())) / max(gross, 0.1), _LEAST_NET), 1.0)
        for name in ours:
            if _can_be_named(contrast, kind, name) and (found := _typical_line(contrast, kind, name)):
                line, share = found
                names = _together(contrast, kind, name, line, gains)
                gain = net * sum(gains[each] for each in names)
                if kind == "complete" and gain > 0:
                    gain += 5 * max(prizes.majority(contrast), 0)
                yield Aim(kind, names, line, share, sum(worth(line[-1], each) for each in names), gain)


def _valuer(contrast: Contrast, kind: AimKind) -> Callable[[Account, str], float]:
    if kind == "space":
        return lambda turn, _: prizes.profit_at_card(turn)

    @cache
    def worth(name: str) -> float:
        return (prizes.worth_of_post if kind == "post" else prizes.worth_of_contract)(contrast, name)

    return lambda _, name: worth(name)


def _expected(side: Side, kind: AimKind, worth: Callable[[Account, str], float]) -> dict[str, float]:
    """By place, contract or card, what the player gets from it in this round and the next."""
    found: dict[str, float] = {}
    now = side.turn.round
    for lines, when, weight in ((side.this_round, now, 1.0), (side.both_rounds, now + 1, _A_ROUND_LATER)):
        for turn in (turn for line in lines for turn in line if turn.round == when):
            for name in deeds(turn, kind) if kind != "space" or turn.card else ():
                found[name] = found.get(name, 0.0) + weight * worth(turn, name) / len(lines)
    return found


def _can_be_named(contrast: Contrast, kind: AimKind, name: str) -> bool:
    """A contract that a sample made up cannot, and nor can what the worse turn has done as well."""
    if kind == "space":
        theirs, trades = contrast.theirs, data.COMPONENTS["cards"][name].get("trades", ())
        if any("move" in trade["get"] for trade in trades):
            return False  # its steps are told by the posts that they open
        return theirs.card != name or contrast.better.mean(
            lambda turn: prizes.profit_at_card(turn) * (turn.card == name)
        ) > prizes.profit_at_card(theirs)
    if kind == "post":
        return name not in (*contrast.player.posts, *contrast.theirs.posts)
    return name in contrast.in_sight and name not in contrast.theirs.named("complete")


def _typical_line(contrast: Contrast, kind: AimKind, name: str) -> tuple[list[Account], float] | None:
    """The shortest that gets as much as most do. It takes half of the samples, or a roll and a third."""
    better = contrast.better
    least = 0.3 if better.turn.waits and contrast.is_last_round else 0.5
    for lines in (better.this_round, better.both_rounds):
        found = []
        for line in lines:
            at = next((at for at, turn in enumerate(line) if name in deeds(turn, kind)), None)
            found += [] if at is None else [line[: at + 1]]
        if (share := len(found) / len(lines)) >= least:
            usual = fmean(prizes.profit_at_card(line[-1]) for line in found) if kind == "space" else 0.0
            fair = [
                line for line in found if kind != "space" or prizes.profit_at_card(line[-1]) >= usual - 0.01
            ]
            return min(fair, key=lambda line: (sum(turn.rolls for turn in line), len(line))), share
    return None


def _together(
    contrast: Contrast, kind: AimKind, name: str, line: list[Account], gains: dict[str, float]
) -> list[str]:
    """With whatever else of its kind comes first by the same means."""
    turn = line[-1]
    if kind == "post":
        upto = turn.arrivals[: turn.posts.index(name) + 1]
        return [
            each.place
            for each in upto
            if each.by == upto[-1].by and _can_be_named(contrast, kind, each.place)
        ]
    if kind == "complete" and name in contrast.only_ours("pick"):
        done = [each for turn in line[len(line) > 1 :] for each in turn.named("complete")]
        before = done[: done.index(name)]
        return [*(each for each in before if each in contrast.only_ours("pick") and each in gains), name]
    return [name]
