"""Contracts that the better turn delivers, takes or keeps."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from statistics import fmean

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons import means
from marcopolo.coach.reasons.accounts import Account, value_of
from marcopolo.coach.reasons.contrast import Contrast, Feat, Side
from marcopolo.coach.reasons.points import Point, fault, idea, part
from marcopolo.coach.reasons.worth import only, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS

_NEARLY = 2.1  # points' worth of what a nearly finished contract lacks


def points(contrast: Contrast) -> Iterator[Point]:
    in_sight = {*contrast.view.offer, *contrast.player.contracts}
    for feat in contrast.better.feats("complete"):
        if feat.name in in_sight and feat.name not in contrast.worse.turn.named("complete"):
            yield from _delivered(contrast, feat)
    yield from _taken(contrast)
    yield from _thrown_away(contrast)
    yield from _out_of_reach(contrast)
    yield from _too_few(contrast)
    yield from _too_soon(contrast)


def lacks(contracts: Iterable[str], stock: Bag) -> Bag:
    """To complete them all in the best order, since one's reward can pay for the next."""

    def in_order(names: Sequence[str]) -> Bag:
        lacking, held = list[Bag](), stock
        for contract in (CONTRACTS[name] for name in names):
            lacking.append(bags.less(contract["cost"], held))
            held = bags.total([bags.less(held, contract["cost"]), contract["reward"]])
        return bags.total(lacking)

    return min(map(in_order, permutations(contracts)), key=worth)


def worth_of(contrast: Contrast, contract: str) -> float:
    reward = CONTRACTS[contract]["reward"]
    extras = worth(bags.less(reward, only(reward, "vp")), contrast.view.round)
    return 0.5 * extras + (0.8 * reward["vp"] if contrast.is_last_round else 1.2 + 0.3 * reward["vp"])


def _majority(contrast: Contrast) -> float:
    """How much likelier the better turn is to end with the most contracts."""

    def share(side: Side) -> float:
        return fmean(course.end.scores()[contrast.seat - 1]["contracts"] > 0 for course in side.courses)

    return share(contrast.better) - share(contrast.worse) if contrast.is_last_round else 0.0


def _delivered(contrast: Contrast, feat: Feat) -> Iterator[Point]:
    turn, name = contrast.better.turn, feat.name
    names = [name]
    if name in turn.named("pick"):
        done = [each for each in turn.named("pick") if contrast.better.share("complete", each) >= feat.share]
        names = done if feat.later else [each for each in done if each in turn.named("complete")]
        if feat.later and set(names) & {*turn.named("complete"), *contrast.worse.turn.named("pick")}:
            names = [name]
    gross, gap = sum(worth_of(contrast, each) for each in names), contrast.gap("complete", feat)

    def measure(each: Account) -> float:
        return sum(worth_of(contrast, contract) for contract in each.named("complete"))

    weight = gap * gross * contrast.net_share(measure, gross)
    reward = bags.total(CONTRACTS[each]["reward"] for each in names)
    if not contrast.view.black_dice:
        reward = bags.less(reward, only(reward, "black_die"))
    prizes = [part("prize", bag=reward)]
    if gap > 0.3 and _majority(contrast) > 0.5:
        weight += 5
        prizes.append(part("prize-most-contracts", n=data.COMPONENTS["final_scoring"]["most_contracts_vp"]))
    is_earned = bool(lacks([name], bags.stock(contrast.player))) or "black_die" in CONTRACTS[name]["reward"]
    if feat.later:
        weight = max(weight, feat.share * min(0.3 * gross, 1.3), 1.8 * _is_overdue(contrast, feat))
    else:
        weight = max(1.3 * weight, 0.4 * gross, 2.6 * (name in turn.named("pick")), 2.25 * is_earned)
    parts = {"prizes": prizes, "when": means.when(contrast, feat)}
    if reason := _idea(contrast, feat, names, parts):
        yield Point(contrast.direct(weight, feat, reason), "contracts", reason, obstacle_to(contrast, name))


def _is_overdue(contrast: Contrast, feat: Feat) -> bool:
    """The better turn stops at a roll and then delivers what the player holds, which the worse one leaves."""
    better, worse = contrast.better, contrast.worse
    is_held = feat.name in contrast.player.contracts and not lacks([feat.name], bags.stock(contrast.player))
    return is_held and better.rolls and len(feat.later) == 1 and worse.turn.is_closed


def _idea(contrast: Contrast, feat: Feat, names: list[str], parts: dict[str, list[Part]]) -> Sentence | None:
    turn, name = contrast.better.turn, feat.name
    cost = CONTRACTS[name]["cost"]
    if name in turn.named("pick") and not feat.later:
        return idea("idea-take-and-deliver", parts, contracts=names, n=len(names))
    if name in turn.named("pick") and name not in contrast.worse.turn.named("pick"):
        if lacking := lacks(names, contrast.better.stock_in_sight):
            return idea("idea-take-then-deliver", parts, contracts=names, bag=lacking, n=len(names))
        return idea("idea-take-and-deliver", parts, contracts=names, n=len(names))
    if feat.later and _is_overdue(contrast, feat):
        return idea("idea-deliver-now", parts, contracts=names)
    if feat.later:
        found = means.for_later(contrast, feat, name, cost)
        if not found and name in turn.hand and name in contrast.worse.turn.named("discard"):
            return idea("idea-keep-and-deliver", parts, contracts=names)
        phrase = "idea-deliver" if name in turn.hand else "idea-deliver-from-row"
        return idea(phrase, {"means": found, **parts}, contracts=names) if found else None
    if found := means.for_now(contrast, name, cost):
        if turn.posts and found[0]["phrase"] in ("from-town", "from-tile", "from-arrival"):
            found = [part("journey-to", places=turn.posts), found[0]]
        return idea("idea-deliver", {"means": found, **parts}, contracts=names)
    if (
        contrast.worse.turn.is_closed
        or "black_die" in CONTRACTS[name]["reward"]
        or name not in contrast.worse.turn.hand
        or lacks([name], contrast.worse.stock)
    ):
        if turn.buys_die and "camel" in CONTRACTS[name]["reward"]:
            return idea("idea-deliver-for-die", contracts=names, bag=only(CONTRACTS[name]["reward"], "camel"))
        return idea("idea-deliver-now", parts, contracts=names)
    return None


def obstacle_to(contrast: Contrast, name: str) -> Point | None:
    """What keeps the worse turn from delivering it."""
    worse, turn = contrast.worse, contrast.worse.turn
    lacking = lacks([name], worse.stock)

    def point(weight: float, reason: Sentence) -> Point:
        return Point(weight, "contracts", reason)

    if turn.buys_die and "black_die" in CONTRACTS[name]["reward"] and name in turn.hand and not lacking:
        return point(2.5, fault("fault-buys-what-is-free", bag=turn.paid("black_die"), contracts=[name]))
    if name in turn.named("discard"):
        return point(3.0, _discard(contrast, name))
    if name not in turn.hand and name not in contrast.better.turn.named("pick"):
        return None
    if name not in turn.hand:
        if not (lacking or lacks([name], bags.stock(contrast.player))) and (turn.is_closed or turn.space):
            return point(2.9, fault("fault-leaves-ready", contracts=[name]))
        if worse.rival_who("pick", name):
            return _race(contrast, name)
        if means.closes(turn, "contracts"):
            return point(2.0, fault("fault-passes-contract", contracts=[name]))
        if turn.is_closed and not turn.after.dice:
            return point(2.0, fault("fault-leaves-contract", contracts=[name]))
    if lacking and (spent := means.spending(contrast, lacking)):
        reason = fault(
            "fault-spends-contract", {"spending": spent[1]}, bag=spent[0], other=lacking, contracts=[name]
        )
        return point(3.0, reason)
    if not turn.is_closed and not turn.space:
        return None
    if not lacking:
        return (
            point(2.5, fault("fault-undelivered", contracts=[name]))
            if name in turn.hand and turn.is_closed
            else None
        )
    lacking = lacks([name], worse.stock_in_sight)
    if turn.proceeds and not only(turn.proceeds, *lacks([name], bags.stock(contrast.player))):
        return point(
            2.2, fault("fault-takes-not-contract", bag=turn.proceeds, other=lacking, contracts=[name])
        )
    if name in turn.hand and name in contrast.player.contracts and turn.named("pick"):
        return point(2.5, fault("fault-takes-more", bag=lacking, contracts=[name]))
    if name in turn.hand:
        return point(1.5, fault("fault-short-of-contract", bag=lacking, contracts=[name]))
    return _race(contrast, name)


def _race(contrast: Contrast, name: str) -> Point | None:
    if rival := contrast.worse.rival_who("pick", name):
        # After a choice between contracts, the question is which of them suits the player.
        weight = 1.1 if contrast.worse.turn.space == "contracts" else 2.6
        return Point(weight, "contracts", fault("fault-contract-race", contracts=[name], rival=rival))
    has_rivals = any(each.dice for each in contrast.view.players if each.seat != contrast.seat)
    if has_rivals and contrast.worse.turn.is_closed and contrast.worse.turn.space != "contracts":
        return Point(1.2, "contracts", fault("fault-contract-open", contracts=[name]))
    return None


def _discard(contrast: Contrast, name: str) -> Sentence:
    lacking = lacks([name], bags.stock(contrast.player))
    if not lacking:
        return fault("fault-discards-ready", contracts=[name])
    taken = contrast.worse.turn.named("pick")
    needed = lacks(taken, contrast.worse.stock_in_sight)
    if worth(needed) > worth(lacking):
        return fault("fault-swaps", contracts=[name], bag=lacking, other=needed, n=len(taken))
    had, has = (sum(CONTRACTS[each]["reward"]["vp"] for each in names) for names in ([name], taken))
    if 0 < has < had:
        return fault("fault-swaps-down", contracts=[name], bag=lacking, n=has)
    return fault("fault-discards", contracts=[name], bag=lacking)


def _thrown_away(contrast: Contrast) -> Iterator[Point]:
    for name in contrast.worse.turn.named("discard"):
        lacking = worth(lacks([name], bags.stock(contrast.player)))
        if name in contrast.player.contracts and name not in contrast.better.turn.named("discard"):
            yield Point(4.0 if lacking <= _NEARLY else 1.2, "contracts", _discard(contrast, name))
            if name in contrast.better.turn.hand and not lacks([name], contrast.better.stock_in_sight):
                reason = idea("idea-keep-ready", contracts=[name], bag=CONTRACTS[name]["reward"])
                yield Point(1.4, "contracts", reason)


def _taken(contrast: Contrast) -> Iterator[Point]:
    """Those that the better turn takes for later."""
    better, worse = contrast.better, contrast.worse
    names = [name for name in better.turn.named("pick") if name in better.turn.hand]
    names = [name for name in names if name not in worse.turn.named("pick")]
    for name in names:
        lacking, reward = lacks([name], better.stock_in_sight), CONTRACTS[name]["reward"]
        is_near = worth(lacking) <= _NEARLY
        weight = 0.6 + 0.12 * reward["vp"] + 0.8 * is_near + 0.3 * (not lacking)
        obstacle = _race(contrast, name)
        if worse.rival_who("pick", name):
            weight += 0.7
        elif worse.turn.is_closed and not (worse.turn.hand or worse.turn.drawn or worse.turn.named("pick")):
            weight += 0.6
            obstacle = Point(2.0, "contracts", fault("fault-no-contract"))
        elif worse.share("pick", name) > 0.5:
            weight *= 0.4
        if lacking and "move" in reward and not contrast.is_last_round:
            reason = idea("idea-take-step", contracts=[name], bag=lacking)
        elif lacking and "black_die" in reward and not is_near:
            reason = idea("idea-take-die", contracts=[name], bag=lacking)
        elif is_near and lacking:
            reason = idea("idea-take-near", contracts=[name], bag=lacking, other=reward)
        elif not lacking:
            reason = idea("idea-take-ready", contracts=[name], bag=reward)
        elif not worse.turn.named("pick") and not better.turn.named("discard"):
            points = sum(CONTRACTS[each]["reward"]["vp"] for each in names)
            reason = idea("idea-fill-hand", contracts=names, m=points)
        else:
            reason = idea("idea-take", contracts=[name], bag=lacking, other=reward)
        yield Point(min(weight, 2.5), "contracts", reason, obstacle)


def _out_of_reach(contrast: Contrast) -> Iterator[Point]:
    """Those that the worse turn takes, and cannot deliver soon."""
    worse, ours = contrast.worse, contrast.better.turn.named("pick")
    names = [name for name in worse.turn.named("pick") if name in worse.turn.hand and name not in ours]
    if lacking := lacks(names, worse.stock_in_sight):
        is_done = all(worse.share("complete", name) >= 0.5 for name in names)
        weight = (
            min(0.4 * worth(lacking), 1.0)
            if is_done
            else min(0.5 * worth(lacking), 2.4) + contrast.is_last_round
        )
        yield Point(weight, "contracts", fault("fault-takes-far", contracts=names, bag=lacking, n=len(names)))
    for name in contrast.better.turn.named("discard"):
        lacking = lacks([name], worse.stock_in_sight)
        is_far = (
            worth(lacking) > max((worth(lacks([each], worse.stock_in_sight)) for each in ours), default=0) + 1
        )
        if name in worse.turn.hand and worse.turn.named("pick") and is_far:
            yield Point(2.6, "contracts", fault("fault-keeps-far", contracts=[name], bag=lacking))


def _too_few(contrast: Contrast) -> Iterator[Point]:
    ours, theirs = contrast.better.turn, contrast.worse.turn
    missed = [name for name in ours.named("pick") if name not in theirs.named("pick")]
    if missed and theirs.space == "contracts" and missed[0] in contrast.view.offer:
        reach = value_of(theirs.dice)
        if contrast.view.offer.index(missed[0]) >= reach:
            yield Point(2.4, "contracts", fault("fault-short-reach", n=reach, contracts=missed[:1]))
        elif len(theirs.named("pick")) == 1 < len(ours.named("pick")):
            yield Point(2.4, "contracts", fault("fault-one-contract"))


def _too_soon(contrast: Contrast) -> Iterator[Point]:
    """A contract whose black die is lost, since the supply is empty until the next round."""
    if contrast.view.black_dice or contrast.is_last_round:
        return
    for name in contrast.worse.turn.named("complete"):
        if "black_die" in CONTRACTS[name]["reward"] and contrast.better.share("complete", name) < 0.5:
            yield Point(2.7, "contracts", fault("fault-no-black-die-left", contracts=[name]))
