"""Links by the aim itself: a post, contract or card that the worse turn passes, loses or puts off."""

from collections.abc import Iterator

from marcopolo.coach.reasons import acts, prizes
from marcopolo.coach.reasons.accounts import is_own_colour, pips
from marcopolo.coach.reasons.aims import Aim
from marcopolo.coach.reasons.flaws import discarding
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.lacks import wanted
from marcopolo.coach.reasons.links import Link, rate_of, target
from marcopolo.coach.reasons.sentences import fault, part
from marcopolo.coach.reasons.steps import gain_of
from marcopolo.coach.reasons.ways import way_to
from marcopolo.coach.reasons.worth import cost_of, only, worth
from marcopolo.rules.entries import Bag
from marcopolo.story import bags, components


def links_of(contrast: Contrast, aim: Aim) -> Iterator[Link]:
    return {"post": _post, "complete": _contract, "space": _card}[aim.kind](contrast, aim)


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
    elif theirs.space == ours.space == "travel" and aim.when == "now":
        yield Link(0.8, fault("fault-leaves-out", {"act": [acts.act_of(contrast)]}, place=place))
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
    goals = components.goal_places(contrast.view.goals)
    if is_away and place in goals and not set(theirs.posts) & set(goals):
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
        yield Link(0.9, discarding(contrast, name), keep)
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
        is_ready &= not lacking and aim.when in ("now", "this round")
        if not theirs.space:
            yield Link(0.5)
        elif is_ready and (rival := contrast.worse.rival_who("pick", name)):
            yield Link(0.93, fault("fault-leaves-ready-to", parts, contracts=[name], rival=rival))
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
    rate = rate_of(aim.name, aim.turns)
    if rate and theirs.space and theirs.card != aim.name and aim.when != "next round":
        could = ours.trades if aim.when == "now" else _trades_paid_for(ours.stock, rate[0])
        if (
            0
            < (few := _trades_paid_for(theirs.stock, rate[0]))
            < min(could, *(it.trades for it in aim.turns))
        ):
            yield Link(0.8, fault("fault-few-trades", {"act": [acts.act_of(contrast)]}, place=place, n=few))
    if rate and theirs.card == aim.name and aim.when != "next round":
        yield Link(0.9, acts.card_for_less(contrast))
    elif aim.when == "now" and theirs.space and aim.is_missed:
        yield Link(0.33, fault("fault-card-idle", {"act": [acts.act_of(contrast)]}, place=place))
    elif aim.when != "now" and place in contrast.only_ours("post"):
        yield Link(0.3)
    elif rate and aim.when != "now":
        # The samples make more trades than the worse turn's stock would pay for.
        wanting = [bags.less(turn.paid("trade"), theirs.stock) for turn in aim.turns]
        more = only(bags.less(ours.stock, theirs.stock), *gain_of(contrast))
        if 2 * sum(bool(only(each, *more)) for each in wanting) > len(wanting):
            yield wanted(contrast, 0.5, only(more, *bags.total(wanting)), target(contrast, aim))


def _trades_paid_for(stock: Bag, price: Bag) -> int:
    return min(stock[item] // amount for item, amount in price.items())
