"""Links by dice: those that an aim takes, and that the better turn buys, rerolls or keeps."""

from collections import Counter
from collections.abc import Iterator

from marcopolo.coach.reasons import acts
from marcopolo.coach.reasons.accounts import Account, pips
from marcopolo.coach.reasons.aims import Aim
from marcopolo.coach.reasons.futures import MOST, Contrast
from marcopolo.coach.reasons.links import Link, target
from marcopolo.coach.reasons.sentences import dice_words, fault, part
from marcopolo.coach.reasons.steps import space_words
from marcopolo.coach.reasons.ways import can_pay_for, way_to
from marcopolo.coach.reasons.worth import BLACK_DIE, cost_of, only
from marcopolo.rules.entries import Bag
from marcopolo.story import bags

DICE_FOR = {"silk": 2, "gold": 3, "travel": 2}


def links_of(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    yield from _dice(contrast, aim)
    yield from _too_many_errands(contrast, aim)


def _dice(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    """The better turn buys, rerolls or keeps the dice that the aim takes in this round."""
    ours, theirs, worse = contrast.ours, contrast.theirs, contrast.worse
    is_more = aim.kind == "space" and theirs.card == aim.name
    if aim.when not in ("now", "this round") or not (aim.is_missed or is_more):
        return
    if _is_within_means(contrast, aim):
        return
    parts = {"act": [acts.act_of(contrast)], "target": [target(contrast, aim)]}
    hitch, keep, is_open = None, None, aim.when == "now" or not contrast.is_closed("travel")
    if theirs.is_closed and not worse.dice:
        hitch = fault("fault-no-dice", parts)
    elif aim.kind == "post" and not aim.by and theirs.dice and not theirs.waits and is_open:
        steps = way_to(theirs.after, aim.name).steps
        high = [[die for die in side.dice if pips(die) >= steps] for side in (worse, contrast.better)]
        if not high[0][1:] and (aim.when == "now" or high[1][1:]) and theirs.space != "travel":
            hitch = fault("fault-low-dice" if worse.dice[1:] else "fault-one-die", parts, n=steps)
            spared = list((Counter(high[1]) & Counter(theirs.dice)).elements())[:2]
            spared = spared or [die for die in ours.after.dice if "?" in die][:2]
            if spared and aim.when != "now":
                keep = part("do-keep-dice", {"spent": dice_words(contrast.player, spared)})
    if hitch and (aim.when == "now" or ours.after.dice):
        yield Link(0.88, hitch, keep, by_roll=ours.waits and aim.when != "now")
    if aim.when == "now":
        return
    if is_more:
        hitch = acts.card_for_less(contrast)
    if ours.dice_of("reroll") and ours.dice_of("reroll") != theirs.dice_of("reroll"):
        yield Link(0.8 if hitch else 0.45, hitch, by_roll=True)
    elif link := black_die(contrast):
        yield link._replace(strength=0.9, hitch=hitch) if hitch else link
    elif len(theirs.dice) > len(ours.dice) > 0 and len(ours.after.dice) > len(worse.dice) > 0:
        hitch = fault("fault-many-dice", {"act": [acts.act_of(contrast)]}, n=len(worse.dice))
        yield Link(0.5, hitch, part("do-save-dice"))


def errands(contrast: Contrast, aim: Aim) -> list[str]:
    """The spaces where most samples first fetch what the aim takes, and neither turn leaves in stock."""
    lines = [line for line in contrast.better.this_round if any(turn in aim.turns for turn in line[1:])]
    visits, needs = Counter[str](), list[tuple[Bag, list[Account]]]()
    for line in lines:
        at, deed = next((at, turn) for at, turn in enumerate(line) if turn in aim.turns)
        price = deed.paid("trade") if aim.kind == "space" else cost_of([aim.contract] if aim.contract else [])
        bill = bags.total([price, deed.paid("toll", "fare") if aim.kind == "post" else {}])
        lacking = bags.less(bill, contrast.ours.stock)
        # A contract is completed in the very turn that fetches its last good.
        before = line[1 : at + bool(aim.contract)]
        wanted = only(lacking, *bags.less(bill, contrast.theirs.stock))
        visits.update({turn.space for turn in before if turn.space and only(turn.proceeds, *wanted)})
        needs.append((lacking, before))
    usual = sorted(
        space for space in visits if visits[space] >= MOST * len(lines) and contrast.can_use(space)
    )
    # Half a recipe would mislead.
    enough = [
        not bags.less(lacking, bags.total(turn.gained() for turn in before if turn.space in usual))
        for lacking, before in needs
    ]
    return usual if sum(enough) >= MOST * len(lines) else []


def _too_many_errands(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    """The dice that the worse turn leaves cannot both fetch what is lacking and do the deed."""
    worse, spaces = contrast.worse, errands(contrast, aim) if aim.is_missed else []
    if (
        aim.when != "this round"
        or not spaces
        or contrast.theirs.space in spaces
        or not contrast.theirs.space
        or not worse.dice
    ):
        return
    places = [*spaces, *["travel"] * (aim.kind == "post" and not aim.by), *[aim.name] * (aim.kind == "space")]
    needed = sum(DICE_FOR.get(space, 1) for space in places)
    if needed > len(worse.dice) + (worse.mean(lambda turn: turn.buys_die) > contrast.theirs.buys_die):
        both = [*(space_words(contrast, space)[0] for space in spaces[:2]), target(contrast, aim)]
        hitch = fault("fault-few-dice", {"act": [acts.act_of(contrast)], "target": both})
        yield Link(0.8, hitch, by_roll=contrast.ours.waits)


def _is_within_means(contrast: Contrast, aim: Aim) -> bool:
    """The worse turn leaves the dice and the stock for it, so no other die can be what it takes."""
    theirs = contrast.theirs
    if aim.kind == "complete":
        return aim.name in theirs.hand and not bags.less(cost_of([aim.name]), theirs.stock)
    if aim.kind != "post" or aim.by or theirs.space == "travel":
        return False
    steps = way_to(theirs.after, aim.name).steps
    return sum(pips(die) >= steps for die in theirs.after.dice) >= 2 and can_pay_for(theirs.after, aim.name)


def more_dice(contrast: Contrast) -> float:
    """Black ones, that the better turn's round buys."""
    ours, theirs = (side.mean(lambda turn: turn.buys_die) for side in (contrast.better, contrast.worse))
    return ours - theirs


def black_die(contrast: Contrast) -> Link | None:
    """The better turn buys one, or gets the camels for one, and the worse turn's round has fewer."""
    ours, theirs, worse = contrast.ours, contrast.theirs, contrast.worse
    more = more_dice(contrast)
    has_camels = ours.stock["camel"] > theirs.stock["camel"] and "camel" in ours.gained()
    if not (ours.buys_die and not theirs.buys_die) and not (has_camels and more >= 0.5):
        return None
    parts, left = {"act": [acts.unhurried(contrast)]}, contrast.view.black_dice
    if not theirs.space or theirs.rolls or more < 0.3:
        return Link(0.45, by_roll=True)
    taken = sum(any(turn.buys_die for turn in each.rivals) for each in worse.aftermaths)
    if left == 1 and theirs.is_closed and 2 * taken >= len(worse.aftermaths):
        return Link(0.92, fault("fault-last-black-die", parts), by_roll=True)
    if short := bags.less(BLACK_DIE, theirs.stock):
        spent = acts.spending(contrast, short)
        parts = {"act": [spent or acts.act_of(contrast)], "target": [part("for-black-die")]}
        return Link(
            0.72, fault("fault-leaves-short" if spent else "fault-lacks", parts, bag=short), by_roll=True
        )
    if ours.buys_die and theirs.is_closed:
        return Link(0.68, fault("fault-idle-camels", parts, n=theirs.after.camel), by_roll=True)
    return Link(0.45, by_roll=True)
