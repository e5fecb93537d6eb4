"""The better turn as a plan: what it does now, and the key steps from there to an aim."""

from collections import Counter
from collections.abc import Iterator, Sequence

from marcopolo.answers.comparisons import Part
from marcopolo.coach.reasons import needs
from marcopolo.coach.reasons.accounts import Account, is_own_colour, pips
from marcopolo.coach.reasons.aims import Aim
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.sentences import dice_words, is_whole, part
from marcopolo.coach.reasons.worth import only, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Bag, Source
from marcopolo.story import bags

FREE_STEPS = ("do-step-to", "do-step-past-toll")

_MOST_NOW = 4
_MOST_FETCHED = 2
_PURSE, _COINS = (data.COMPONENTS["space_rewards"][space] for space in ("purse", "coins"))


def now(contrast: Contrast, later: Aim | None, keep: Part | None) -> list[Part]:
    """What the better turn does and the worse one does not, in its order."""
    ours, theirs = contrast.ours, contrast.theirs
    is_free = theirs.fee >= 3 and not ours.fee
    action = [
        (at, part("do-free", {"steps": [words]}) if is_free and words["phrase"] != "do-pick-far" else words)
        for at, words in _action(contrast, later)
    ]
    found = [*action, *_bonus_actions(contrast, later), *_free_steps(contrast.ours)]
    steps = [words for _, words in sorted(found, key=lambda each: each[0]) if is_whole(words)]
    if keep and not (is_free and keep["phrase"] == "do-keep"):
        last = len(steps) - bool(steps and is_roll(steps[-1]))
        steps.insert(last if keep["phrase"] == "do-keep-dice" else 0, keep)
    if steps[_MOST_NOW:]:
        steps = [each for each in steps if each["phrase"] not in ("do-purse", "do-adjust")]
    return steps or list(_kept(contrast))[:1]


def is_roll(step: Part) -> bool:
    return step["phrase"].split("-")[1] in ("buy", "reroll")


def is_deed(step: Part) -> bool:
    return step["phrase"].split("-")[1] in ("complete", "step", "travel", "pay", "free")


def _kept(contrast: Contrast) -> Iterator[Part]:
    ours, theirs = contrast.ours, contrast.theirs
    if ours.buys_die and not ours.space:
        yield part("do-buy-die-first")
    if held := [name for name in ours.hand if name not in theirs.hand]:
        is_done = held[0] in theirs.named("complete")
        yield part("do-hold-back" if is_done else "do-keep-contract", contracts=held[:1])
    if more := bags.less(ours.gained(), theirs.gained()):
        yield part("do-take", bag=more)
    if kept := bags.less(theirs.paid(), ours.paid()):
        yield part("do-keep", bag=kept)
    if len(ours.after.dice) > len(theirs.after.dice):
        yield part(
            "do-keep-dice", {"spent": [part("some-dice", n=len(ours.after.dice) - len(theirs.after.dice))]}
        )


def _action(contrast: Contrast, later: Aim | None) -> Iterator[tuple[int, Part]]:
    ours, theirs = contrast.ours, contrast.theirs
    at = next((at for at, move in enumerate(ours.moves) if move.dice and move.dice == ours.dice), 0)
    at = next((at for at, move in enumerate(ours.moves) if move.kind == "travel"), at)
    is_same = (ours.space, ours.proceeds) == (theirs.space, theirs.proceeds)
    is_same &= ours.named("pick") == theirs.named("pick") and ours.named("step") == theirs.named("step")
    paid = [each.place for each in ours.arrivals if not each.by]
    if is_same:
        if ours.dice != theirs.dice and ours.dice:
            yield at, part("do-same-with", {"spent": dice_words(contrast.player, ours.dice)})
    elif (
        paid
        and theirs.space == "travel"
        and worth(way := ours.paid("fare", "toll")) < worth(theirs.paid("fare", "toll"))
    ):
        yield at, part("do-pay-less", places=paid, bag=way)
    elif paid:
        yield at, part("do-travel-now", places=paid)
    elif ours.space == "travel":
        yield at, part("do-advance", n=needs.paid_steps(ours))
    elif picks := ours.named("pick"):
        # A place at the far end of the row also pays a little, which can be the point of it.
        is_needed = later and only(
            bags.less(needs.cost_of(later), bags.stock(contrast.player)), *ours.proceeds
        )
        yield (
            at,
            part("do-pick-far", contracts=picks, bag=ours.proceeds)
            if is_needed
            else part("do-pick", contracts=picks),
        )
    elif ours.card and (price := ours.paid("trade")):
        yield at, part("do-trade", place=contrast.city_of(ours.card), bag=price, other=ours.proceeds)
    elif ours.space:
        is_goods = ours.space in (
            "pepper",
            "silk",
        )  # the odd coin or camel beside them is no part of the idea
        yield (
            at,
            at_space(contrast, ours.space, only(ours.proceeds, ours.space) if is_goods else ours.proceeds),
        )
    elif more := bags.less(ours.gained(), theirs.gained()):
        yield from [(at, part("do-take", bag=more))] * (
            not ours.named("complete") and not ours.dice_of("purse")
        )


def _bonus_actions(contrast: Contrast, later: Aim | None) -> Iterator[tuple[int, Part]]:
    ours, theirs = contrast.ours, contrast.theirs
    first = {move.kind: at for at, move in reversed(list(enumerate(ours.moves)))}
    carriers = {each.by.id for each in ours.arrivals if each.by and each.place not in theirs.posts}
    if done := [
        name for name in ours.named("complete") if name in (*contrast.only_ours("complete"), *carriers)
    ]:
        at = max(
            at for at, move in enumerate(ours.moves) if move.kind == "complete" and move.names[0] in done
        )
        at = min([at, *(each.at - 1 for each in ours.arrivals if each.by and each.by.id in done)])
        is_new = sorted(done) == sorted(ours.named("pick")) and contrast.only_ours("pick")
        yield at, part("do-complete-new", n=len(done)) if is_new else part("do-complete", contracts=done)
    if len(pursed := ours.dice_of("purse")) > len(theirs.dice_of("purse")):
        yield first["purse"], part("do-purse", n=len(pursed), bag=ours.gained("purse"))
    if (dice := ours.dice_of("adjust")) and dice != theirs.dice_of("adjust"):
        yield first["adjust"], part("do-adjust", dice=dice[:1], bag=ours.paid("adjust"))
    actions = needs.actions_for(contrast, later, contrast.better) if later else []
    missed = needs.unplayable(contrast, ours, [die for die in ours.after.dice if die != "b?"], actions)
    is_aside = first.get("buy_black") == 0 and ours.space and not any(die[0] == "b" for die in ours.dice)
    if ours.buys_die and (missed or not (theirs.buys_die or is_aside)):
        is_for_aim = later and not later.is_next_round
        yield (
            first["buy_black"],
            part("do-buy-die") if is_for_aim and not missed else _black_die(contrast, missed),
        )
    if dice := ours.dice_of("reroll"):
        if missed and missed.least > pips(dice[0]):
            yield first["reroll"], part("do-reroll-for", dice=dice, n=missed.least)
        elif (space := use_of_reroll(contrast)) == "khan":
            yield first["reroll"], part("do-reroll-khan", dice=dice)
        elif space:
            yield (
                first["reroll"],
                part("do-reroll-at", {"where": needs.space_words(contrast, space)}, dice=dice),
            )
        else:
            yield first["reroll"], part("do-reroll", dice=dice)


def use_of_reroll(contrast: Contrast) -> str | None:
    """The space where the rerolled die mostly goes, if its old value would have done less there."""
    old = pips(contrast.ours.dice_of("reroll")[-1])
    uses: Counter[str] = Counter()
    for line in contrast.better.this_round:
        known = Counter(contrast.ours.after.dice)
        for turn in line[1:]:
            if turn.space and any(
                die[0] != "b" or "b?" in contrast.better.dice for die in Counter(turn.dice) - known
            ):
                uses[turn.space] += (
                    bool(turn.proceeds) and needs.least_die(contrast, turn, turn.proceeds) > old
                )
                break
            known -= Counter([*turn.dice, *turn.dice_of("purse")])
    return next(
        (space for space, count in uses.most_common(1) if 3 * count >= len(contrast.better.aftermaths)), None
    )


def _black_die(contrast: Contrast, missed: needs.Action | None) -> Part:
    """With what it makes possible that the dice in hand do not."""
    ours = contrast.ours
    if missed and contrast.has_colour_on(ours, missed.space) and any(map(is_own_colour, ours.after.dice)):
        return part("do-buy-die-again")
    if missed and missed.dice > 1:
        fit = sum(pips(die) >= missed.least for die in ours.after.dice if die != "b?")
        if fit < missed.dice and missed.least > 1:
            return part("do-buy-die-for", n=missed.least)
        return part("do-buy-die-for-set")
    if not missed and (space := extra_space(contrast)):
        return part("do-buy-die-at", {"where": needs.space_words(contrast, space)})
    return part("do-buy-die")


def extra_space(contrast: Contrast, *but: str) -> str | None:
    """The one that the rest of the round has most room for only after the better turn."""
    counts: Counter[str] = Counter()
    for sign, side in ((1, contrast.better), (-1, contrast.worse)):
        for turn in (turn for line in side.this_round for turn in line if turn.space):
            counts[turn.space or ""] += sign
    later = {turn.space for line in contrast.better.this_round for turn in line[1:]}
    later -= {*but, "coins", contrast.ours.space}
    often = [
        space for space in counts if space in later and 3 * counts[space] >= len(contrast.better.aftermaths)
    ]
    return max(often, key=lambda space: counts[space] * (0.6 if space == "camel" else 1), default=None)


def _free_steps(turn: Account) -> Iterator[tuple[int, Part]]:
    if free := [each for each in turn.arrivals if each.by]:
        yield free[0].at, _step_to(turn, [each.place for each in free])


def _step_to(turn: Account, places: list[str]) -> Part:
    steps = max(sum(gain.bag.get("move", 0) for gain in turn.gains), 1)
    if turn.space != "travel" and worth(tolls := turn.paid("toll")) >= 1.5:
        return part("do-step-past-toll", places=places, n=steps, bag=tolls)
    return part("do-step-to", places=places, n=steps)


def _fetch(contrast: Contrast, source: Source, bag: Bag) -> Part:
    match source.kind:
        case "space" if source.id in data.COMPONENTS["bazaar"]:
            return part("do-bazaar", bag=bag)
        case "space" if source.id == "khan":
            return part("do-khan", bag=bag)
        case "card":
            return part("do-card", bag=bag, place=contrast.city_of(source.id))
        case "contract" if source.id in contrast.in_sight:
            return part("do-complete-for", bag=bag, contracts=[source.id])
        case "town":
            return part("do-collect", bag=bag, place=source.id)
        case "purse":
            dice = -(-bag["coin"] // _PURSE["coin"])
            return part("do-purse", n=dice, bag=bags.total([_PURSE] * dice))
        case "space" if source.id == "coins":
            return part("do-coins", bag=bags.total([_COINS] * -(-bag["coin"] // _COINS["coin"])))
    return part("do-find", bag=bag)


def towards(contrast: Contrast, aim: Aim) -> list[Part]:
    """The later steps that an aim cannot do without, and then the aim itself."""
    ours, turns, by = contrast.ours, aim.line[1:], needs.carrier(aim)
    wanted = [*aim.names, *([by.id] if by else [])]
    picks = [name for turn in turns for name in turn.named("pick") if name in wanted]
    missed = needs.unplayable(
        contrast, ours, contrast.better.dice, needs.actions_for(contrast, aim, contrast.better)
    )
    die = []
    if any(turn.buys_die for turn in turns) and not aim.is_next_round and (missed or not ours.buys_die):
        die = [
            part("do-buy-another")
            if ours.buys_die
            else _black_die(contrast, missed)
            if missed
            else part("do-buy-die")
        ]
    pick = [part("do-pick", contracts=picks)] if picks else []
    return [*die, *_fetched(contrast, aim), *pick, *_deed(contrast, aim, picks)]


def _fetched(contrast: Contrast, aim: Aim) -> list[Part]:
    """Where the stock that is still missing comes from. What is too scattered to list is only summed up."""
    held = bags.total([contrast.ours.stock, needs.income_before(contrast.better, aim)])
    lacking = bags.less(needs.cost_of(aim), held)
    found = needs.supplies(aim, aim.line[1:], lacking)
    places: dict[Source, list[Bag]] = {}
    for turn, source, lack in found:
        is_bazaar = source.id in data.COMPONENTS["bazaar"]
        bag = turn.proceeds if is_bazaar and source.id not in lack else lack

        places.setdefault(Source("space", "camel") if is_bazaar else source, []).append(bag)
    named = [(bags.total(each), _fetch_all(contrast, source, each)) for source, each in places.items()]
    named = [(bag, words) for bag, words in named if words["phrase"] != "do-find"]
    if len(named) + (worth(bags.less(lacking, bags.total(bag for bag, _ in named))) > 0.5) > _MOST_FETCHED:
        named = [max(named, key=lambda each: worth(each[0]))]
    rest = bags.less(lacking, bags.total(bag for bag, _ in named))
    return [*(words for _, words in named), *[part("do-find", bag=rest)] * (worth(rest) > 0.5)]


def _fetch_all(contrast: Contrast, source: Source, visits: list[Bag]) -> Part:
    words = _fetch(contrast, source, bags.total(visits))
    if visits[1:] and source.id in ("khan", "coins"):
        return part("do-in-visits", {"steps": [words]}, n=len(visits))
    return words


def _deed(contrast: Contrast, aim: Aim, picks: Sequence[str]) -> Iterator[Part]:
    turn, by = aim.turn, needs.carrier(aim)
    if aim.kind == "complete":
        is_new = list(picks) == aim.names
        yield part("do-complete-new", n=len(picks)) if is_new else part("do-complete", contracts=aim.names)
        if reached := [each.place for each in turn.arrivals if each.by and each.by.id in aim.names]:
            yield _step_to(turn, reached)
    elif aim.kind == "space":
        place = contrast.city_of(aim.name)
        if place not in contrast.ours.after.posts:
            yield part("do-travel", places=[place])
        price = turn.paid("trade")
        yield part("do-sell", place=place, bag=price) if price else part("do-use-card", place=place)
    elif by:
        if paid := [leg for leg in needs.legs(aim) if leg.space == "travel"]:
            stops = [each.place for each in paid[0].arrivals if not each.by]
            yield (
                part("do-travel", places=stops) if stops else part("do-advance", n=needs.paid_steps(paid[0]))
            )
        if by.kind == "contract":
            yield part("do-complete", contracts=[by.id])
        elif by.kind == "card" and (price := turn.paid("trade")):
            yield part("do-trade", place=contrast.city_of(by.id), bag=price, other=turn.proceeds)
        elif by.kind == "space":
            yield part("do-gold-step")
        yield _step_to(turn, aim.names)
    else:
        stops = [place for leg in needs.legs(aim)[:-1] for place in leg.posts]
        is_again = contrast.has_colour_on(contrast.ours, "travel") and not aim.is_next_round
        places = [each.place for each in turn.arrivals if each.at <= aim.at and not each.by]
        way = part("do-travel-again" if is_again else "do-pay-way", places=places, bag=needs.cost_of(aim))
        yield part("do-pay-way-by", place=stops[-1], places=places, bag=way["bag"]) if stops else way


def at_space(contrast: Contrast, space: str, bag: Bag) -> Part:
    return _fetch(contrast, Source("card" if space[1:].isdigit() else "space", space), bag)
