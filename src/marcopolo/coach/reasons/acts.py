"""What the worse turn does, as the clause with which a fault begins, and whether that is wrong in itself."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Part
from marcopolo.coach.reasons.accounts import pips, value_of
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.needs import lacks
from marcopolo.coach.reasons.sentences import dice_words, is_whole, part
from marcopolo.coach.reasons.worth import BLACK_DIE, GOODS, only, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS

GRAVE = 3.0  # an act of this weight is the mistake, whatever else the turn misses
FLAWED = 1.0  # from this weight on, an act is a fault even with nothing to follow it
_NEARLY = 2.1  # points' worth of what a nearly finished contract lacks


class Act(NamedTuple):
    weight: float
    kind: DecisionKind
    words: Part
    is_main: bool = True  # it tells where the turn's dice go


@lru_cache(maxsize=2)
def act_of(contrast: Contrast, *, is_main: bool = False) -> Act:
    """The most telling thing that it does, or with `is_main` the most telling use of its dice."""
    chapters = (_contracts, _journey, _stock, _dice, _plain)
    found = [act for chapter in chapters for act in chapter(contrast) if is_whole(act.words)]
    return max(found, key=lambda act: (act.is_main or not is_main or act.weight >= GRAVE, act.weight))


def spending(contrast: Contrast, lacking: Bag) -> Part | None:
    """What the worse turn pays of those items and the better one does not, if that is much of the lack."""
    ours, theirs = contrast.ours, contrast.theirs
    found: list[tuple[Bag, Part]] = []
    for name in contrast.only_theirs("complete"):
        spent = only(CONTRACTS[name]["cost"], *lacking)
        net = bags.less(spent, bags.total(gain.bag for gain in theirs.gains if gain.source.id == name))
        if name in contrast.in_sight:
            found.append((net, part("act-pays-contract", bag=spent, contracts=[name])))
    for whys, words in _payments(contrast):
        found.append((bags.less(only(theirs.paid(*whys), *lacking), ours.paid(*whys)), words))
    spent, words = max(found, key=lambda each: worth(each[0]))
    caused = only(lacking, *spent)
    return words if 2 * worth(spent) >= worth(caused) > 0.55 * worth(lacking) and is_whole(words) else None


def _payments(contrast: Contrast) -> Iterator[tuple[tuple[str, ...], Part]]:
    turn = contrast.theirs
    fee, way = {"coin": turn.fee}, turn.paid("fare", "toll", *["fee"] * (turn.space == "travel"))
    yield ("black_die",), part("act-buys", bag=turn.paid("black_die"))
    yield ("reroll",), part("act-rerolls", dice=turn.dice_of("reroll")[:1])
    yield ("adjust",), part("act-adjusts", bag=turn.paid("adjust"))
    yield (
        ("fare", "toll"),
        part("act-travels", bag=way, places=turn.posts) if turn.posts else part("act-no-post", bag=way),
    )
    if turn.card:
        place = contrast.city_of(turn.card)
        yield ("trade",), part("act-trades", bag=turn.paid("trade"), other=turn.proceeds, place=place)
    if turn.payee:
        yield ("fee",), part("act-pays-rival", bag=fee, rival=turn.payee)
    elif turn.fee:
        yield ("fee",), part("act-pays-fee", bag=fee)


def discarding(contrast: Contrast, name: str) -> Part:
    if lacking := lacks([name], bags.stock(contrast.player)):
        return part(
            "act-discards-near" if worth(lacking) <= _NEARLY else "act-discards",
            contracts=[name],
            bag=lacking,
        )
    return part("act-discards-ready", contracts=[name])


def _contracts(contrast: Contrast) -> Iterator[Act]:
    ours, theirs, worse = contrast.ours, contrast.theirs, contrast.worse
    had = bags.stock(contrast.player)
    for name in theirs.named("discard"):
        if name in contrast.player.contracts and name not in ours.named("discard"):
            is_near = worth(lacks([name], had)) <= _NEARLY
            is_missed = contrast.better.share("complete", name, by_next_round=True) >= 0.5
            weight = (GRAVE if is_near else 2.2) if is_missed else 1.2 + is_near
            yield Act(weight, "contracts", discarding(contrast, name), False)
    names = [name for name in contrast.only_theirs("pick") if name in theirs.hand]
    idle = [name for name in names if worse.share("complete", name) < 0.5]
    lacking = lacks(idle, bags.total([theirs.stock, theirs.paid("black_die", "reroll")]))
    if worth(lacking) > _NEARLY:
        words = part(
            "act-takes-late" if contrast.is_last_round else "act-takes-far",
            contracts=idle,
            bag=lacking,
            n=len(idle),
        )
        yield Act(min(0.4 * worth(lacking), 2.0) + 0.5 * contrast.is_last_round, "contracts", words)
    if not (contrast.view.black_dice or contrast.is_last_round):
        for name in contrast.only_theirs("complete"):
            if "black_die" in CONTRACTS[name]["reward"] and name in ours.hand:
                yield Act(GRAVE, "contracts", part("act-loses-die", contracts=[name]), False)


def _journey(contrast: Contrast) -> Iterator[Act]:
    ours, theirs = contrast.ours, contrast.theirs
    if theirs.posts:
        return
    is_shared = theirs.after.figures == ours.after.figures != contrast.player.figures
    if theirs.space == "travel" and theirs.named("step") and not is_shared:
        # Stopping short on the way to a post is no great fault.
        is_excused = not ours.posts and contrast.worse.mean(lambda turn: len(turn.posts)) > 0.5
        weight = 0.9 if ours.space == "travel" and not ours.posts else 2.0 if is_excused else GRAVE + 1
        yield Act(weight, "travel", part("act-no-post", bag=theirs.paid("fee", "fare", "toll")))
    if theirs.card and "move" in theirs.proceeds and not is_shared and (price := theirs.paid("trade")):
        yield Act(2.0, "travel", part("act-idle-steps", bag=price, n=theirs.proceeds["move"]))
    for name in theirs.named("complete"):
        is_used = any(by and by.id == name for _, by, _ in ours.arrivals)
        if "move" in CONTRACTS[name]["reward"] and (is_used or name in ours.hand) and theirs.is_closed:
            yield Act(2.4 + is_used, "travel", part("act-wastes-step", contracts=[name]))


def _stock(contrast: Contrast) -> Iterator[Act]:
    """Proceeds that the player has no use for."""
    turn, player = contrast.theirs, contrast.player
    had, kind = bags.stock(player), _kind(contrast)
    item = max(turn.proceeds, key=lambda each: worth(only(turn.proceeds, each)), default="vp")
    is_gain = turn.proceeds.get(item, 0) > contrast.ours.proceeds.get(item, 0)
    if (
        item not in ("coin", "camel", *GOODS)
        or not is_gain
        or turn.posts
        or turn.space in ("contracts", "khan")
    ):
        return
    if contrast.worse.mean(lambda each: each.paid().get(item, 0)) > had[item] or turn.paid("trade"):
        return
    idle = only(turn.proceeds, item)
    goods = only(idle, *GOODS)
    trades = [
        trade["pay"]
        for place in player.posts
        for card in contrast.cards.get(place, ())
        for trade in data.COMPONENTS["cards"][card].get("trades", ())
    ]
    wanted = lacks([*turn.hand, *turn.named("complete")][:3], had)
    if goods and not only(bags.total([wanted, *trades]), *goods):
        is_lost = contrast.is_last_round and not any(
            aftermath.sheet["beijing"] for aftermath in contrast.worse.aftermaths
        )
        yield Act(2.3, kind, part("act-goods-score-nothing" if is_lost else "act-goods-unneeded", bag=goods))
    elif "coin" in idle and contrast.is_last_round:
        rate = data.COMPONENTS["final_scoring"]["coins_per_vp"]
        yield Act(2.3, kind, part("act-late-coins", bag=only(idle, "coin"), n=rate))
    elif "coin" in idle and player.coin >= 12:
        yield Act(1.6, kind, part("act-hoards", bag=only(idle, "coin"), n=player.coin))
    elif item != "coin" and had[item] >= 7:
        yield Act(1.6, kind, part("act-hoards", bag=idle, n=had[item]))


def _dice(contrast: Contrast) -> Iterator[Act]:
    ours, theirs, player = contrast.ours, contrast.theirs, contrast.player
    pursed = list((Counter(theirs.dice_of("purse")) - Counter(ours.dice_of("purse"))).elements())
    if len(theirs.dice_of("purse")) > len(ours.dice_of("purse")):
        bag = {"coin": data.COMPONENTS["space_rewards"]["purse"]["coin"] * len(pursed)}
        yield Act(
            1.2 + 0.6 * len(pursed), "dice", part("act-purse", {"spent": dice_words(player, pursed)}, bag=bag)
        )
    if (dice := theirs.dice_of("reroll")) and not ours.dice_of("reroll"):
        if dice[0] in ours.dice:
            yield Act(1.5, "dice", part("act-rerolls-useful", dice=dice[:1]), not theirs.space)
        elif ours.buys_die and not theirs.buys_die:
            yield Act(
                1.4, "dice", part("act-rerolls-not-buys", dice=dice[:1], bag=BLACK_DIE), not theirs.space
            )
        elif pips(dice[0]) >= 4:
            yield Act(1.3, "dice", part("act-rerolls-high", dice=dice[:1]), not theirs.space)
    if not theirs.dice or theirs.dice == ours.dice or "?" in "".join(player.dice):
        return
    value, highest = value_of(theirs.dice), max(theirs.dice, key=pips)
    is_same = (theirs.space, theirs.proceeds, theirs.posts) == (ours.space, ours.proceeds, ours.posts)
    if is_same and theirs.named("pick") == ours.named("pick"):
        if sum(map(pips, theirs.dice)) > sum(map(pips, ours.dice)):
            spent = {"spent": dice_words(player, theirs.dice), "instead": dice_words(player, ours.dice)}
            yield Act(2.8, "dice", part("act-high-die", spent))
    elif theirs.space in ("coins", "khan") and value >= 5 and value - min(map(pips, player.dice)) >= 3:
        yield Act(1.3, "dice", part("act-flat-space", dice=[highest], bag=theirs.proceeds))
    elif pips(highest) - value >= 3 and theirs.proceeds:
        yield Act(1.1, "dice", part("act-caps", n=value, dice=[highest], bag=theirs.proceeds))


def _kind(contrast: Contrast) -> DecisionKind:
    return "cards" if contrast.theirs.card else "bazaar"


def _plain(contrast: Contrast) -> Iterator[Act]:
    turn, kind = contrast.theirs, _kind(contrast)
    yield Act(0.0, "dice", part("act-ends" if turn.is_closed else "act-goes-on"))
    yield Act(0.1, kind, part("act-takes", bag=turn.gained()))
    yield Act(
        0.2, "contracts", part("act-completes", contracts=contrast.only_theirs("complete")), not turn.space
    )
    for whys, words in _payments(contrast):
        if turn.paid(*whys) and whys != ("fee",):
            is_action = whys[0] in ("trade", "fare") and turn.space in ("travel", turn.card)
            is_new = turn.paid(*whys) != contrast.ours.paid(*whys)
            kinds: dict[str, DecisionKind] = {"fare": "travel", "trade": "cards"}
            weight = 0.8 if is_action else 0.3 + 0.3 * (is_new and _is_same_action(contrast))
            yield Act(weight, kinds.get(whys[0], "dice"), words, is_action or not turn.space)
    if not turn.dice or turn.space == "travel" or turn.paid("trade"):
        return
    spent, is_dear = dice_words(contrast.player, turn.dice), turn.fee - contrast.ours.fee >= 3
    if turn.fee >= 2 or (turn.fee and turn.after.coin < 7):
        fee = part("fee-to", bag={"coin": turn.fee}, rival=turn.payee) if turn.payee else None
        spent = [*spent, fee or part("fee", bag={"coin": turn.fee})]
    if turn.space == "contracts":
        words = part("act-picks", {"spent": spent}, contracts=turn.named("pick"))
        yield Act(0.5 + 1.2 * is_dear, "contracts", words)
    else:
        is_poor = (
            worth(turn.proceeds) - worth({"coin": turn.fee}) < 1.15 * len(turn.dice) and turn.space != "coins"
        )
        is_poor &= not contrast.only_theirs("complete")
        words = part("act-gets-little" if is_poor else "act-gets", {"spent": spent}, bag=turn.proceeds)
        yield Act(0.5 + 1.2 * is_dear + 0.7 * is_poor, kind, words)


def _is_same_action(contrast: Contrast) -> bool:
    return (contrast.ours.space, contrast.ours.dice) == (contrast.theirs.space, contrast.theirs.dice)
