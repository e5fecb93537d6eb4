"""What is wrong with the worse turn whatever the better one is for: a waste, or a race that it loses."""

from collections import Counter
from collections.abc import Iterator

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Sentence
from marcopolo.coach.reasons import acts
from marcopolo.coach.reasons.accounts import is_own_colour, pips, value_of
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.sentences import Flaw, dice_words, fault, part
from marcopolo.coach.reasons.steps import space_words
from marcopolo.coach.reasons.worth import BLACK_DIE, GOODS, cost_of, only, worth
from marcopolo.rules import data
from marcopolo.rules.powers import powers_of
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS

_NEARLY = 2.1  # points' worth of what a nearly finished contract lacks
_KHAN_SLOTS = 4
_SPARE_CAMELS, _FEW_COINS = 7, 2
_PURSE = data.COMPONENTS["space_rewards"]["purse"]


def flaws_of(contrast: Contrast) -> Iterator[Flaw]:
    for chapter in (_contracts, _journey, _stock, _poorer_source, _fee, _dice, _rolls, _race):
        yield from chapter(contrast)


def _contracts(contrast: Contrast) -> Iterator[Flaw]:
    ours, theirs = contrast.ours, contrast.theirs
    for name in theirs.named("discard"):
        if name in contrast.player.contracts and name not in ours.named("discard"):
            words, is_missed = discarding(contrast, name), contrast.better.share("complete", name) >= 0.5
            if words["phrase"] != "fault-discards":
                yield Flaw(1.0 if is_missed else 0.6, words, "contracts")
    names = [name for name in contrast.only_theirs("pick") if name in theirs.hand]
    goods = sum(only(bags.less(cost_of(names), theirs.stock), *GOODS).values())
    if goods >= 3 and names == theirs.named("pick") and not contrast.only_theirs("complete"):
        words = fault("fault-far", {"act": [acts.act_of(contrast)]}, n=len(names), m=goods)
        is_idle = all(contrast.worse.share("complete", name) < 0.5 for name in names)
        yield Flaw(0.45 + 0.15 * is_idle + 0.15 * (theirs.fee >= ours.fee + 2), words, "contracts")
    if not (contrast.view.black_dice or contrast.is_last_round):
        for name in contrast.only_theirs("complete"):
            if "black_die" in CONTRACTS[name]["reward"] and name in ours.hand:
                yield Flaw(1.0, fault("fault-loses-die", contracts=[name]), "contracts")


def discarding(contrast: Contrast, name: str) -> Sentence:
    """With what the contract lacks, if that is little."""
    if not (lacking := bags.less(cost_of([name]), bags.stock(contrast.player))):
        return fault("fault-discards-ready", contracts=[name])
    if worth(lacking) <= _NEARLY:
        return fault("fault-discards-near", contracts=[name], bag=lacking)
    return fault("fault-discards", contracts=[name])


def _journey(contrast: Contrast) -> Iterator[Flaw]:
    ours, theirs = contrast.ours, contrast.theirs
    if theirs.posts or theirs.after.figures == ours.after.figures != contrast.player.figures:
        return
    if theirs.space == "travel" and theirs.named("step") and (ours.posts or ours.space != "travel"):
        # Stopping short on the way to a post is no great fault.
        is_excused = not ours.posts and contrast.worse.mean(lambda turn: len(turn.posts)) > 0.5
        act = part("act-no-post", bag=theirs.paid("fee", "fare", "toll"))
        yield Flaw(0.6 if is_excused else 1.1, fault("fault-alone", {"act": [act]}), "travel")
    for name in theirs.named("complete"):
        is_used = any(by and by.id == name for _, by, _ in ours.arrivals)
        if "move" in CONTRACTS[name]["reward"] and (is_used or name in ours.hand) and theirs.is_closed:
            yield Flaw(1.0 if is_used else 0.7, fault("fault-wastes-step", contracts=[name]), "travel")


def _stock(contrast: Contrast) -> Iterator[Flaw]:
    """Proceeds that the player has no use for."""
    turn, had = contrast.theirs, bags.stock(contrast.player)
    kind: DecisionKind = "cards" if turn.card else "bazaar"
    item = max(turn.proceeds, key=lambda each: worth(only(turn.proceeds, each)), default="vp")
    if (
        item not in ("coin", "camel", *GOODS)
        or turn.proceeds[item] <= contrast.ours.proceeds.get(item, 0)
        or turn.posts
        or contrast.only_theirs("complete")
        or turn.space in ("contracts", "khan")
        or turn.paid("trade")
        or contrast.worse.mean(lambda each: each.paid().get(item, 0)) > had[item]
    ):
        return
    idle = only(turn.proceeds, item)
    if item in GOODS and cost_of([*turn.hand, *turn.named("complete")]).get(item, 0) <= had[item]:
        yield Flaw(0.7, fault("fault-goods-unneeded", bag=idle, n=len(turn.hand)), kind)
    elif item == "coin" and contrast.is_last_round:
        rate = data.COMPONENTS["final_scoring"]["coins_per_vp"]
        yield Flaw(0.7, fault("fault-late-coins", bag=idle, n=rate), kind)
    elif item == "camel" and contrast.is_last_round:
        yield Flaw(0.7, fault("fault-late-camels", bag=idle), kind)
    elif had[item] >= (12 if item == "coin" else 7):
        yield Flaw(0.55, fault("fault-hoards", bag=idle, n=had[item]), kind)


def _poorer_source(contrast: Contrast) -> Iterator[Flaw]:
    """Another space gives more of the very same thing, and asks no more."""
    ours, theirs = contrast.ours, contrast.theirs
    is_cheap = ours.fee <= theirs.fee and len(ours.dice) <= len(theirs.dice)
    is_cheap &= not bags.less(ours.paid("trade"), ours.wares)
    is_more = theirs.wares and not bags.less(theirs.wares, ours.wares) and theirs.wares != ours.wares
    if ours.space and ours.space != theirs.space and is_cheap and is_more:
        parts = {"act": [acts.act_of(contrast)], "where": space_words(contrast, ours.space)}
        yield Flaw(0.8, fault("fault-poorer", parts, bag=ours.wares), "cards" if ours.card else "bazaar")


def _fee(contrast: Contrast) -> Iterator[Flaw]:
    ours, theirs = contrast.ours, contrast.theirs
    fee = theirs.paid("fee")
    if theirs.space == "coins" and theirs.gained("space").get("coin", 0) - theirs.fee <= _PURSE["coin"]:
        yield Flaw(
            0.92, fault("fault-fee-for-coins", bag=fee, other=theirs.proceeds, n=_PURSE["coin"]), "bazaar"
        )
    elif theirs.fee >= ours.fee + 2 or (theirs.fee == contrast.player.coin > ours.fee):
        is_drained = theirs.after.coin == contrast.player.coin - theirs.fee <= _FEW_COINS < ours.after.coin
        if is_drained and not contrast.is_last_round:
            parts = {"where": space_words(contrast, theirs.space or "")}
            yield Flaw(0.82, fault("fault-last-coins", parts, bag=fee, n=theirs.after.coin), "bazaar")
        if theirs.space == ours.space:
            yield Flaw(0.8, fault("fault-high-fee", bag=fee, n=ours.fee), "dice")
        elif ours.space and not ours.fee and not acts.can_wait(contrast):
            parts = {
                "paid": space_words(contrast, theirs.space or ""),
                "where": space_words(contrast, ours.space),
            }
            yield Flaw(0.35 + 0.07 * theirs.fee, fault("fault-fee-not-free", parts, bag=fee), "bazaar")


def _dice(contrast: Contrast) -> Iterator[Flaw]:
    ours, theirs, player = contrast.ours, contrast.theirs, contrast.player
    pursed = list((Counter(theirs.dice_of("purse")) - Counter(ours.dice_of("purse"))).elements())
    if len(theirs.dice_of("purse")) > len(ours.dice_of("purse")) and theirs.space != "travel":
        bag = bags.total([_PURSE] * len(pursed))
        words = fault("fault-purse", {"spent": dice_words(player, pursed)}, bag=bag)
        yield Flaw(min(0.4 + 0.15 * len(pursed), 0.9), words, "dice")
        if ours.space == "coins" and not (ours.fee or theirs.space):
            yield Flaw(1.0, fault("fault-purse-not-coins", bag=_PURSE, other=ours.proceeds), "dice")
    if len(theirs.dice) >= len(ours.dice) + 2 and ours.dice and contrast.worse.dice:
        words = fault("fault-many-dice", {"act": [acts.act_of(contrast)]}, n=len(contrast.worse.dice))
        yield Flaw(0.38, words, "dice")
    if len(theirs.dice) == 3 and len(ours.dice) <= 1 and contrast.more_actions >= 1.5:
        yield Flaw(0.75, fault("fault-three-dice", bag=only(theirs.wares, "gold")), "dice")
    if not theirs.dice or theirs.dice == ours.dice or "?" in "".join(player.dice):
        return
    value, highest = value_of(theirs.dice), max(theirs.dice, key=pips)
    if contrast.is_same_action:
        if sum(map(pips, theirs.dice)) > sum(map(pips, ours.dice)):
            spent = {"spent": dice_words(player, theirs.dice), "instead": dice_words(player, ours.dice)}
            yield Flaw(0.85, fault("fault-high-die", spent), "dice")
    elif theirs.space == "coins" and value >= 5:
        yield Flaw(0.45, fault("fault-flat-space", dice=[highest], bag=theirs.proceeds), "dice")
    elif pips(highest) - value >= 3 and theirs.proceeds:
        yield Flaw(0.42, fault("fault-caps", n=value, dice=[highest], bag=theirs.proceeds), "dice")


def _rolls(contrast: Contrast) -> Iterator[Flaw]:
    ours, theirs = contrast.ours, contrast.theirs
    if (dice := theirs.dice_of("reroll")[:1]) and not ours.dice_of("reroll"):
        if dice[0] in ours.dice_of("purse"):
            yield Flaw(0.6, fault("fault-rerolls-for-purse", dice=dice, bag=_PURSE), "dice")
        elif dice[0] in ours.dice:
            yield Flaw(0.6, fault("fault-rerolls-useful", dice=dice), "dice")
        elif ours.buys_die and not theirs.buys_die:
            yield Flaw(0.5, fault("fault-rerolls-not-buys", dice=dice, bag=BLACK_DIE), "dice")
        elif pips(dice[0]) >= 4:
            yield Flaw(0.5, fault("fault-rerolls-high", dice=dice), "dice")
    low = [die for die in ours.dice_of("reroll") if pips(die) <= 3 and die in theirs.after.dice]
    if low and theirs.space and not theirs.rolls and theirs.after.camel >= _SPARE_CAMELS:
        words = fault("fault-spares-camels", {"act": [acts.act_of(contrast)]}, n=theirs.after.camel)
        yield Flaw(0.35, words, "dice")
    if theirs.waits and not theirs.space and ours.space and theirs.paid("reroll", "black_die"):
        yield Flaw(
            0.55 if ours.posts or ours.named("complete") else 0.3,
            fault("fault-needless-roll", {"act": [acts.act_of(contrast)]}),
            "dice",
        )


def _race(contrast: Contrast) -> Iterator[Flaw]:
    """The better turn's space is open now, and in most samples of the worse one a rival gets there first."""
    ours, worse, space = contrast.ours, contrast.worse, contrast.ours.space
    if not space and acts.can_wait(contrast):
        yield Flaw(0.3, fault("fault-alone", {"act": [acts.unhurried(contrast)]}), "dice")
    # With no die left there is no race to lose.
    if not space or not contrast.theirs.space or space == contrast.theirs.space or not worse.dice:
        return
    if contrast.is_closed(space) and all(map(is_own_colour, worse.dice)):
        if spent := [die for die in contrast.theirs.dice if not is_own_colour(die)]:
            parts = {"spent": dice_words(contrast.player, spent), "where": space_words(contrast, space)}
            yield Flaw(0.8, fault("fault-spends-colourless", parts), "dice")
        return
    parts = {"act": [acts.unhurried(contrast)], "where": space_words(contrast, space)}
    rival, bonus = worse.rival_who("space", space), 0.15 * acts.can_wait(contrast)
    is_lost, taken = worse.share("space", space) < 0.5, len(contrast.spaces.get(space, ()))
    if rival and ours.card:
        yield Flaw(0.95 if is_lost else 0.8 + bonus, fault("fault-card-race", parts, rival=rival), "cards")
    elif rival and space == "khan":
        if _may_shut_khan(contrast, taken):
            phrase = "fault-last-khan" if taken == _KHAN_SLOTS - 1 else "fault-khan-race"
            yield Flaw(0.95 if is_lost else 0.3 + bonus, fault(phrase, parts, rival=rival), "bazaar")
    elif race := fee_race(contrast):
        yield race
    elif space == "travel" and _is_free(contrast, space) and any(each.dice[1:] for each in contrast.rivals):
        yield Flaw(0.3 + bonus, fault("fault-free-travel", parts), "travel")
    elif ours.fee and worse.dice[len(ours.dice) - 1 :] and (more := value_of(worse.dice) - ours.fee) > 0:
        if "?" not in "".join(worse.dice) and not is_lost:
            yield Flaw(min(0.55 + 0.1 * more, 0.8), fault("fault-dear-dice", parts), "dice")
    elif bonus:
        yield Flaw(0.3, fault("fault-alone", parts), "bazaar")


def fee_race(contrast: Contrast) -> Flaw | None:
    """After the worse turn a rival mostly takes the better one's space, which then costs a fee."""
    ours, worse, space = contrast.ours, contrast.worse, contrast.ours.space
    if not space or ours.card or space == "khan" or contrast.theirs.space in (None, space) or not worse.dice:
        return None
    rival = worse.rival_who("space", space)
    if not rival or not _is_free(contrast, space) or (ours.posts and space != "travel"):
        return None
    is_lost = worse.share("space", space) < 0.5 and (space == "travel" or value_of(ours.dice) >= 5)
    is_dear = is_lost or worse.mean(lambda turn: turn.fee * (turn.space == space)) >= 1.5
    strength = (0.6 if is_dear else 0.35) + 0.15 * (space == "travel") + 0.15 * acts.can_wait(contrast)
    parts = {"act": [acts.unhurried(contrast)], "where": space_words(contrast, space)}
    return Flaw(
        strength, fault("fault-fee-later", parts, rival=rival, bag={"coin": value_of(ours.dice)}), "bazaar"
    )


def _is_free(contrast: Contrast, space: str) -> bool:
    """For now, to a player who pays fees."""
    return not contrast.spaces.get(space) and not powers_of(contrast.player.character).pays_no_fees


def _may_shut_khan(contrast: Contrast, taken: int) -> bool:
    """Before the player's next turn, by filling his last slot or with a die above all that they have left."""
    usable = (
        [die for die in rival.dice if not (is_own_colour(die) and contrast.is_closed("khan", rival.seat))]
        for rival in contrast.rivals
    )
    waiting = [dice for dice in usable if dice]
    highest = max((pips(die) for dice in waiting for die in dice), default=0)
    return taken + len(waiting) >= _KHAN_SLOTS or highest > max(map(pips, contrast.worse.dice), default=0)
