"""Why not. `turns.list_legal` says what the mover can do, and this explains the rest."""

from itertools import combinations

from marcopolo.rules import cards, components, data, journal, journeys, moves, placing, posts
from marcopolo.rules.entries import Bag, WhyNot
from marcopolo.rules.lookups.components import ROADS
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import items, kinds, sizes, spaces

Dice = tuple[int, ...]  # as they are in the hand


def lacks(player: Player, cost: Bag) -> Bag:
    """Points can always be paid."""
    missing = {}
    for item in range(items.VP):
        short = cost.get(data.ITEMS[item], 0) - player.has[item]
        if short > 0:
            missing[data.ITEMS[item]] = short
    return missing


def lacks_for_contract(player: Player, contract: int) -> Bag:
    return lacks(player, journal.named(components.CONTRACT_COST[contract], items.PLAIN))


def _lacks_for_trade(player: Player, trade: int) -> Bag:
    return lacks(player, journal.named(components.TRADE_COST[trade], items.PLAIN))


def _size(bag: Bag) -> int:
    return sum(bag.values())


def against_spaces(state: State, legal: Moves) -> tuple[dict[str, WhyNot], dict[str, dict[Dice, WhyNot]]]:
    """Against the spaces and cards that take no dice, and against some dice on the other spaces."""
    player, accepted = state.mover, _accepted(state.mover, legal)
    hand = [player.dice[at] for at in range(player.dice_count)]
    whole, by_dice = {}, {}
    for space in range(spaces.COUNT):
        name, size = spaces.NAMES[space], components.SPACE_DICE[space]
        refused = [dice for dice in combinations(hand, size) if (name, dice) not in accepted]
        if (name, ()) not in accepted:
            whole[name] = _against_space(state, space, refused)
        elif refused:
            by_dice[name] = {dice: _against_dice(state, space, dice) for dice in dict.fromkeys(refused)}
    for slot in range(sizes.CARD_SLOTS):
        name = data.CARDS[state.board.card[slot]]
        if (name, ()) not in accepted:
            whole[name] = _against_card(state, slot)
    return whole, by_dice


def _accepted(player: Player, legal: Moves) -> set[tuple[str, Dice]]:
    """Each space or card with the dice that it takes, and with none."""
    accepted: set[tuple[str, Dice]] = set()
    for at in range(legal.count):
        move = legal.move[at]
        if moves.KIND[move] <= kinds.CARD:
            name = (data.CARDS if moves.KIND[move] == kinds.CARD else spaces.NAMES)[moves.SUBJECT[move]]
            chosen = moves.DETAIL[move]
            dice = [player.in_hand(moves.SET_DIE[chosen][nth]) for nth in range(moves.SET_SIZE[chosen])]
            accepted.update(((name, ()), (name, tuple(dice))))
    return accepted


def _against_space(state: State, space: int, refused: list[Dice]) -> WhyNot:
    if state.main_action_done:
        return WhyNot("main_action_done")
    if space == spaces.KHAN and state.khan_count == spaces.KHAN_SLOTS:
        return WhyNot("khan_full")
    if space == spaces.CONTRACTS and not state.row_size:
        return WhyNot("row_empty")
    if not refused:
        return WhyNot("too_few_dice", components.SPACE_DICE[space])
    player = state.mover
    nearest = min([(_breaks_colour(player, space, dice), _lowest(player, dice), dice) for dice in refused])
    return _against_dice(state, space, nearest[2])


def _breaks_colour(player: Player, space: int, dice: Dice) -> bool:
    return player.closed >> space & 1 != 0 and dice[0] < sizes.WHITE


def _lowest(player: Player, dice: Dice) -> int:
    return 1 if components.SETS_DICE[player.character] else min([die % 6 for die in dice]) + 1


def _against_dice(state: State, space: int, dice: Dice) -> WhyNot:
    player = state.mover
    if _breaks_colour(player, space, dice):
        return WhyNot("own_colour")
    if space == spaces.KHAN:
        return WhyNot("too_low", state.khan_value)
    fee = 0 if placing.payee(state, state.seat, space) == spaces.NOBODY else _lowest(player, dice)
    if fee > player.has[items.COIN]:
        return WhyNot("fee", fee, lacks(player, {"coin": fee}))
    first_steps = _lacks_for_steps(player, fee + components.STEP_FARE[0])
    return WhyNot("no_step", lacks=min(first_steps.values(), key=_size))


def _against_card(state: State, slot: int) -> WhyNot:
    player, card = state.mover, state.board.card[slot]
    if not player.has_post(components.SLOT_CITY[slot]):
        return WhyNot("no_post")
    if state.main_action_done:
        return WhyNot("main_action_done")
    if state.cards_used >> slot & 1:
        return WhyNot("occupied")
    if components.NEEDS_TOWN[card] and posts.towns_with_post(player) == 0:
        return WhyNot("no_town")
    if components.COUNTS_COMPLETED[card] and not player.completed:
        return WhyNot("no_completed")
    if state.fresh_posts >> components.SLOT_CITY[slot] & 1:
        return WhyNot("fresh_post")
    if not player.dice_count:
        return WhyNot("too_few_dice", 1)
    trades = range(components.FIRST_TRADE[card], components.FIRST_TRADE[card + 1])
    return WhyNot("lacks", lacks=min([_lacks_for_trade(player, trade) for trade in trades], key=_size))


def against_bonus_actions(state: State, legal: Moves) -> dict[str, WhyNot]:
    """With the contracts in hand, and the end of the turn."""
    player = state.mover
    found: dict[str, WhyNot | None] = {}
    for at in range(player.contract_count):
        contract = player.contracts[at]
        found[data.CONTRACTS[contract]] = _lacking(lacks_for_contract(player, contract))
    found["reroll"] = _lacking(lacks(player, {"camel": components.REROLL_CAMELS}))
    found["adjust"] = _lacking(lacks(player, {"camel": components.ADJUST_CAMELS}))
    found["buy_black"] = _lacking(lacks(player, {"camel": components.BLACK_DIE_CAMELS}))
    if not player.dice_count:
        found["purse"] = found["reroll"] = found["adjust"] = WhyNot("no_dice")
    if components.SETS_DICE[player.character]:
        found["reroll"] = found["adjust"] = WhyNot("never_rolls")
    if state.black_die_bought or not state.black_dice:
        found["buy_black"] = WhyNot("already_bought" if state.black_die_bought else "no_black_dice")
    if not legal.holds(moves.FIRST[kinds.END]):
        found["end"] = WhyNot("main_action_first")
    return {name: refusal for name, refusal in found.items() if refusal}


def against_picks(state: State) -> dict[str, WhyNot]:
    return {
        data.CONTRACTS[state.row[at]]: WhyNot("too_low", at + 1)
        for at in range(state.value, state.row_size)
        if state.row[at] != sizes.NONE
    }


def against_trades(state: State, legal: Moves) -> dict[int, WhyNot]:
    """By move."""
    found = {}
    for trade in range(components.FIRST_TRADE[state.card], components.FIRST_TRADE[state.card + 1]):
        move = moves.FIRST[kinds.TRADE] + trade
        if not legal.holds(move):
            lacking = WhyNot("lacks", lacks=_lacks_for_trade(state.mover, trade))
            found[move] = WhyNot("one_trade_only") if cards.is_fixed(state) else lacking
    return found


def against_steps(state: State) -> dict[str, WhyNot]:
    missing = _lacks_for_steps(state.mover, journeys.fare(state, state.steps))
    return {place: WhyNot("lacks", lacks=bag) for place, bag in missing.items() if bag}


def _lacks_for_steps(player: Player, coins: int) -> dict[str, Bag]:
    """For each place one step away, what is missing to pay its toll and so many coins."""
    missing: dict[str, Bag] = {}
    for figure in range(player.figure_count):
        for place, toll in ROADS[journeys.network_of(player)][data.PLACES[player.figures[figure]]].items():
            bag = lacks(player, toll | {"coin": coins + toll.get("coin", 0)})
            missing[place] = min([missing.get(place, bag), bag], key=_size)
    return missing


def _lacking(bag: Bag) -> WhyNot | None:
    return WhyNot("lacks", lacks=bag) if bag else None
