"""The coins space, the Grand Bazaar and the Khan's favour, with Mercator's share of them."""

from marcopolo.rules import components, moves, placing, rewards
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import characters, items, sources, spaces, tasks


def add_market(state: State, legal: Moves) -> None:
    coins = state.mover.has[items.COIN]
    highest = placing.highest_value(state, spaces.COINS, coins)
    if state.mover.character == characters.RASCHID:
        highest = min(highest, 1)
    placing.add_placings(state, spaces.COINS, 1, 1, highest, legal)
    for row in range(spaces.CAMEL, spaces.GOLD + 1):
        _add_bazaar(state, row, legal)
    if state.khan_count < spaces.KHAN_SLOTS:
        placing.add_placings(state, spaces.KHAN, 1, state.khan_value, 6, legal)


def _add_bazaar(state: State, row: int, legal: Moves) -> None:
    size = components.BAZAAR_DICE[row]
    player = state.mover
    if player.dice_count < size:
        return
    highest = placing.highest_value(state, row, player.has[items.COIN])
    is_closed = player.closed >> row & 1
    is_raschid = player.character == characters.RASCHID
    sets = placing.sets_of(legal, size)
    count = legal.count
    for at in range(legal.set_count[size]):
        dice = sets[at]
        value = moves.SET_VALUE[dice]
        if value <= highest and not (is_closed and moves.SET_HAS_OWN[dice]):
            first = moves.PLACING[row][dice]
            for move in range(first + value - 1 if is_raschid else first, first + value):
                legal.move[count] = move
                count += 1
    legal.count = count


def take_coins(state: State) -> None:
    state.mover.has[items.COIN] += 5
    if state.seats == 2:
        _pay_mercator(state, items.COIN, 2)


def buy_at_bazaar(state: State, row: int, level: int) -> None:
    _pay_mercator(state, row, 1)
    rewards.give(state, components.BAZAAR_REWARD[row][level], sources.SPACE + row)


def ask_khan(state: State) -> None:
    state.khan_count += 1
    state.khan_value = state.value
    if state.seats <= 3:
        _pay_mercator(state, items.CAMEL, 1)
    state.mover.has[items.CAMEL] += 2
    state.push(tasks.GOOD, 1, sources.SPACE + spaces.KHAN)


def _pay_mercator(state: State, item: int, amount: int) -> None:
    for seat in range(state.seats):
        player = state.player(seat)
        if player.character == characters.MERCATOR and seat != state.seat:
            player.has[item] += amount
