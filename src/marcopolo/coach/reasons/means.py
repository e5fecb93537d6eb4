"""What the better turn does towards a feat, as the words after "With", and what the worse one spends."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from marcopolo.answers.comparisons import Part
from marcopolo.coach.reasons.accounts import Account, StudiedTurn, is_own_colour, pips, value_of
from marcopolo.coach.reasons.contrast import Contrast, Feat
from marcopolo.coach.reasons.points import part
from marcopolo.coach.reasons.worth import GOODS, only, worth
from marcopolo.move_kinds import kind_of
from marcopolo.rules import data
from marcopolo.rules.entries import Bag, Source
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS
from marcopolo.view import View

PURSE: Bag = data.COMPONENTS["space_rewards"]["purse"]
_MOST = 2
_TELLING = 0.54  # points: less of what is lacking, such as a coin or two, is not what makes the difference
_SPACES = {"coins": "from-coins", "khan": "from-khan", "contracts": "from-row"}
_SPENDINGS = {
    "black_die": "on-black-die", "reroll": "on-reroll", "adjust": "on-adjust", "trade": "on-card",
    "toll": "on-journey", "fare": "on-journey", "fee": "on-fee",
}  # fmt: skip


def city_of(view: View, card: str) -> str:
    return next(city for city, held in view.cards.items() if card in held)


def dice_part(view: View, dice: Sequence[str]) -> Part:
    """A player who sets the dice has no 4 to speak of, only dice."""
    assert view.seat
    if any("?" in die for die in (*dice, *view.players[view.seat - 1].dice)):
        return part("some-dice", n=len(dice))
    if len(dice) == 2 and dice[0] == dice[1] and is_own_colour(dice[0]):
        return part("pair", n=pips(dice[0]))
    return part("your-dice", dice=list(dice))


def gain_part(view: View, source: Source, bag: Bag) -> Part:
    match source.kind:
        case "space" if "move" in bag:
            return part("gold-step")
        case "space":
            return part(_SPACES.get(source.id, "from-bazaar"), bag=bag)
        case "card":
            return part("from-card", bag=bag, place=city_of(view, source.id))
        case "contract":
            return part("from-contract", bag=bag, contracts=[source.id])
        case "town":
            return part("from-town", bag=bag, place=source.id)
        case "tile":
            return part("from-tile", bag=bag)
        case "purse":
            return part("from-purse", bag=bag, n=bag["coin"] // PURSE["coin"])
    return part("from-arrival" if source.kind == "arrival" else "from-anywhere", bag=bag)


def suppliers(view: View, gains: Iterable[dict[Source, Bag]], items: Iterable[str]) -> list[Part]:
    """The gains of those items, the largest first."""
    wanted = tuple(items)
    found = [(source, only(bag, *wanted)) for each in gains for source, bag in each.items()]
    found.sort(key=lambda gain: -worth(gain[1]))
    return [gain_part(view, source, bag) for source, bag in found if bag]


def advantage(contrast: Contrast, items: Iterable[str]) -> list[Part]:
    """How the better turn comes to have more of those items than the worse one."""
    more, theirs = only(contrast.more, *items), contrast.worse.turn.gains
    gains = {source: bag for source, bag in contrast.better.turn.gains.items() if bag != theirs.get(source)}
    kept = bags.less(
        more, bags.less(more, bags.less(contrast.worse.turn.paid(), contrast.better.turn.paid()))
    )
    gained = suppliers(contrast.view, [gains], more)[:_MOST]
    # A turn that stops before its action has only put off paying, unless the sum is large.
    ours = contrast.better.turn
    least = _TELLING if ours.space or ours.is_closed or contrast.view.main_action_done else 2 * _TELLING
    if worth(kept) >= least and worth(kept) > worth(only(bags.total(gains.values()), *more)):
        return [part("kept", bag=kept)]
    return gained


def rolled(turn: Account) -> list[Part]:
    if turn.buys_die:
        return [part("black-die")]
    return [part("reroll", dice=[die]) for die in turn.dice_of("reroll")]


def for_now(contrast: Contrast, name: str, need: Bag) -> list[Part]:
    """For a space that the better turn uses, or a contract that it completes, at a cost of `need`."""
    lacking = bags.less(need, bags.stock(contrast.player))
    return suppliers(contrast.view, [contrast.better.turn.gains_before(name)], lacking)[:_MOST]


def for_black_die(contrast: Contrast) -> list[Part]:
    """The camels that the better turn gains before it buys one, if it needs them."""
    turn = contrast.better.turn
    is_needed = contrast.player.camel < turn.paid().get("camel", 0)
    return suppliers(contrast.view, [turn.gains], ["camel"])[:_MOST] if is_needed else []


def for_later(contrast: Contrast, feat: Feat, name: str, need: Bag) -> list[Part]:
    """The same where that follows the better turn. Empty if that turn has no clear part in it."""
    better, worse = contrast.better, contrast.worse
    closer = bags.less(bags.less(need, worse.stock), bags.less(need, better.stock))
    stock = advantage(contrast, closer) if worth(closer) >= _TELLING else []
    needed = _needed_turns(feat, bags.less(need, worse.stock))
    has_dice = _has_dice_for(contrast, needed, feat)
    dice = [*_rolls(contrast, feat), *(() if has_dice else _saved(contrast, needed, feat))][:1]
    if dice == [part("black-die")]:
        dice = [*for_black_die(contrast)[:1], *dice]
    first = [*dice, *stock] if better.rolls and not better.turn.space else stock or dice
    if not (first or has_dice) and any(turn.buys_die for turn in feat.later):
        camels = advantage(contrast, ["camel"])[:1]
        first = [*camels, part("black-die")] if camels or rolled(better.turn) else []
    is_known = not any(rolled(turn) or turn.drawn for turn in (better.turn, *feat.later))
    gains = [*(turn.gains for turn in feat.later[:-1]), feat.later[-1].gains_before(name)]
    names_roll = any(each["phrase"] in ("black-die", "reroll") for each in first[:_MOST])
    lacking = bags.less(need, better.stock if names_roll else better.stock_in_sight)
    rest = suppliers(contrast.view, gains, lacking)
    if not is_known:  # after a roll only a card is named, since that is the part which a player overlooks
        rest = [
            each for each in rest[:1] if each["phrase"] == "from-card" and not bags.less(lacking, each["bag"])
        ]
    is_brief = len(first) == len(lacking) == 1 and not (rest or only(first[0].get("bag", {}), *lacking))
    missing = only(lacking, *GOODS) or (lacking if is_brief and worth(lacking) >= _TELLING else {})
    if missing and (len(first) > 1 or len(rest) != 1):
        first = first[:1] if first[1:] and first[1]["phrase"] == "kept" else first
        return [*first[:_MOST], part("to-fetch", bag=missing)] if first else []
    return [*first, *rest][:_MOST] if first else []


def _needed_turns(feat: Feat, lacking: Bag) -> list[Account]:
    """Of those that lead up to the feat, without any that merely come first."""
    takes_dice = feat.name not in CONTRACTS  # a contract is completed beside any action
    return [
        turn
        for turn in feat.later
        if (takes_dice and (turn is feat.later[-1] or turn.named("step")))
        or feat.name in turn.named("pick")
        or only(bags.total(turn.gains_before(feat.name).values()), *lacking)
    ]


def _has_dice_for(contrast: Contrast, turns: Sequence[Account], feat: Feat) -> bool:
    """Could the dice that the worse turn leaves do the work of those turns?"""
    theirs = contrast.worse.turn
    left = sorted(theirs.after.dice, key=pips)
    for turn in turns:
        is_barred = bool(turn.space and has_colour_on(contrast, theirs, turn.space))
        for _ in turn.dice:
            least = least_die(contrast.view, turn, feat.name)
            fit = [die for die in left if pips(die) >= least and not (is_barred and is_own_colour(die))]
            if not fit:
                return False
            left.remove(fit[0])
    return len(left) >= sum(len(turn.dice_of("purse")) for turn in turns)


def least_die(view: View, turn: Account, aim: str | None = None) -> int:
    """The lowest value that does the work of a turn's main action, or takes the contract aimed at."""
    least = value = value_of(turn.dice)
    if turn.space == "coins":
        least = 1
    elif turn.space == "travel":
        least = len(turn.named("step"))
    elif turn.space == "contracts":
        picks = [name for name in turn.named("pick") if name == aim] or turn.named("pick")
        least = max(
            (view.offer.index(name) + 1 if name in view.offer else value for name in picks), default=1
        )
    elif turn.card:
        card = data.COMPONENTS["cards"][turn.card]
        if "by_die" in card:
            least = card["by_die"].index(card["by_die"][value - 1]) + 1
        elif "trades" in card:
            least = sum(kind_of(move) == "trade" for move in turn.moves)
    elif turn.space in data.COMPONENTS["bazaar"] and (done := _completed_with(view, turn)):
        lacking = bags.less(CONTRACTS[done]["cost"], bags.stock(view.players[turn.seat - 1]))
        levels = enumerate(data.COMPONENTS["bazaar"][turn.space]["levels"], 1)
        wanted = only(lacking, *turn.proceeds)
        least = next((level for level, bag in levels if not bags.less(wanted, bag)), value)
    return min(least, value)


def _rolls(contrast: Contrast, feat: Feat) -> Iterator[Part]:
    ours, theirs = contrast.better.turn, contrast.worse.turn
    used = [die for turn in feat.later for die in turn.dice]
    if ours.buys_die and not theirs.buys_die:
        yield part("black-die")
    for die in ours.dice_of("reroll"):
        is_for_it = pips(die) <= 3 or feat.share < 1
        if is_for_it and die not in theirs.dice_of("reroll") and Counter(used) - Counter(ours.after.dice):
            yield part("reroll", dice=[die])


def _saved(contrast: Contrast, turns: Sequence[Account], feat: Feat) -> Iterator[Part]:
    """A die is named by its value only if none that the worse turn leaves would do."""
    ours, theirs = contrast.better.turn, contrast.worse.turn
    last = next((turn for turn in reversed(turns) if turn.dice), turns[-1])
    spared = (Counter(ours.after.dice) & Counter(contrast.player.dice)) - Counter(theirs.after.dice)
    needed = sorted((spared & Counter(last.dice)).elements(), key=pips)
    has_more = len(ours.after.dice) > len(theirs.after.dice)
    lower = (Counter(theirs.after.dice) - Counter(ours.after.dice)).elements()
    is_needed = needed and not _has_dice_for(contrast, [last], feat)
    if is_needed and (has_more or max(map(pips, needed)) > max(map(pips, lower), default=0)):
        yield part("kept-dice", n=len(needed), dice=needed) if "?" not in needed[0] else part("spare-die")
    elif has_more and spared:
        yield part("spare-die")


def when(contrast: Contrast, feat: Feat) -> list[Part]:
    if not feat.later:
        return [part("when-now")]
    rolls = contrast.better.rolls or any(map(rolled, feat.later))
    return [
        part(
            "when-lucky"
            if any(pips(die) <= 3 for die in contrast.better.turn.dice_of("reroll"))
            or (rolls and feat.share < 1)
            else "when-this-round"
        )
    ]


def spending(contrast: Contrast, lacking: Bag) -> tuple[Bag, list[Part]] | None:
    """What the worse turn pays of those items for one thing, if that accounts for much of the lack."""
    wanted, ours = tuple(lacking), contrast.better.turn
    for name in contrast.worse.turn.named("complete"):
        spent = only(CONTRACTS[name]["cost"], *wanted)
        is_much = spent and 2 * worth(spent) >= worth(only(lacking, *spent))
        if is_much and name not in ours.named("complete") and name not in contrast.worse.turn.drawn:
            return spent, [part("on-contract", contracts=[name])]
    costs = [
        (spent, why)
        for why, bag in contrast.worse.turn.costs.items()
        if why in _SPENDINGS
        and bags.less(spent := only(bag, *wanted), ours.paid(why))
        and 2 * worth(spent) >= worth(only(lacking, *spent))
    ]
    if not costs:
        return None
    bag, why = max(costs, key=lambda cost: worth(cost[0]))
    if why in ("toll", "fare"):
        bag = only(contrast.worse.turn.paid("toll", "fare"), *wanted)
    return bag, [part(_SPENDINGS[why])]


def action(contrast: Contrast, turn: Account, *, is_certain: bool = True) -> list[Part]:
    """A turn's main action, as the words after "you can". Amounts are left out if a roll decides them.

    A post or a contract that the worse turn gets too is not named.
    """
    view, theirs = contrast.view, contrast.worse.turn
    if turn.card:
        place, price = city_of(view, turn.card), turn.paid("trade")
        if not (is_certain and turn.proceeds):
            return [part("use-card", place=place)]
        if price:
            return [part("use-trade", place=place, bag=price, other=turn.proceeds)]
        return [part("use-card-for", place=place, bag=turn.proceeds)]
    if turn.space == "travel":
        new = [place for place in turn.posts if place not in theirs.posts]
        return [part("use-travel-to", place=new[-1]) if new else part("use-travel")]
    if (done := _completed_with(view, turn)) and done not in theirs.named("complete"):
        return [part("use-for-contract", contracts=[done])]
    if turn.space in ("khan", "coins", "contracts"):
        return [part({"khan": "use-khan", "coins": "use-coins", "contracts": "use-contracts"}[turn.space])]
    assert turn.space
    return [part("use-bazaar", bag=turn.proceeds) if is_certain else part("use-row", space=turn.space)]


def _completed_with(view: View, turn: Account) -> str | None:
    """A contract in hand that a later turn completes with goods that it fetches, and that it now lacks."""
    player = view.players[turn.seat - 1]
    for name in turn.named("complete"):
        lacking = bags.less(CONTRACTS[name]["cost"], bags.stock(player))
        if name in player.contracts and only(lacking, *only(turn.proceeds, *GOODS)):
            return name
    return None


def has_colour_on(contrast: Contrast, turn: Account, space: str) -> bool:
    """After the turn. Only white and black dice can then go on that space."""
    placed = [
        die for each in contrast.view.spaces.get(space, ()) if each.seat == contrast.seat for die in each.dice
    ]
    return any(map(is_own_colour, (*placed, *(turn.dice if turn.space == space else ()))))


def closes(turn: StudiedTurn, space: str) -> bool:
    """Has the turn used that space with the player's colour, and left too few other dice to go again?"""
    colourless = sum(not is_own_colour(die) for die in turn.after.dice)
    return turn.space == space and any(map(is_own_colour, turn.dice)) and colourless < len(turn.dice)


def best_pair(dice: Sequence[str]) -> int:
    return value_of(sorted(dice, key=pips)[-2:]) if dice[1:] else 0
