"""Ideas that end in no post, contract or card: stock for later, spare dice, the final score, and blocking."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons import acts, needs, steps
from marcopolo.coach.reasons.accounts import pips
from marcopolo.coach.reasons.futures import Contrast, DeedKind, Side, deeds
from marcopolo.coach.reasons.sentences import dice_words, fault, idea, part
from marcopolo.coach.reasons.ways import way_to
from marcopolo.coach.reasons.worth import BLACK_DIE, GOODS, only, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.story import bags, components

_SCORING = data.COMPONENTS["final_scoring"]


class Story(NamedTuple):
    weight: float  # roughly the points that it explains, which only puts it in order
    kind: DecisionKind
    fault: Sentence | None
    idea: Sentence


def stories(contrast: Contrast) -> Iterator[Story]:
    for chapter in (
        _closer,
        _nearer,
        _final_score,
        _extra_die,
        _reroll,
        _kept_die,
        _khan,
        _blocking,
        _starting,
    ):
        yield from chapter(contrast)


def _closer(contrast: Contrast) -> Iterator[Story]:
    """A contract that the better turn takes or stocks up for, though the samples end before its delivery."""
    ours, theirs = contrast.ours, contrast.theirs
    for name in ours.hand if not contrast.is_last_round else ():
        keep = part("do-keep-contract", contracts=[name]) if name in theirs.named("discard") else None
        parts = {"steps": [each for each in steps.now(contrast, None, keep) if not steps.is_roll(each)]}
        # The plan leaves out a last roll, so its camels count as still there.
        held = bags.total([ours.stock, ours.paid("black_die", "reroll")])
        lacking, reward = needs.lacks([name], held), components.CONTRACTS[name]["reward"]
        reason = idea("idea-closer", parts, contracts=[name], bag=lacking, other=reward)
        if not lacking:
            reason = idea("idea-ready", parts, contracts=[name], other=reward)
        missing = needs.lacks([name], theirs.stock)
        if keep:
            missed = fault("fault-alone", {"act": [acts.discarding(contrast, name)]})
            yield Story(
                1.5 - 0.4 * worth(needs.lacks([name], bags.stock(contrast.player))),
                "contracts",
                missed,
                reason,
            )
        elif name in contrast.only_ours("pick"):
            yield Story(0.8 - 0.05 * worth(lacking), "contracts", None, reason)
        elif (
            name in theirs.hand
            and (closer := bags.less(missing, lacking))
            and worth(missing) > worth(lacking)
        ):
            words = acts.spending(contrast, closer)
            blame = {
                "act": [words or acts.act_of(contrast).words],
                "target": [part("for-contract", contracts=[name])],
            }
            missed = fault("fault-leaves-short" if words else "fault-still-short", blame, bag=missing)
            yield Story(
                min(0.35 + 0.1 * worth(closer), 0.6) - 0.04 * worth(lacking), "contracts", missed, reason
            )


def _nearer(contrast: Contrast) -> Iterator[Story]:
    ours, theirs = contrast.ours, contrast.theirs
    goals = [*components.goal_places(contrast.view.goals), "beijing"]
    ends = [place for place in goals if place not in (*ours.after.posts, *theirs.after.posts)]
    if not ends or contrast.is_last_round or not ours.named("step"):
        return
    place = min(ends, key=lambda each: way_to(ours.after, each).steps)
    near, far = (way_to(turn.after, place).steps for turn in (ours, theirs))
    if near < far and all(way_to(theirs.after, each).steps > near for each in ends):
        missed = fault("fault-stays", {"act": [acts.act_of(contrast).words]}, place=place, n=far)
        phrase = "idea-nearer-beijing" if place == "beijing" else "idea-nearer-goal"
        plan = steps.now(contrast, None, None)
        yield Story(
            min(0.4 * (far - near), 1.2), "travel", missed, idea(phrase, {"steps": plan}, place=place, n=near)
        )


def _final_score(contrast: Contrast) -> Iterator[Story]:
    for key, items in (("goods", GOODS), ("coins", ("coin",))) if contrast.is_last_round else ():
        ours, theirs = (
            fmean(each.sheet[key] for each in side.aftermaths) for side in (contrast.better, contrast.worse)
        )
        is_gained = only(bags.less(contrast.ours.gained(), contrast.theirs.gained()), *items)
        if ours > theirs and is_gained and not contrast.only_theirs("complete"):
            plan = {"steps": steps.now(contrast, None, None)}
            reason = idea(
                "idea-goods-score" if key == "goods" else "idea-coins-score",
                plan,
                n=_SCORING[f"{key}_per_vp"],
            )
            yield Story(0.3 * (ours - theirs), "bazaar", None, reason)


def _extra_die(contrast: Contrast) -> Iterator[Story]:
    """A black die, told by the action that it mostly makes room for."""
    better, worse, ours = contrast.better, contrast.worse, contrast.ours
    buys = better.mean(lambda turn: turn.buys_die) - worse.mean(lambda turn: turn.buys_die) >= 0.5
    space = steps.extra_space(contrast, "travel", "contracts") if buys or ours.buys_die else None
    yields = [turn.proceeds for line in better.this_round for turn in line[1:] if turn.space == space]
    if not (space and yields):
        return
    most = max(yields, key=worth)
    plan = [
        *(each for each in steps.now(contrast, None, None) if not steps.is_roll(each)),
        part("do-buy-die"),
    ]
    then = [_with_purpose(contrast, steps.at_space(contrast, space, most), most)]
    reason = idea("idea-then" if space == "khan" else "idea-with-luck", {"steps": plan, "then": then})
    act, camels, missed = {"act": [acts.act_of(contrast, is_main=True).words]}, worse.turn.after.camel, None
    if buys and worse.turn.is_closed and camels < BLACK_DIE["camel"]:
        missed = fault("fault-few-camels", {**act, "bills": [part("for-black-die")]}, n=camels)
    elif buys and worse.turn.is_closed and ours.buys_die:
        missed = fault("fault-idle-camels", act, n=camels)
    yield Story(0.35, "dice", missed, reason)


def _reroll(contrast: Contrast) -> Iterator[Story]:
    ours, theirs = contrast.ours, contrast.theirs
    dice = ours.dice_of("reroll")
    if not dice or dice == theirs.dice_of("reroll") or pips(dice[0]) > 3:
        return
    is_wasted = dice[0] in theirs.dice and theirs.proceeds and theirs.space not in ("coins", "khan")
    if space := steps.use_of_reroll(contrast) or (theirs.space if is_wasted else None):
        parts = {"where": needs.space_words(contrast, space)}
        reason = idea("idea-reroll", parts, dice=dice, m=6 - pips(dice[0]))
        if space == "khan":
            reason = idea("idea-reroll-for-khan", dice=dice, n=needs.lowest_at_khan(contrast))
        act = {"act": [acts.act_of(contrast, is_main=True).words]}
        yield Story(0.3, "dice", fault("fault-settles", act) if dice[0] in theirs.dice else None, reason)


def _with_purpose(contrast: Contrast, step: Part, bag: Bag) -> Part:
    """With the contract in hand, or else the next post, that lacks some of what the step brings."""
    ours = contrast.ours
    wanting = [name for name in ours.hand if only(needs.lacks([name], ours.stock), *bag)]
    if name := min(wanting, key=lambda each: worth(needs.lacks([each], ours.stock)), default=None):
        return part("do-towards", {"steps": [step], "target": [part("for-contract", contracts=[name])]})
    stops = Counter(
        next((turn.posts[0] for turn in line[1:] if turn.posts), None) for line in contrast.better.both_rounds
    )
    place = stops.most_common()[0][0]
    if place and only(bags.less(way_to(ours.after, place).cost, ours.stock), *bag):
        return part("do-towards", {"steps": [step], "target": [part("for-way", place=place)]})
    return step


def _kept_die(contrast: Contrast) -> Iterator[Story]:
    """A high die that the better turn saves for a space where its value counts."""
    ours, theirs, lines = contrast.ours, contrast.theirs, contrast.better.this_round
    spared = (Counter(ours.after.dice) & Counter(contrast.player.dice)) - Counter(theirs.after.dice)
    if not spared or not ours.dice or "?" in "".join(spared):
        return
    die = max(spared, key=pips)
    uses = [
        turn
        for line in lines
        for turn in line[1:]
        if turn.dice == (die,)
        and turn.space != "contracts"
        and turn.proceeds
        and needs.least_die(contrast, turn, turn.proceeds) > max(map(pips, ours.dice))
    ]
    if 2 * len(uses) >= len(lines) and (space := uses[0].space):
        keep = part("do-keep-dice", {"spent": dice_words(contrast.player, [die])})
        plan = {
            "steps": steps.now(contrast, None, keep),
            "then": [
                _with_purpose(contrast, steps.at_space(contrast, space, uses[0].proceeds), uses[0].proceeds)
            ],
        }
        least = needs.least_die(contrast, uses[0], uses[0].proceeds)
        parts = {
            "act": [acts.act_of(contrast, is_main=True).words],
            "need": needs.space_words(contrast, space),
        }
        is_missed = all(pips(each) < least for each in contrast.worse.dice)
        missed = fault("fault-low-dice", parts, n=1, m=least) if is_missed else None
        weight = 0.2 + 0.4 * is_missed + 0.6 * (ours.space == theirs.space)
        yield Story(weight, "dice", missed, idea("idea-then", plan))


def _rivals_do(side: Side, kind: DeedKind) -> Counter[tuple[int, str]]:
    turns = (turn for aftermath in side.aftermaths for turn in aftermath.rivals)
    return Counter((turn.seat, name) for turn in turns for name in deeds(turn, kind))


def _denied(contrast: Contrast, kind: DeedKind) -> Iterator[tuple[int, str]]:
    """What a rival mostly does after the worse turn, and not after the better one."""
    counts = _rivals_do(contrast.worse, kind) - _rivals_do(contrast.better, kind)
    return (deed for deed, count in counts.items() if 3 * count >= 2 * len(contrast.better.aftermaths))


def _khan(contrast: Contrast) -> Iterator[Story]:
    """The Khan has few places, and takes no die below the last."""
    ours, theirs = contrast.ours, contrast.theirs
    if ours.space != "khan":
        return
    if theirs.space != "khan":
        spent = {"spent": dice_words(contrast.player, ours.dice)}
        missed = fault("fault-alone", {"act": [acts.act_of(contrast, is_main=True).words]})
        yield Story(0.06, "bazaar", missed, idea("idea-khan", spent, bag=ours.proceeds))
    elif (high := pips(ours.dice[0])) > (low := pips(theirs.dice[0])):
        for rival in (seat for seat, space in _denied(contrast, "space") if space == "khan"):
            yield Story(
                1.5, "dice", fault("fault-low-at-khan", n=low, rival=rival), idea("idea-high-at-khan", n=high)
            )


def _blocking(contrast: Contrast) -> Iterator[Story]:
    ours, act = contrast.ours, {"act": [acts.act_of(contrast).words]}
    for rival, name in _denied(contrast, "complete"):
        if (
            name in contrast.only_ours("pick")
            and contrast.better.share("complete", name, by_next_round=True) < 0.5
        ):
            reward = components.CONTRACTS[name]["reward"]
            missed = fault("fault-contract-race", act, contracts=[name], rival=rival)
            reason = idea("idea-denies-contract", contracts=[name], rival=rival, bag=reward)
            yield Story(0.2 * reward["vp"] / len(contrast.rivals), "contracts", missed, reason)
    if ours.space == "travel" != contrast.theirs.space and not contrast.spaces.get("travel"):
        for rival, place in _denied(contrast, "post"):
            plan = {"steps": steps.now(contrast, None, None)}
            yield Story(
                1.6 / len(contrast.rivals),
                "travel",
                None,
                idea("idea-fee-on-travel", plan, rival=rival, place=place),
            )


def _starting(contrast: Contrast) -> Iterator[Story]:
    is_last = all(len(player.dice) < 2 for player in contrast.rivals)
    is_new = (
        contrast.view.next_start_player != contrast.seat and contrast.worse.share("space", "travel") < 0.5
    )
    if contrast.ours.space == "travel" and is_last and is_new and not contrast.is_last_round:
        yield Story(
            0.7, "travel", None, idea("idea-starts-next-round", {"steps": steps.now(contrast, None, None)})
        )
