"""What the worse turn leaves too little of for an aim: stock, dice, or a space with no fee."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons import acts, needs
from marcopolo.coach.reasons.accounts import Account, pips
from marcopolo.coach.reasons.aims import Aim
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.sentences import dice_words, fault, part
from marcopolo.coach.reasons.ways import way_to
from marcopolo.coach.reasons.worth import BLACK_DIE, only, worth
from marcopolo.rules.entries import Bag
from marcopolo.rules.powers import powers_of
from marcopolo.story import bags, components


class Hitch(NamedTuple):
    strength: float  # from 0 to 1: how surely this is what stands in the way
    reason: Sentence
    keep: Part | None = None  # the step of the better turn that avoids it, if its moves do not show that


def shortages(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    for each in (_stock, _shared, _bills, _dice, _fee, _time):
        yield from each(contrast, aim, act)


def _stock(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    """The worse turn is short of something that the better one has, gets or keeps."""
    ours, theirs, cost = contrast.ours, contrast.theirs, needs.cost_of(aim)
    if aim.kind == "post" and theirs.named("step") and theirs.after.figures != ours.after.figures:
        by = needs.carrier(aim)
        if by and by.kind != "card":
            return
        cost = aim.turn.paid("trade") if by else way_to(theirs.after, aim.name).cost
    if (by := needs.carrier(aim)) and by.id in theirs.named("complete"):
        return
    income = needs.income_before(contrast.worse, aim)
    lacking = bags.less(cost, bags.total([theirs.stock, income]))
    still = {} if aim.is_now else bags.less(cost, bags.total([ours.stock, income]))
    # A contract that the better turn merely puts off takes its goods all the same.
    put_off = [
        name for name in contrast.only_theirs("complete") if contrast.better.share("complete", name) >= 0.5
    ]
    closer = bags.less(
        lacking, bags.total([still, *(components.CONTRACTS[name]["cost"] for name in put_off)])
    )
    if not closer:
        return
    # What the better turn leaves to be fetched as well is no fault of the worse one.
    short, target = only(lacking, *closer), needs.target(contrast, aim)
    if only(income, *short):
        target = part("for-after-income", {"target": [target]})
    strength = (
        0.5 + 0.4 * worth(closer) / worth(lacking) - 0.3 * (worth(bags.less(still, lacking)) >= worth(closer))
    )
    if spent := acts.spending(contrast, short):
        kept = {} if only(ours.gained(), *closer) else closer
        reason = fault("fault-leaves-short", {"act": [spent], "target": [target]}, bag=short)
        yield Hitch(strength + 0.02, reason, part("do-keep", bag=kept) if kept and not aim.is_now else None)
    elif theirs.is_closed or theirs.space or theirs.is_income:
        phrase = "fault-still-short" if only(theirs.gained(), *short) else "fault-lacks"
        yield Hitch(strength, fault(phrase, {"act": [act], "target": [target]}, bag=short))


def _shared(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    """The worse turn has the stock for either of two contracts, and the better one for both."""
    ours, theirs = contrast.ours, contrast.theirs
    if (
        aim.kind != "complete"
        or aim.is_next_round
        or aim.is_now
        or theirs.named("complete") != ours.named("complete")
    ):
        return
    for other in sorted(name for name in contrast.in_sight if name and name not in aim.names):
        if other not in ours.named("complete") and contrast.better.share("complete", other) >= 0.5:
            both = [other, aim.name]
            if closer := bags.less(needs.lacks(both, theirs.stock), needs.lacks(both, ours.stock)):
                parts = {"act": [act], "target": [part("for-both", contracts=both)]}
                short = only(needs.lacks(both, theirs.stock), *closer)
                yield Hitch(0.6, fault("fault-still-short", parts, bag=short))


def _bills(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    """The worse turn could pay for the aim, but not for all that leads up to it as well."""
    ours, theirs, cost = contrast.ours, contrast.theirs, needs.cost_of(aim)
    turns = [turn for turn in aim.line[not aim.is_now :] if turn.round == contrast.view.round]
    if aim.is_next_round or (aim.kind == "post" and theirs.named("step")):
        return
    spaces = {action.space for action in needs.actions_for(contrast, aim, contrast.worse)}
    extras: dict[str, tuple[Bag, str, str, str]] = {
        "camel": (
            bags.total(
                cost.bag
                for turn in turns
                for cost in turn.costs
                if cost.why == "black_die" and (turn is not aim.turn or cost.at < aim.at)
            ),
            "for-black-die-and",
            "for-black-die-towards",
            "fault-few-camels",
        ),
        "coin": (
            bags.total(turn.paid("fee") for turn in turns if turn.space in spaces),
            "for-fee-and",
            "for-fee-towards",
            "fault-few-coins",
        ),
    }
    for item, (extra, phrase, purpose, shortage) in extras.items():
        held, due = theirs.stock[item], cost.get(item, 0) + extra.get(item, 0)
        has_more = aim.is_now or ours.stock[item] > held
        if extra and held < due and has_more and not (item == "camel" and theirs.buys_die):
            words = acts.spending(contrast, {item: due - held}) or act
            target = needs.target(contrast, aim)
            bills = [part(phrase if item in cost else purpose, {"target": [target]})]
            strength = 0.72 if aim.is_now or ours.stock[item] >= due else 0.55
            yield Hitch(strength, fault(shortage, {"act": [words], "bills": bills}, n=held))


def _dice(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    better, worse, ours, theirs = contrast.better, contrast.worse, contrast.ours, contrast.theirs
    actions = needs.actions_for(contrast, aim, worse)
    missed = needs.unplayable(contrast, theirs, worse.dice, actions)
    if not missed or aim.is_next_round or not (theirs.dice or theirs.dice_of("purse") or theirs.is_closed):
        return
    # The better turn must be better off, or the dice explain nothing.
    if not ours.rolls and needs.unplayable(
        contrast, ours, better.dice, needs.actions_for(contrast, aim, better)
    ):
        return
    parts = {"act": [act], "need": [missed.words]}
    spared = (Counter(ours.after.dice) - Counter(worse.dice)) & Counter(contrast.player.dice)
    kept = [die for die in spared.elements() if pips(die) >= missed.least][: missed.dice]
    keep = (
        part("do-keep-dice", {"spent": dice_words(contrast.player, kept)})
        if kept and not aim.is_now
        else None
    )
    # With camels for a black die in hand, a die too few can still be bought.
    can_buy = theirs.after.camel >= BLACK_DIE["camel"] and contrast.view.black_dice > 0
    if len(worse.dice) < (count := sum(action.dice for action in actions)):
        if _buys_sooner(contrast):
            phrase = "fault-last-black-dice" if _is_contested(contrast) else "fault-no-black-die"
            yield Hitch(0.93, fault(phrase, parts, n=contrast.view.black_dice))
        elif not worse.dice:
            yield Hitch(0.93 if aim.is_now else 0.75, fault("fault-no-dice", parts))
        else:
            parts["need"] = needs.all_of(contrast, aim, actions)
            yield Hitch(
                0.78 if can_buy or count > 3 else 0.93,
                fault("fault-few-dice", parts, n=len(worse.dice), m=count),
            )
    elif contrast.has_colour_on(theirs, missed.space):
        is_used_now = theirs.space == missed.space
        yield Hitch(0.85, fault("fault-colour-used" if is_used_now else "fault-no-colourless", parts), keep)
    elif missed.least > 1 and not theirs.waits:
        is_spent = any(pips(die) >= missed.least for die in theirs.dice)
        phrase = "fault-low-dice" if is_spent else "fault-still-low"
        yield Hitch(0.87 if is_spent else 0.7, fault(phrase, parts, n=missed.dice, m=missed.least), keep)


def _has_fewer_black_dice(contrast: Contrast) -> bool:
    ours, theirs = (side.mean(lambda turn: turn.buys_die) for side in (contrast.better, contrast.worse))
    return ours - theirs >= 0.4


def _buys_sooner(contrast: Contrast) -> bool:
    """The worse turn could buy a black die too, and the round then brings it fewer."""
    theirs = contrast.theirs
    is_passed = theirs.is_closed and not theirs.buys_die and theirs.after.camel >= BLACK_DIE["camel"]
    return is_passed and contrast.ours.buys_die and _has_fewer_black_dice(contrast)


def _is_contested(contrast: Contrast) -> bool:
    """Few black dice are left, and rivals buy them."""
    taken = fmean(sum(turn.buys_die for turn in aftermath.rivals) for aftermath in contrast.worse.aftermaths)
    return contrast.view.black_dice <= 2 and taken >= 0.5


def _fee(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    """The better turn uses a space while it is free, and after the worse one a rival gets there first."""
    ours, worse, space = contrast.ours, contrast.worse, contrast.ours.space
    if not space or ours.fee or ours.card or space == worse.turn.space or not worse.turn.is_closed:
        return
    rival = worse.rival_who("space", space)
    if not rival or aim.is_next_round:
        return
    action = next((each for each in needs.actions_for(contrast, aim, worse) if each.space == space), None)
    where = needs.space_words(contrast, space)
    if space == "khan":
        if action and worse.share("space", "khan") < 0.5:
            yield Hitch(0.8, fault("fault-khan-race", {"act": [act], "need": [action.words]}, rival=rival))
    elif action and not powers_of(contrast.player.character).pays_no_fees:
        reason = fault("fault-fee-later", {"act": [act], "need": [action.words], "where": where}, rival=rival)
        yield Hitch(0.85 if aim.is_now and aim.gain < 0.2 * aim.worth else 0.6, reason)
    elif worse.mean(lambda turn: turn.fee * (turn.space == space)) >= 2:
        parts = {"act": [act], "target": [needs.target(contrast, aim)], "where": where}
        if "coin" in needs.cost_of(aim):
            yield Hitch(0.65, fault("fault-fee-eats", parts, rival=rival))
        else:
            yield Hitch(0.4, fault("fault-fee-anyway", {"act": [act], "where": where}, rival=rival))


def _time(contrast: Contrast, aim: Aim, act: Part) -> Iterator[Hitch]:
    """Nothing rules the aim out, but the worse turn does nothing for it, or leaves the round no room."""
    ours, theirs = contrast.ours, contrast.theirs
    missed = 1 - contrast.worse.share(aim.kind, aim.name)
    parts = {"act": [act], "need": [needs.target(contrast, aim)]}
    if not aim.is_next_round and aim.share + missed >= 1.3:
        if _buys_sooner(contrast):
            phrase = "fault-loses-black-dice" if _is_contested(contrast) else "fault-skips-black-die"
            yield Hitch(0.7 - 0.3 * aim.is_now, fault(phrase, {"act": [act]}, n=contrast.view.black_dice))
        elif _has_fewer_black_dice(contrast) and ours.stock["camel"] >= theirs.stock["camel"] + 2:
            yield Hitch(0.5, fault("fault-fewer-black-dice", parts))
        elif missed >= 0.65 and not aim.is_now and theirs.is_closed:
            yield Hitch(0.25, fault("fault-no-time", parts))
    lacking = bags.less(needs.cost_of(aim), bags.stock(contrast.player))
    if only(ours.gained(), *lacking) and not (
        only(theirs.gained(), *lacking) or theirs.named("step") or theirs.waits
    ):
        yield Hitch(0.28, fault("fault-aside", parts, bag=lacking))


def lost_chance(contrast: Contrast) -> Sentence | None:
    """What the worse turn passes up at the better one's space, whatever that is for."""
    ours, theirs, worse, space = contrast.ours, contrast.theirs, contrast.worse, contrast.ours.space
    if not space or space == theirs.space or not ours.proceeds or space in ("contracts", "travel"):
        return None
    parts = {"act": [acts.act_of(contrast, is_main=True).words], "where": needs.space_words(contrast, space)}
    rival = worse.rival_who("space", space)
    if rival and not ours.fee and worse.mean(lambda turn: turn.fee * (turn.space == space)) >= 2:
        return fault("fault-fee-anyway", parts, rival=rival)

    def profit(turn: Account) -> float:
        return (worth(turn.proceeds) - worth(turn.paid("fee", "trade"))) / len(turn.dice)

    if (
        theirs.dice
        and theirs.proceeds
        and not ours.paid("fee", "trade")
        and profit(ours) >= profit(theirs) + 0.8
    ):
        return fault(
            "fault-gets-less", {**parts, "spent": dice_words(contrast.player, ours.dice)}, bag=ours.proceeds
        )
    return None
