"""Links by stock: what the worse turn leaves too little of for an aim."""

from collections.abc import Iterator

from marcopolo.answers.comparisons import Part
from marcopolo.coach.reasons import acts
from marcopolo.coach.reasons.aims import Aim
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.links import Link, rate_of, target
from marcopolo.coach.reasons.sentences import fault, part
from marcopolo.coach.reasons.steps import gain_of
from marcopolo.coach.reasons.ways import FARES, can_pay_for, way_to
from marcopolo.coach.reasons.worth import GOODS, cost_of, only, worth
from marcopolo.rules.entries import Bag
from marcopolo.rules.powers import powers_of
from marcopolo.story import bags, components

_TRIFLE = 0.5  # points


def links_of(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    """The worse turn is short of something that the better one has, gets or keeps."""
    ours, theirs = contrast.ours, contrast.theirs
    if theirs.space and not ours.space:
        return  # the better turn has yet to spend anything
    income = _most_income(contrast) if aim.when == "next round" else {}
    # A contract that the better turn merely puts off takes its goods all the same.
    put_off = [
        name for name in contrast.only_theirs("complete") if contrast.better.share("complete", name) >= 0.5
    ]
    for cost, still, need in _bills(contrast, aim):
        lacking = bags.less(cost, theirs.stock)
        closer = bags.less(lacking, bags.total([still, cost_of(put_off)]))
        if not closer or worth(still) >= worth(lacking) or (still and worth(closer) < _TRIFLE):
            continue
        short = lacking if len(lacking) <= 2 else only(lacking, *closer)
        spent, gained = acts.spending(contrast, short), gain_of(contrast)
        strength = 0.55 + 0.35 * worth(closer) / worth(lacking) - 0.25 * (worth(still) > 2)
        is_covered = not bags.less(only(lacking, *closer), income)
        if spent and not is_covered:
            hitch = fault("fault-leaves-short", {"act": [spent], "target": [need]}, bag=short)
            keep = None
            if aim.when != "now" and not only(gained, *closer) and spent["phrase"] != "act-pays-fee":
                held = [name for name in spent.get("contracts", ()) if name in ours.hand]
                keep = part("do-hold-back", contracts=held) if held else part("do-keep", bag=closer)
            yield Link(strength + 0.05, hitch, keep, need=need)
        elif only(gained, *closer) and (aim.when != "now" or need["phrase"] in ("for-contract", "for-step")):
            hitch = fault("fault-lacks", {"act": [acts.act_of(contrast)], "target": [need]}, bag=short)
            is_over = theirs.space or theirs.is_closed or theirs.is_income
            if is_over and not is_covered:
                yield Link(strength, hitch, need=need)
            else:
                yield wanted(contrast, 0.4, only(gained, *closer), need)


def wanted(contrast: Contrast, strength: float, bag: Bag, need: Part) -> Link:
    """The better turn's gain is of use, though the worse one leaves no lack that can be counted."""
    item, theirs = max(bag, key=lambda each: worth(only(bag, each))), contrast.theirs
    is_other = theirs.space and item not in theirs.gained() and item != "vp"
    return Link(strength, acts.needs_more(contrast, item) if is_other else None, need=need)


def _bills(contrast: Contrast, aim: Aim) -> Iterator[tuple[Bag, Bag, Part]]:
    """What it costs after the worse turn, what the better one still lacks of that, and its name."""
    ours, theirs, is_now = contrast.ours, contrast.theirs, aim.when == "now"
    is_held = aim.contract in (*contrast.player.contracts, *theirs.hand)
    if (name := aim.contract) and is_held and name not in theirs.named("complete"):
        cost = cost_of([name])
        yield cost, {} if is_now else bags.less(cost, ours.stock), target(contrast, aim)
    if aim.kind == "space" and (rate := rate_of(aim.name, aim.turns)) and theirs.card != aim.name:
        cost = only(rate[0], "coin", "camel", *GOODS)
        yield cost, {} if is_now else bags.less(cost, ours.stock), target(contrast, aim)
    if aim.kind != "post":
        return
    way, own = way_to(theirs.after, aim.name), way_to(contrast.player if is_now else ours.after, aim.name)
    # Only the shortest road can be checked, so the samples must take it.
    if way != own or way.steps > len(FARES) or contrast.better.walks(way.places) < 0.5:
        return
    if can_pay_for(theirs.after, aim.name):
        return
    tolls = only(way.tolls, "camel")
    yield tolls, {} if is_now else bags.less(tolls, ours.stock), part("for-tolls", place=aim.name)
    if not aim.by and all(len(turn.named("step")) >= way.steps for turn in aim.turns):
        fare = only(way.cost, "coin")
        is_taken = contrast.spaces["travel"] or theirs.space == "travel"
        has_fee = (
            is_taken and aim.when != "next round" and not powers_of(contrast.player.character).pays_no_fees
        )
        need = part("for-fare-before-fee" if has_fee else "for-fare", place=aim.name)
        yield fare, {} if is_now else bags.less(fare, ours.stock), need


def _most_income(contrast: Contrast) -> Bag:
    """Of each item, the most that the next round's income can bring after the worse turn."""
    view, player = contrast.view, contrast.theirs.after
    incomes = [components.town_income(view, town) for town in player.posts if town in view.incomes]
    if any("any_income" in bag for bag in incomes):
        incomes += [components.town_income(view, town) for town in view.incomes]
    goods = dict.fromkeys(GOODS, sum(bag.get("two_goods", 0) for bag in incomes))
    return bags.total([*incomes, goods, dict(powers_of(player.character).income)])
