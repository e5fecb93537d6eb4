"""Dice that are bought, rerolled, kept or wasted."""

from collections import Counter
from collections.abc import Iterator

from marcopolo.coach.reasons import means
from marcopolo.coach.reasons.accounts import Account, is_own_colour, pips, value_of
from marcopolo.coach.reasons.contrast import Contrast, Side
from marcopolo.coach.reasons.points import Point, fault, idea, part
from marcopolo.coach.reasons.worth import DIE, worth
from marcopolo.rules import data

_ANY_DIE = ("coins", "khan")  # these give the same whatever the die shows
_BLACK_DIE = data.COMPONENTS["prices"]["black_die"]


def points(contrast: Contrast) -> Iterator[Point]:
    yield from _black_die(contrast)
    yield from _reroll(contrast)
    yield from _kept(contrast)
    yield from _colourless(contrast)
    yield from _needless(contrast)
    yield from _wasted(contrast)


def _use_of(side: Side, known: Counter[str], *but: str) -> Account | None:
    """A typical turn that places a die which is not among the known ones."""
    uses = []
    for course in side.courses:
        left = known.copy()
        for turn in course.own:
            if Counter(turn.dice) - left:
                uses += [turn] * (turn.space not in but)
                break
            left -= Counter([*turn.dice, *turn.dice_of("purse"), *turn.dice_of("reroll")])
    gains: dict[str | None, float] = {}
    for turn in uses:
        # Camels for a die for more camels says less than any other use.
        gains[turn.space] = gains.get(turn.space, 0) + _gain(turn) * (0.3 if turn.space == "camel" else 1)
    return max(uses, key=lambda turn: gains[turn.space], default=None)


def _extra_action(contrast: Contrast) -> Account | None:
    """The best of the later actions that the round mostly has room for only after the better turn."""
    better, worse = contrast.better, contrast.worse
    extra = [
        feat.later[-1]
        for feat in better.feats("space")
        if feat.later and feat.name not in ("camel", "coins") and contrast.gap("space", feat) >= 0.5
        if feat.name != worse.turn.space
        if not feat.later[-1].card or means.city_of(contrast.view, feat.name) in better.turn.after.posts
    ]
    return max(extra, key=_gain, default=None)


def _gain(turn: Account) -> float:
    return worth(turn.proceeds, turn.round) + DIE * (len(turn.posts) + len(turn.named("complete")))


def _black_die(contrast: Contrast) -> Iterator[Point]:
    better, worse, view = contrast.better, contrast.worse, contrast.view
    if not better.turn.buys_die or worse.turn.buys_die:
        return
    extra = better.mean(lambda turn: turn.buys_die) - worse.mean(lambda turn: turn.buys_die)
    known = Counter(die for die in better.turn.after.dice if die != "b?")
    use = _extra_action(contrast) or (_use_of(better, known) if better.rolls else None)
    if not use and not better.rolls:
        turns = (turn for turn in (better.turn, *better.courses[0].own) if turn.space)
        use = next((turn for turn in turns if any(die[0] == "b" for die in turn.dice)), None)
    if not use or not use.space:
        return
    is_again = use is not better.turn and means.has_colour_on(contrast, better.turn, use.space)
    is_again &= len(use.dice) == 1
    phrase = "idea-black-die-again" if is_again else "idea-black-die"
    parts = {"use": means.action(contrast, use, is_certain=not better.rolls)}
    camels = means.for_black_die(contrast)
    if better.turn.proceeds.get("camel", 0) >= 2 and better.turn.space != worse.turn.space:
        camels = camels or means.suppliers(view, [better.turn.gains], ["camel"])[:1]
    if camels:
        phrase, parts = "idea-camels-then-black-die", {"means": camels, **parts}
    if use.space == "camel":
        phrase = "idea-camels-and-back" if camels else "idea-die-for-camels"
    reason = idea(phrase, parts, bag=_BLACK_DIE, other=data.COMPONENTS["bazaar"]["camel"]["levels"][-1])
    obstacle = None
    if worse.turn.is_closed and worse.turn.after.camel >= _BLACK_DIE["camel"]:
        is_last = view.black_dice == 1 and extra > 0.5
        phrase = "fault-last-black-die" if is_last else "fault-idle-camels"
        obstacle = Point(2.0, "dice", fault(phrase, n=worse.turn.after.camel))
    elif worse.turn.after.camel < _BLACK_DIE["camel"] and (spent := means.spending(contrast, {"camel": 1})):
        obstacle = Point(2.0, "dice", fault("fault-spends-black-die", {"spending": spent[1]}, bag=spent[0]))
    if obstacle and extra >= 0.5:
        yield obstacle._replace(weight=0.95)  # it holds too where the idea is what the die leads to
    yield Point(1.1 + 0.5 * DIE * max(min(extra, 1), 0), "dice", reason, obstacle)


def _reroll(contrast: Contrast) -> Iterator[Point]:
    better, worse = contrast.better, contrast.worse
    dice = [die for die in better.turn.dice_of("reroll") if die not in worse.turn.dice_of("reroll")]
    if not dice or pips(dice[0]) > 3:
        return
    use = _use_of(better, Counter(contrast.player.dice) - Counter([*dice, *better.turn.dice]), *_ANY_DIE)
    obstacle = None
    if dice[0] in worse.turn.dice and pips(dice[0]) <= 2:
        obstacle = Point(1.5, "dice", fault("fault-settles", dice=dice))
    if pips(dice[0]) <= 2 and (camels := better.turn.after.camel + 1) >= 4:
        yield Point(
            1.0, "dice", idea("idea-reroll-cheap", dice=dice, n=camels, m=6 - pips(dice[0])), obstacle
        )
    if use and use.space and means.least_die(contrast.view, use) > pips(dice[0]):
        words = means.action(contrast, use, is_certain=False)
        further = {"use-contracts": part("use-row-further"), "use-travel": part("use-travel-further")}
        if use.card:
            further["use-card"] = part("use-card-further", place=words[0]["place"])
        reason = idea("idea-reroll", {"use": [further.get(words[0]["phrase"], words[0])]}, dice=dice)
        yield Point(1.6, "dice", reason, obstacle)


def _kept(contrast: Contrast) -> Iterator[Point]:
    """A high die that the better turn saves for a space where its value counts."""
    ours, theirs, view = contrast.better.turn, contrast.worse.turn, contrast.view
    spared = (Counter(ours.after.dice) & Counter(contrast.player.dice)) - Counter(theirs.after.dice)
    if not spared or not ours.dice or "?" in "".join(spared):
        return
    die = max(spared, key=pips)
    rise = pips(die) - max(map(pips, ours.dice))
    uses = [turn for course in contrast.better.courses for turn in course.own if die in turn.dice]
    uses = [
        turn
        for turn in uses
        if turn.space not in _ANY_DIE and means.least_die(view, turn) > value_of(ours.dice)
    ]
    if rise > 0 and 2 * len(uses) >= len(contrast.better.courses):
        use = means.action(contrast, uses[0], is_certain=not Counter(uses[0].dice) - Counter(ours.after.dice))
        reason = idea("idea-keep-die", {"use": use, "means": [means.dice_part(view, ours.dice)]}, dice=[die])
        yield Point(0.5 + 0.25 * rise + (ours.space == theirs.space), "dice", reason)


def _colourless(contrast: Contrast) -> Iterator[Point]:
    """A white or black die that the better turn saves for a space where the player's colour has been."""
    ours, theirs = contrast.better.turn, contrast.worse.turn
    spared = Counter(ours.after.dice) - Counter(theirs.after.dice)
    dice = [die for die in spared if not is_own_colour(die) and die in contrast.player.dice]
    if not dice or not theirs.space or not ours.space or not all(map(is_own_colour, ours.dice)):
        return
    uses = [
        turn
        for course in contrast.better.courses
        for turn in course.own
        if any(die[0] == dice[0][0] for die in turn.dice)
        and turn.space
        and means.has_colour_on(contrast, ours, turn.space)
    ]
    if 2 * len(uses) > len(contrast.better.courses):
        reason = idea("idea-keep-colourless", {"use": means.action(contrast, uses[0], is_certain=False)})
        is_waste = not means.has_colour_on(contrast, ours, theirs.space) or ours.space == theirs.space
        obstacle = Point(2.0, "dice", fault("fault-colourless")) if is_waste else None
        yield Point(1.2 + (ours.space == theirs.space), "dice", reason, obstacle)


def _needless(contrast: Contrast) -> Iterator[Point]:
    """Camels that the worse turn spends on its dice."""
    ours, theirs = contrast.better.turn, contrast.worse.turn
    acts = bool(ours.space)
    if (dice := theirs.dice_of("reroll")) and not ours.dice_of("reroll"):
        if dice[0] in ours.dice:
            yield Point(1.6, "dice", fault("fault-rerolls-useful", dice=dice[:1]))
        elif ours.buys_die and not theirs.buys_die:
            yield Point(1.6, "dice", fault("fault-rerolls-not-buys", dice=dice[:1], bag=_BLACK_DIE))
        elif pips(dice[0]) >= 4:
            yield Point(1.4, "dice", fault("fault-rerolls-high", dice=dice[:1]))
        elif acts:
            yield Point(1.2, "dice", fault("fault-rerolls", dice=dice[:1]))
    if theirs.dice_of("adjust") and not ours.dice_of("adjust"):
        yield Point(1.5, "dice", fault("fault-adjusts", bag=theirs.paid("adjust")))
    if theirs.buys_die and not ours.buys_die and (acts or not theirs.space):
        phrase = "fault-buys" if acts and not theirs.space else "fault-buys-dear"
        yield Point(1.3, "dice", fault(phrase, bag=_BLACK_DIE))


def _wasted(contrast: Contrast) -> Iterator[Point]:
    ours, theirs, view = contrast.better.turn, contrast.worse.turn, contrast.view
    pursed = list((Counter(theirs.dice_of("purse")) - Counter(ours.dice_of("purse"))).elements())
    if pursed and len(theirs.dice_of("purse")) > len(ours.dice_of("purse")):
        bag = {"coin": means.PURSE["coin"] * len(pursed)}
        reason = fault("fault-purse", {"spent": [means.dice_part(view, pursed)]}, bag=bag)
        yield Point(1.4 + 0.9 * len(pursed), "dice", reason)
    if not theirs.dice or (theirs.space, theirs.dice) == (ours.space, ours.dice):
        return
    value, highest = value_of(theirs.dice), max(theirs.dice, key=pips)
    if "?" not in "".join(contrast.player.dice):
        lowest = min(contrast.player.dice, key=pips)
        is_same = (
            theirs.space == ours.space and theirs.proceeds == ours.proceeds and theirs.posts == ours.posts
        )
        is_same = is_same and theirs.named("pick") == ours.named("pick")
        if is_same and value > value_of(ours.dice):
            reason = fault(
                "fault-high-die", {"spent": [means.dice_part(view, theirs.dice)]}, dice=list(ours.dice)
            )
            yield Point(2.8, "dice", reason)
        elif theirs.space == "coins" and value - pips(lowest) >= 2:
            yield Point(
                1.0 + 0.3 * (value - pips(lowest)), "dice", fault("fault-high-die-on-coins", dice=[highest])
            )
        elif pips(highest) - value >= 2:
            reason = fault("fault-caps", n=value, dice=[highest])
            yield Point(0.6 + 0.35 * (pips(highest) - value), "dice", reason)
    if len(theirs.dice) > 2 and len(ours.dice) == 1:
        yield Point(2.2, "bazaar", fault("fault-three-dice", bag=theirs.proceeds))
    if theirs.proceeds and theirs.space not in ("travel", "contracts"):
        profit = worth(theirs.proceeds, view.round) - worth(theirs.paid("trade"), view.round)
        shortfall = (0.5 * DIE + 0.25 * value) * len(theirs.dice) * (
            0.7 if contrast.is_last_round else 1
        ) - profit
        delivers = set(theirs.named("complete")) - set(ours.named("complete"))
        is_top_of_row = value >= 5 and theirs.space in data.COMPONENTS["bazaar"]
        if shortfall > 0.4 and not (theirs.posts or delivers or is_top_of_row):
            parts = {"spent": [means.dice_part(view, theirs.dice)]}
            if price := theirs.paid("trade"):
                reason = fault("fault-poor-trade", parts, bag=price, other=theirs.proceeds)
            else:
                reason = fault("fault-poor-yield", parts, bag=theirs.proceeds)
            yield Point(min(0.7 + 0.7 * shortfall, 2.4), "cards" if theirs.card else "bazaar", reason)
