"""Ideas that end in no one post, contract or card: stock for later, spare dice, the final score, blocking."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from marcopolo.answers.comparisons import Sentence
from marcopolo.coach.reasons import acts, prizes, steps
from marcopolo.coach.reasons.accounts import is_own_colour, pips
from marcopolo.coach.reasons.dice import more_dice
from marcopolo.coach.reasons.futures import MOST, Contrast, DeedKind, Side, deeds
from marcopolo.coach.reasons.links import rate_of
from marcopolo.coach.reasons.sentences import Flaw, Parts, Story, dice_words, fault, idea, part
from marcopolo.coach.reasons.ways import FARES, can_pay_for, way_to
from marcopolo.coach.reasons.worth import BLACK_DIE, GOODS, cost_of, only, worth
from marcopolo.rules import data
from marcopolo.rules.powers import powers_of
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import bags, components

_SCORING = data.COMPONENTS["final_scoring"]
_FAR_OFF = 2  # times what a turn gains: a greater lack is not what that turn is about


def stories(contrast: Contrast) -> Iterator[Story]:
    for chapter in (
        _stock,
        _held_back,
        _final_score,
        _reroll,
        _kept_die,
        _kept_colour,
        _khan,
        _blocking,
        _starting,
    ):
        yield from chapter(contrast)


def _stock(contrast: Contrast) -> Iterator[Story]:
    """The better turn's gain, told by what most samples spend it on."""
    ours, theirs, lines = contrast.ours, contrast.theirs, contrast.better.both_rounds
    more = only(bags.less(ours.stock, theirs.stock), *steps.gain_of(contrast))
    item = max(only(more, "coin", "camel", *GOODS), key=lambda each: worth(only(more, each)), default=None)
    if not item or ours.space in ("contracts", "travel"):
        return
    held, plan, hitch = theirs.stock[item], {"steps": steps.gist(steps.plan(contrast), None)}, None
    if item in ("camel", "coin") and (place := _unpaid_place(contrast, item)):
        need = [part("for-tolls" if item == "camel" else "for-fare", place=place)]
        short = {item: way_to(theirs.after, place).cost[item] - held}
        words = fault("fault-lacks", {"act": [acts.act_of(contrast)], "target": need}, bag=short)
        journey = [part("for-journey", place=place)]
        won = prizes.best(prizes.of_later_posts(contrast, [place], min(contrast.view.round + 1, ROUNDS)), 1)
        targets = ([part("for-prize", {"target": journey, "won": won})], journey)
        wordings = [idea("idea-towards", {**plan, "target": each}) for each in targets]
        is_over = theirs.space or theirs.is_closed
        is_near = short[item] <= _FAR_OFF * more[item]
        yield Story(0.45, "travel", Flaw(0.7, words, "travel") if is_over and is_near else None, wordings)
    spent = [sum(turn.paid().get(item, 0) for turn in line[1:]) for line in lines]
    is_needed = sum(each > held for each in spent) >= MOST * len(lines)
    if is_needed and theirs.space and item not in theirs.gained():
        hitch = Flaw(0.35, acts.needs_more(contrast, item), "bazaar")
    if is_needed and theirs.space and held <= (6 if item == "coin" else 2):
        words = fault("fault-runs-low", {"act": [acts.act_of(contrast)]}, bag={item: held})
        if not held:
            words = fault("fault-runs-out", words["parts"], space="coins" if item == "coin" else item)
        hitch = Flaw(0.5, words, "bazaar")
    brief = {"steps": steps.briefly(plan["steps"])}
    wordings = [said for each in (plan, brief) for said in islice(_uses(contrast, item, each), 1)]
    yield Story(0.05 + 0.1 * is_needed + 0.15 * bool(hitch), "bazaar", hitch, wordings)


def _uses(contrast: Contrast, item: str, plan: Parts) -> Iterator[Sentence]:
    """What it is good for on this board, if most samples use it so and the worse turn has too little."""
    better, hand, held = contrast.better, contrast.ours.hand, contrast.theirs.stock[item]

    def is_paid(why: str) -> bool:
        return fmean(any(item in turn.paid(why) for turn in line[1:]) for line in better.both_rounds) >= MOST

    for card in filter(contrast.can_use, better.usual("space", by_next_round=True)):
        turns = [turn for line in better.both_rounds for turn in line[1:] if turn.card == card]
        fed = [turn for turn in turns if turn.paid("trade").get(item, 0) >= 3]
        rate = rate_of(card, fed) if 2 * len(fed) >= len(better.both_rounds) else None
        if rate and not bags.less(rate[0], contrast.ours.stock):
            trade = part("do-trade-at", place=contrast.city_of(card), bag=rate[0], other=rate[1])
            yield idea("idea-helps", {**plan, "goal": [trade]})
    owed = cost_of(hand).get(item, 0)
    if is_paid("contract") and (wanting := [name for name in hand if cost_of([name]).get(item, 0) > held]):
        yield idea("idea-towards", {**plan, "target": [part("for-contract", contracts=wanting)]})
    if item in GOODS and is_paid("contract") and not hand and better.dice:
        asking = [name for name in contrast.view.offer if name and item in cost_of([name])]
        yield from [idea("idea-row-asks", plan, n=len(asking), space=item)] * bool(asking[1:])
    if item != "camel":
        return
    if more_dice(contrast) >= 0.5 or (better.mean(lambda turn: turn.buys_die) >= MOST and held < 3):
        yield idea("idea-camels-buy-dice", plan, bag=BLACK_DIE)
    for place in better.usual("post", by_next_round=True):
        way = way_to(contrast.ours.after, place)
        if "camel" in way.tolls and way.tolls[item] + owed > held and better.walks(way.places) >= MOST:
            yield idea("idea-camels-for-tolls", plan, place=place, bag=only(way.tolls, item))
    if is_paid("contract") and held < 3:
        yield idea("idea-camels-for-contracts", plan)


def _unpaid_place(contrast: Contrast, item: str) -> str | None:
    """The nearest on the road of most samples for which the worse turn leaves too few camels, or coins."""
    after, view = contrast.theirs.after, contrast.view
    ways = {place: way_to(after, place) for place in (*view.incomes, *view.cards, "beijing")}
    unpaid = [
        place
        for place, way in ways.items()
        if way.cost.get(item, 0) > getattr(after, item)
        and way == way_to(contrast.ours.after, place)
        and way.steps <= (3 if item == "camel" else len(FARES))
        and (item == "camel" or place in contrast.better.usual("post", by_next_round=True))
        and contrast.better.walks(way.places) >= MOST
        and not can_pay_for(after, place)
    ]
    return min(unpaid, key=lambda place: ways[place].steps, default=None)


def _held_back(contrast: Contrast) -> Iterator[Story]:
    """A contract whose free step or black die would be lost if it were completed now."""
    ours, theirs = contrast.ours, contrast.theirs
    for name in (each for each in contrast.only_theirs("complete") if each in ours.hand):
        reward = components.CONTRACTS[name]["reward"]
        has_action = ours.waits or (ours.space and not contrast.is_same_action)
        action = steps.gist(steps.plan(contrast), None) if has_action else []
        lines = contrast.better.this_round
        turns = [turn for line in lines for turn in line if name in turn.named("complete")]
        is_put_to_use = 2 * sum(not turn.posts for turn in turns) < len(lines)
        plan = {"steps": [*action, part("do-keep-contract", contracts=[name])]}
        if "move" in reward and theirs.is_closed and not theirs.posts and is_put_to_use:
            hitch = Flaw(0.9, fault("fault-wastes-step", contracts=[name]), "travel")
            weight = 2.0 + worth(theirs.paid("toll"))
            yield Story(weight, "travel", hitch, [idea("idea-holds-step", plan)])
        elif "black_die" in reward and not (contrast.view.black_dice or contrast.is_last_round or turns):
            hitch = Flaw(1.0, fault("fault-loses-die", contracts=[name]), "contracts")
            yield Story(2.0, "contracts", hitch, [idea("idea-holds-die", plan)])


def _final_score(contrast: Contrast) -> Iterator[Story]:
    for key, items in (("goods", GOODS), ("coins", ("coin",))) if contrast.is_last_round else ():
        ours, theirs = (
            fmean(each.sheet[key] for each in side.aftermaths) for side in (contrast.better, contrast.worse)
        )
        is_gained = only(bags.less(contrast.ours.gained(), contrast.theirs.gained()), *items)
        can_score = key == "coins" or "beijing" in contrast.ours.after.posts
        if ours > theirs and is_gained and can_score and not contrast.only_theirs("complete"):
            phrase = "idea-goods-score" if key == "goods" else "idea-coins-score"
            told = idea(phrase, {"steps": steps.plan(contrast)}, n=_SCORING[f"{key}_per_vp"])
            yield Story(0.3 * (ours - theirs), "bazaar", None, [told])


def _reroll(contrast: Contrast) -> Iterator[Story]:
    ours, theirs = contrast.ours, contrast.theirs
    dice = ours.dice_of("reroll")[-1:]
    if not dice or dice == theirs.dice_of("reroll") or pips(dice[0]) > 2:
        return
    is_wasted = dice[0] in theirs.dice and theirs.space not in ("coins", "khan", "travel")
    if space := steps.use_of_reroll(contrast) or (theirs.space if is_wasted else None):
        told = idea(
            "idea-reroll", {"where": steps.space_words(contrast, space)}, dice=dice, m=6 - pips(dice[0])
        )
        hitch = Flaw(0.5, fault("fault-settles", {"act": [acts.act_of(contrast)]}), "dice")
        yield Story(0.3, "dice", hitch if is_wasted else None, [told])


def _kept_die(contrast: Contrast) -> Iterator[Story]:
    """A die that the better turn saves for a space where its value or its lack of colour counts."""
    ours, lines = contrast.ours, contrast.better.this_round
    spared = (Counter(ours.after.dice) & Counter(contrast.player.dice)) - Counter(contrast.theirs.after.dice)
    if not spared or not ours.dice or "?" in "".join(spared):
        return
    die = max(spared, key=pips)
    uses = Counter(turn.space for line in lines for turn in line[1:] if die in turn.dice)
    for space, count in uses.most_common(1):
        if (
            space
            and space != "coins"
            and count >= MOST * len(lines)
            and pips(die) > max(map(pips, ours.dice))
        ):
            parts = {"spent": dice_words(contrast.player, [die]), "where": steps.space_words(contrast, space)}
            told = idea("idea-now", {"steps": [*steps.plan(contrast), part("do-keep-dice-for", parts)]})
            yield Story(0.8 if ours.space == contrast.theirs.space else 0.1, "dice", None, [told])


def _kept_colour(contrast: Contrast) -> Iterator[Story]:
    """A white or black die that is saved for a space which the player's own dice cannot use again."""
    ours, theirs, lines = contrast.ours, contrast.theirs, contrast.better.this_round
    spared = [die for die in theirs.dice if not is_own_colour(die) and die in ours.after.dice]
    if not spared or not ours.dice or not all(map(is_own_colour, theirs.after.dice)):
        return
    uses = Counter(turn.space for line in lines for turn in line[1:] if spared[0] in turn.dice)
    for space, count in uses.most_common(1):
        if space and space != "coins" and contrast.is_closed(space) and count >= MOST * len(lines):
            parts = {
                "spent": dice_words(contrast.player, spared[:1]),
                "where": steps.space_words(contrast, space),
            }
            hitch = Flaw(0.9, fault("fault-spends-colourless", parts), "dice")
            plan = [*steps.gist(steps.briefly(steps.plan(contrast)), None), part("do-keep-dice-for", parts)]
            is_lost = contrast.worse.share("space", space) < 0.5
            yield Story(3.0 if is_lost else 0.3, "dice", hitch, [idea("idea-now", {"steps": plan})])


def _denied(contrast: Contrast, kind: DeedKind) -> Iterator[tuple[int, str]]:
    """What a rival mostly does after the worse turn, and not after the better one."""

    def done(side: Side) -> Counter[tuple[int, str]]:
        turns = (turn for aftermath in side.aftermaths for turn in aftermath.rivals)
        return Counter((turn.seat, name) for turn in turns for name in deeds(turn, kind))

    counts = done(contrast.worse) - done(contrast.better)
    return (deed for deed, count in counts.items() if count >= MOST * len(contrast.better.aftermaths))


def _khan(contrast: Contrast) -> Iterator[Story]:
    """The Khan takes no die below the last."""
    ours, theirs = contrast.ours, contrast.theirs
    if ours.space == theirs.space == "khan" and (high := pips(ours.dice[0])) > (low := pips(theirs.dice[0])):
        for rival in (seat for seat, space in _denied(contrast, "space") if space == "khan"):
            hitch = Flaw(0.9, fault("fault-low-at-khan", n=low, rival=rival), "dice")
            yield Story(1.5, "dice", hitch, [idea("idea-high-at-khan", n=high)])


def _blocking(contrast: Contrast) -> Iterator[Story]:
    rivals = len(contrast.rivals)
    if not contrast.theirs.space:
        return
    for rival, name in _denied(contrast, "complete"):
        if name in contrast.only_ours("pick"):
            reward = only(components.CONTRACTS[name]["reward"], "vp")
            words = fault(
                "fault-contract-race", {"act": [acts.act_of(contrast)]}, contracts=[name], rival=rival
            )
            told = idea("idea-denies-contract", contracts=[name], rival=rival, bag=reward)
            yield Story(0.2 * reward["vp"] / rivals, "contracts", Flaw(0.9, words, "contracts"), [told])
    if contrast.ours.space == "travel" != contrast.theirs.space and not contrast.spaces["travel"]:
        for rival, place in _denied(contrast, "post"):
            if not powers_of(contrast.view.players[rival - 1].character).pays_no_fees:
                told = idea("idea-fee-on-travel", {"steps": steps.plan(contrast)}, rival=rival, place=place)
                yield Story(1.6 / rivals, "travel", None, [told])


def _starting(contrast: Contrast) -> Iterator[Story]:
    is_last = all(len(player.dice) < 2 for player in contrast.rivals)
    is_new = (
        contrast.view.next_start_player != contrast.seat and contrast.worse.share("space", "travel") < 0.5
    )
    if contrast.ours.space == "travel" and is_last and is_new and not contrast.is_last_round:
        yield Story(0.7, "travel", None, [idea("idea-starts-next-round", {"steps": steps.plan(contrast)})])
