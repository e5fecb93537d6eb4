"""How the better turn serves an aim, and what stands in its way after the worse one.

Every figure in a fault is read from the position after the worse turn, and none from a sample.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons import acts, prizes
from marcopolo.coach.reasons.accounts import is_own_colour, pips
from marcopolo.coach.reasons.aims import Aim
from marcopolo.coach.reasons.futures import MOST, Contrast
from marcopolo.coach.reasons.sentences import dice_words, fault, is_whole, part
from marcopolo.coach.reasons.steps import gain_of, space_words
from marcopolo.coach.reasons.ways import FARES, can_pay_for, way_to
from marcopolo.coach.reasons.worth import BLACK_DIE, GOODS, cost_of, only, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.rules.powers import powers_of
from marcopolo.story import bags, components

_DICE_FOR = {"silk": 2, "gold": 3, "travel": 2}


class Link(NamedTuple):
    strength: float  # from 0 to 1: how surely this is what parts the two turns
    hitch: Sentence | None = None
    keep: Part | None = None  # the point of the better turn, if its moves do not show it
    by_roll: bool = False  # a bought or rerolled die does the work
    need: Part | None = None  # what the better turn's stock is for


def link_of(contrast: Contrast, aim: Aim) -> Link | None:
    own = {"post": _post, "complete": _contract, "space": _card}[aim.kind]
    found = [link for each in (own, _supply, _dice, _too_many_errands) for link in each(contrast, aim)]
    if aim.when == "now":
        found.append(Link(0.3))
    elif aim.when == "this round" and aim.is_decided and contrast.ours.waits and not contrast.ours.space:
        found.append(Link(0.3, by_roll=True))
    whole = (link for link in found if not link.hitch or is_whole(link.hitch))
    return max(whole, key=lambda link: link.strength, default=None)


def target(contrast: Contrast, aim: Aim) -> Part:
    if aim.kind == "space":
        return part("for-trade" if rate_of(aim) else "for-card", place=contrast.city_of(aim.name))
    if aim.kind == "complete":
        return part("for-contract", contracts=[aim.name])
    if aim.contract and aim.when == "now":
        return part("for-contract", contracts=[aim.contract])
    if aim.contract:
        return part("for-step", contracts=[aim.contract], place=aim.name)
    return part("for-journey", place=aim.name)


def rate_of(aim: Aim) -> tuple[Bag, Bag] | None:
    """What one trade takes and gives, at a card where the samples trade."""
    trades = data.COMPONENTS["cards"][aim.name].get("trades", ())
    paid = bags.total(turn.paid("trade") for turn in aim.turns)
    made = max(trades, key=lambda each: worth(only(paid, *each["pay"])), default=None)
    return (made["pay"], made["get"]) if made else None


def _supply(contrast: Contrast, aim: Aim) -> Iterator[Link]:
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
        if not closer or worth(still) >= worth(lacking):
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
                yield _wanted(contrast, 0.4, only(gained, *closer), need)


def _wanted(contrast: Contrast, strength: float, bag: Bag, need: Part) -> Link:
    """The better turn's gain is of use, though the worse one leaves no lack that can be counted."""
    item, theirs = max(bag, key=lambda each: worth(only(bag, each))), contrast.theirs
    is_other = theirs.space and item not in theirs.gained() and item != "vp"
    return Link(strength, acts.needs_more(contrast, item) if is_other else None, need=need)


def _bills(contrast: Contrast, aim: Aim) -> Iterator[tuple[Bag, Bag, Part]]:
    """What it costs after the worse turn, what the better one still lacks of that, and its name."""
    ours, theirs, is_now = contrast.ours, contrast.theirs, aim.when == "now"
    is_held = aim.contract in (*ours.hand, *ours.named("complete"))
    if (name := aim.contract) and is_held and name not in theirs.named("complete"):
        cost = cost_of([name])
        yield cost, {} if is_now else bags.less(cost, ours.stock), target(contrast, aim)
    if aim.kind == "space" and (rate := rate_of(aim)) and theirs.card != aim.name:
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


def _dice(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    """The better turn buys, rerolls or keeps the dice that the aim takes in this round."""
    ours, theirs, worse = contrast.ours, contrast.theirs, contrast.worse
    is_more = aim.kind == "space" and theirs.card == aim.name
    if aim.when not in ("now", "this round") or not (aim.is_missed or is_more):
        return
    if _is_within_means(contrast, aim):
        return
    parts = {"act": [acts.act_of(contrast)], "target": [target(contrast, aim)]}
    hitch, keep = None, None
    if theirs.is_closed and not worse.dice:
        hitch = fault("fault-no-dice", parts)
    elif aim.kind == "post" and not aim.by and theirs.dice and not theirs.waits:
        steps = way_to(theirs.after, aim.name).steps
        high = [[die for die in side.dice if pips(die) >= steps] for side in (worse, contrast.better)]
        if not high[0][1:] and (aim.when == "now" or high[1][1:]) and not theirs.named("step"):
            hitch = fault("fault-low-dice" if worse.dice[1:] else "fault-one-die", parts, n=steps)
            spared = list((Counter(high[1]) & Counter(theirs.dice)).elements())[:2]
            if spared and aim.when != "now":
                keep = part("do-keep-dice", {"spent": dice_words(contrast.player, spared)})
    if hitch and (aim.when == "now" or ours.after.dice):
        yield Link(0.88, hitch, keep, by_roll=ours.waits and aim.when != "now")
    if aim.when == "now":
        return
    if is_more:
        hitch = fault("fault-card-for-less", place=contrast.city_of(aim.name), n=theirs.trades)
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
    visits = Counter[str]()
    for line in lines:
        at, deed = next((at, turn) for at, turn in enumerate(line) if turn in aim.turns)
        price = deed.paid("trade") if aim.kind == "space" else cost_of([aim.contract] if aim.contract else [])
        bill = bags.total([price, deed.paid("toll", "fare") if aim.kind == "post" else {}])
        lacking = only(bags.less(bill, contrast.ours.stock), *bags.less(bill, contrast.theirs.stock))
        # A contract is completed in the very turn that fetches its last good.
        before = line[1 : at + bool(aim.contract)]
        visits.update({turn.space for turn in before if turn.space and only(turn.proceeds, *lacking)})
    usual = [
        space for space, count in visits.items() if count >= MOST * len(lines) and contrast.can_use(space)
    ]
    return sorted(usual)


def _too_many_errands(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    """The dice that the worse turn leaves cannot both fetch what is lacking and do the deed."""
    worse, spaces = contrast.worse, errands(contrast, aim) if aim.is_missed else []
    if aim.when != "this round" or not spaces or not contrast.theirs.space or not worse.dice:
        return
    places = [*spaces, *["travel"] * (aim.kind == "post" and not aim.by), *[aim.name] * (aim.kind == "space")]
    needed = sum(_DICE_FOR.get(space, 1) for space in places)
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


def _post(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    ours, theirs, view, place = contrast.ours, contrast.theirs, contrast.view, aim.name
    if aim.contract in contrast.only_theirs("complete") and way_to(contrast.player, place).steps > 1:
        hitch = fault("fault-step-too-soon", contracts=[aim.contract], place=place)
        keep = part("do-hold-back", contracts=[aim.contract]) if aim.contract in ours.hand else None
        yield Link(0.93, hitch, keep)
    elif aim.contract and aim.contract not in theirs.named("complete"):
        yield from _contract(contrast, aim)
    if place in theirs.named("step") and theirs.is_closed:
        yield Link(0.97, fault("fault-passes", place=place))
    elif theirs.named("step") and sorted(theirs.after.figures) != sorted(ours.after.figures):
        yield from _other_road(contrast, aim)
    elif way_to(ours.after, place).steps < way_to(theirs.after, place).steps:
        yield Link(0.35)
    if aim.when != "now" or not (theirs.space or theirs.is_closed):
        return
    parts = {"act": [acts.unhurried(contrast)]}
    rival = contrast.worse.rival_who("post", place)
    if place == "beijing" and len(view.beijing) < len(contrast.rivals) and (rival or aim.is_missed):
        slot = components.BEIJING_VP[len(view.beijing)]
        if rival:
            yield Link(0.99, fault("fault-beijing-race", parts, rival=rival, n=slot))
        else:
            yield Link(0.7, fault("fault-beijing-open", parts, n=slot))
    elif rival and place in view.tiles:
        strength = min(0.6 + 0.15 * worth(components.TILES[view.tiles[place]]), 0.9)
        yield Link(strength, fault("fault-tile-race", parts, rival=rival, place=place))
    elif not theirs.named("step"):
        is_town = aim.is_missed and place in view.incomes and not contrast.is_last_round
        strength = 0.66 if is_town else 0.52 if aim.is_missed else 0.36
        yield Link(
            strength, fault("fault-puts-off-town" if is_town else "fault-puts-off", parts, place=place)
        )


def _other_road(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    """What the worse turn's own posts bring is said too, so that both sides are heard."""
    ours, theirs, place = contrast.ours, contrast.theirs, aim.name
    steps, near = way_to(theirs.after, place).steps, way_to(ours.after, place).steps
    act, new = acts.act_of(contrast), contrast.only_theirs("post")
    is_spent = theirs.space == "travel" and any(map(is_own_colour, theirs.dice))
    is_spent &= aim.when != "next round" and contrast.worse.share("post", place) < 0.5
    if is_spent and theirs.posts:
        act = part("act-spends-journey", places=theirs.posts)
    if any(contrast.better.share("post", each) < 0.5 for each in new):
        won = prizes.best(
            prizes.of_posts(contrast, new, [each for each in theirs.after.posts if each not in new]), 1
        )
        if won and "card" not in won[0]["phrase"]:
            act = part("act-for", {"act": [act], "prizes": won})
    hitch = fault("fault-further", {"act": [act]}, place=place, n=steps)
    is_away = steps > max(near, way_to(contrast.player, place).steps)
    if is_away and place in components.goal_places(contrast.view.goals):
        hitch = fault("fault-off-course", {"act": [acts.act_of(contrast)]}, place=place)
    later = part("do-travel-later") if theirs.space == "travel" != ours.space else None
    on_the_way = [
        each for each in contrast.better.usual("post") if each not in (place, *ours.posts, *theirs.posts)
    ]
    if later and on_the_way and aim.when == "next round":
        later = part("do-travel-by", places=on_the_way)
    if is_spent and later and aim.when == "now":
        yield Link(0.95, fault("fault-journey-not-step", {"act": [act]}))
    elif steps and is_spent:
        yield Link(0.94, hitch, later, by_roll=ours.waits and not ours.space)
    elif later and aim.is_missed and "coin" in gain_of(contrast):
        paid = theirs.paid("fee", "fare", "toll")
        yield Link(0.86, fault("fault-travels-too-soon", bag=paid, places=theirs.posts, place=place))
    if is_away or (steps > near and theirs.space == "travel"):
        yield Link(0.85 if is_away else 0.7, hitch, later if on_the_way else None)


def _contract(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    ours, theirs, name = contrast.ours, contrast.theirs, aim.contract or ""
    parts, is_ready = (
        {"act": [acts.act_of(contrast)]},
        not bags.less(cost_of([name]), bags.stock(contrast.player)),
    )
    if name in theirs.named("discard"):
        keep = part("do-keep-contract", contracts=[name]) if name in ours.hand else None
        yield Link(0.9, fault("fault-discards", contracts=[name]), keep)
    elif name in theirs.hand and aim.when == "now":
        if theirs.is_closed and not bags.less(cost_of([name]), theirs.stock):
            strength = 0.7 - 0.4 * contrast.worse.share("complete", name)
            yield Link(strength, fault("fault-undelivered", contracts=[name]))
        elif theirs.space and aim.is_missed:
            yield Link(0.4, fault("fault-puts-off-contract", parts, contracts=[name]))
        if theirs.buys_die and "black_die" in components.CONTRACTS[name]["reward"] and is_ready:
            yield Link(0.9, fault("fault-buys-what-is-free", bag=theirs.paid("black_die"), contracts=[name]))
    elif name in contrast.only_ours("pick"):
        lacking = bags.less(cost_of([name]), theirs.stock)
        is_ready &= not lacking
        if not theirs.space:
            yield Link(0.5)
        elif is_ready:
            yield Link(0.92, fault("fault-leaves-ready", parts, contracts=[name]))
        elif (
            theirs.space == "contracts"
            and not contrast.only_theirs("pick")
            and name in contrast.view.offer[: pips(theirs.dice[0])]
        ):
            yield Link(0.9, fault("fault-one-contract", contracts=[name]))
        elif theirs.space != "contracts" and (rival := contrast.worse.rival_who("pick", name)):
            parts = {"act": [acts.unhurried(contrast)]}
            yield Link(0.88, fault("fault-contract-race", parts, contracts=[name], rival=rival))
        elif not theirs.hand and not theirs.named("complete"):
            yield Link(0.7, fault("fault-no-contract", parts))
        elif 0 < len(lacking) <= 2 and worth(lacking) <= 3:
            yield Link(0.68, fault("fault-passes-contract", parts, contracts=[name], bag=lacking))
        else:
            yield Link(0.45, fault("fault-leaves-contract", parts, contracts=[name]))


def _card(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    ours, theirs, place = contrast.ours, contrast.theirs, contrast.city_of(aim.name)
    rate = rate_of(aim)
    if rate and theirs.card == aim.name and aim.when != "next round":
        yield Link(0.9, fault("fault-card-for-less", place=place, n=theirs.trades))
    elif aim.when == "now" and theirs.space and aim.is_missed:
        yield Link(0.33, fault("fault-card-idle", {"act": [acts.act_of(contrast)]}, place=place))
    elif aim.when != "now" and place in contrast.only_ours("post"):
        yield Link(0.3)
    elif rate and aim.when != "now":
        # The samples make more trades than the worse turn's stock would pay for.
        wanting = [bags.less(turn.paid("trade"), theirs.stock) for turn in aim.turns]
        more = only(bags.less(ours.stock, theirs.stock), *gain_of(contrast))
        if 2 * sum(bool(only(each, *more)) for each in wanting) > len(wanting):
            yield _wanted(contrast, 0.5, only(more, *bags.total(wanting)), target(contrast, aim))
