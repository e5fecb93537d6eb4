"""The coins space, the Grand Bazaar and the Khan's favour, with Mercator's share of them."""

from marcopolo.rules import components, journal, moves, placing, rewards
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import items, sizes, sources, spaces


def add_market(state: State, legal: Moves) -> None:
    coins = state.mover.has[items.COIN]
    highest = placing.highest_value(state, spaces.COINS, coins)
    if components.SETS_DICE[state.mover.character]:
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
    sets_dice = components.SETS_DICE[player.character]
    sets = placing.sets_of(legal, size)
    count = legal.count
    for at in range(legal.set_count[size]):
        dice = sets[at]
        value = moves.SET_VALUE[dice]
        if value <= highest and not (is_closed and moves.SET_HAS_OWN[dice]):
            first = moves.PLACING[row][dice]
            for move in range(first + value - 1 if sets_dice else first, first + value):
                legal.move[count] = move
                count += 1
    legal.count = count


def is_welcome_at_khan(state: State, player: Player) -> bool:
    """Whether the player holds a die that could go there."""
    for at in range(player.dice_count if state.khan_count < spaces.KHAN_SLOTS else 0):
        die = player.dice[at]
        if die % 6 + 1 >= state.khan_value and not (player.closed >> spaces.KHAN & 1 and die < sizes.WHITE):
            return True
    return False


def take_coins(state: State) -> None:
    _serve(state, spaces.COINS, components.SPACE_REWARD[spaces.COINS])


def buy_at_bazaar(state: State, row: int, level: int) -> None:
    _serve(state, row, components.BAZAAR_REWARD[row][level])


def ask_khan(state: State) -> None:
    state.khan_count += 1
    state.khan_value = state.value
    _serve(state, spaces.KHAN, components.SPACE_REWARD[spaces.KHAN])


def _serve(state: State, space: int, reward: list[int]) -> None:
    rewards.give(state, reward, sources.SPACE + space)
    if state.seats <= components.SHARE_MOST_PLAYERS[space]:
        for seat in range(state.seats):
            if seat != state.seat and components.GETS_SHARES[state.player(seat).character]:
                _give_share(state, seat, components.SHARE_REWARD[space])


def _give_share(state: State, seat: int, share: list[int]) -> None:
    player = state.player(seat)
    for item in range(items.PLAIN):
        player.has[item] += share[item]
    if state.journal is not None:
        source = sources.CHARACTER + player.character
        journal.gained(state, seat, journal.named(share, items.PLAIN), source, sizes.NONE)
