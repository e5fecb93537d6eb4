"""Why something is not possible. The engine says what is legal; this only explains the rest."""

from collections.abc import Collection, Iterator
from itertools import combinations

from marcopolo.story import bags, components, placing
from marcopolo.story.bags import Bag, Json
from marcopolo.story.journeys import JOURNEYS, fares
from marcopolo.view import View
from marcopolo.view_parts import PlayerView

Dice = tuple[str, ...]


def why_not(view: View, player: PlayerView, legal: Collection[str]) -> tuple[Json, Json]:
    """The reasons against whole things, and against some dice on the spaces that others can use."""
    if not view.pending:
        return _between_actions(view, player, legal) if view.phase == "turn" else ({}, {})
    kind = view.pending[0].kind
    if kind == "pick":
        return dict(_picks(view, legal)), {}
    if kind == "trade":
        return dict(_trades(view, player, legal)), {}
    if kind in JOURNEYS:
        return dict(_steps(view, player)), {}
    return {}, {}


def _between_actions(view: View, player: PlayerView, legal: Collection[str]) -> tuple[Json, Json]:
    usable: dict[str, set[Dice]] = {}
    for placed in filter(None, map(placing.read_placing, legal)):
        usable.setdefault(placed.space, set()).add(placing.in_hand(player, placed.dice))
    cities = {card: city for city, cards in view.cards.items() for card in cards}
    whole, by_dice = dict(_bonus_actions(view, player, legal)), {}
    for space in placing.dice_on(view):
        if space not in usable:
            whole[space] = _closed(view, player, space, cities.get(space)) or _refusal(
                view, player, space, _best(view, player, space)
            )
        elif refused := [dice for dice in _sets(player, space) if dice not in usable[space]]:
            by_dice[space] = {" ".join(dice): _refusal(view, player, space, dice) for dice in refused}
    return whole, by_dice


def _sets(player: PlayerView, space: str) -> list[Dice]:
    return list(dict.fromkeys(combinations(player.dice, components.dice_taken(space))))


def _lowest(dice: Dice) -> int:
    return min(int(die[-1].replace("?", "1")) for die in dice)


def _breaks_colour_rule(view: View, player: PlayerView, space: str, dice: Dice) -> bool:
    return any(map(placing.is_own, dice)) and placing.has_own_die_on(view, player, space)


def _best(view: View, player: PlayerView, space: str) -> Dice:
    """The dice that come nearest to being accepted."""
    return min(
        _sets(player, space), key=lambda dice: (_breaks_colour_rule(view, player, space, dice), _lowest(dice))
    )


def _closed(view: View, player: PlayerView, space: str, city: str | None) -> Json | None:
    """A reason that holds whichever dice are offered."""
    if city and city not in player.posts:
        return {"code": "no_post", "city": city}
    if view.main_action_done:
        return {"code": "main_action_done"}
    if city:
        if placing.dice_on(view)[space]:
            return {"code": "occupied"}
        if placing.needs_town(space) and not components.towns_among(player.posts):
            return {"code": "no_town"}
        if components.CARDS[space].get("per") == "completed" and not player.completed:
            return {"code": "no_completed"}
        if city in view.fresh_posts:
            return {"code": "fresh_post", "city": city}
    if space == "khan" and len(placing.dice_on(view)[space]) == components.KHAN_SLOTS:
        return {"code": "khan_full"}
    if space == "contracts" and not view.offer:
        return {"code": "row_empty"}
    if len(player.dice) < components.dice_taken(space):
        return {"code": "too_few_dice", "needs": components.dice_taken(space)}
    return None


def _refusal(view: View, player: PlayerView, space: str, dice: Dice) -> Json:
    """Why a space that is not closed refuses these dice."""
    if _breaks_colour_rule(view, player, space, dice):
        return {"code": "own_colour"}
    if space == "khan":
        return {"code": "too_low", "needs": placing.khans_minimum(view)}
    held = bags.stock(player)
    if space in components.CARDS:
        return _lacking(
            bags.smallest(bags.lacks(trade["pay"], held) for trade in components.CARDS[space]["trades"])
        )
    fee = _lowest(dice) if placing.payee(view, player, space) else 0
    if fee > player.coin:
        return {"code": "fee", "fee": fee, "lacks": {"coin": fee - player.coin}}
    first_steps = _step_lacks(player, fee + components.STEP_FARES[0])
    return {"code": "no_step", "lacks": bags.smallest(first_steps.values())}


def _bonus_actions(view: View, player: PlayerView, legal: Collection[str]) -> Iterator[tuple[str, Json]]:
    held = bags.stock(player)
    for contract in player.contracts:
        if missing := bags.lacks(components.CONTRACTS[contract]["cost"], held):
            yield contract, _lacking(missing)
    if not player.dice:
        yield "purse", {"code": "no_dice"}
    for action in ("reroll", "adjust"):
        if player.character == "raschid":
            yield action, {"code": "never_rolls"}
        elif not player.dice:
            yield action, {"code": "no_dice"}
        elif missing := bags.lacks(components.PRICES[action], held):
            yield action, _lacking(missing)
    if view.black_die_bought:
        yield "buy_black", {"code": "already_bought"}
    elif not view.black_dice:
        yield "buy_black", {"code": "no_black_dice"}
    elif missing := bags.lacks(components.PRICES["black_die"], held):
        yield "buy_black", _lacking(missing)
    if "end" not in legal:
        yield "end", {"code": "main_action_first"}


def _picks(view: View, legal: Collection[str]) -> Iterator[tuple[str, Json]]:
    for place, contract in enumerate(view.offer, 1):
        if contract and f"pick {contract}" not in legal:
            yield contract, {"code": "too_low", "needs": place}


def _trades(view: View, player: PlayerView, legal: Collection[str]) -> Iterator[tuple[str, Json]]:
    card = components.CARDS[view.pending[0].source]
    is_fixed = card.get("one_trade_only") and "stop" in legal
    for trade in card["trades"]:
        move = f"trade {bags.write_bag(trade['pay'])} for {bags.write_bag(trade['get'])}"
        if move not in legal:
            missing = bags.lacks(trade["pay"], bags.stock(player))
            yield move, {"code": "one_trade_only"} if is_fixed else _lacking(missing)


def _steps(view: View, player: PlayerView) -> Iterator[tuple[str, Json]]:
    for place, missing in _step_lacks(player, fares(view)[0]).items():
        if missing:
            yield place, _lacking(missing)


def _step_lacks(player: PlayerView, coins: int) -> dict[str, Bag]:
    """For each place one step away, what is missing to pay its toll and so many coins."""
    held = bags.stock(player)
    missing: dict[str, list[Bag]] = {}
    for figure in player.figures:
        for place, toll in components.roads(player.character)[figure].items():
            missing.setdefault(place, []).append(bags.lacks(bags.total([toll, {"coin": coins}]), held))
    return {place: bags.smallest(ways) for place, ways in missing.items()}


def _lacking(bag: Bag) -> Json:
    return {"code": "lacks", "lacks": bag}
