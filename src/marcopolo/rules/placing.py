"""Placing dice: which sets a player can make, the own-colour rule, and fees."""

from marcopolo.rules import components, moves, paying
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import sizes, spaces


def list_sets(player: Player, legal: Moves) -> None:
    """Each different set of one, two and three of the player's dice."""
    legal.set_count[1] = legal.set_count[2] = legal.set_count[3] = 0
    _add_sets(player, 0, legal)
    if components.SETS_DICE[player.character]:
        for lower in range(1, 6):
            _add_sets(player, lower, legal)


def _add_sets(player: Player, lower: int, legal: Moves) -> None:
    """With every die turned `lower` down, for a player who sets the dice."""
    dice = player.dice
    count = player.dice_count
    singles = legal.set_count[1]
    pairs = legal.set_count[2]
    triples = legal.set_count[3]
    for first in range(count):
        if first and dice[first] == dice[first - 1]:
            continue
        single = dice[first] - lower
        legal.singles[singles] = single
        singles += 1
        for second in range(first + 1, count):
            if second > first + 1 and dice[second] == dice[second - 1]:
                continue
            pair = moves.SET_WITH[single][dice[second] - lower]
            legal.pairs[pairs] = pair
            pairs += 1
            for third in range(second + 1, count):
                if third == second + 1 or dice[third] != dice[third - 1]:
                    legal.triples[triples] = moves.SET_WITH[pair][dice[third] - lower]
                    triples += 1
    legal.set_count[1] = singles
    legal.set_count[2] = pairs
    legal.set_count[3] = triples


def sets_of(legal: Moves, size: int) -> list[int]:
    if size == 1:
        return legal.singles
    if size == 2:
        return legal.pairs
    return legal.triples


def payee(state: State, seat: int, space: int) -> int:
    """Who would get this seat's fee on a blue space: a seat, the bank or nobody."""
    last = state.last_seat[space]
    has_neutral_die = space == spaces.COINS and state.seats == 2
    if (last == spaces.NOBODY and not has_neutral_die) or components.PAYS_NO_FEES[
        state.player(seat).character
    ]:
        return spaces.NOBODY
    if state.board.fee_to_bank:
        return spaces.BANK
    other = state.seat_before[space] if last == seat else last
    return spaces.BANK if other == spaces.NOBODY and has_neutral_die else other


def highest_value(state: State, space: int, spare_coins: int) -> int:
    """That the mover can place on a blue space, with so many coins for the fee."""
    if spare_coins >= 6 or payee(state, state.seat, space) == spaces.NOBODY:
        return 6
    return spare_coins


def add_placings(state: State, space: int, size: int, lowest: int, highest: int, legal: Moves) -> None:
    """A move for each set that may go there with a value in that range."""
    is_closed = state.mover.closed >> space & 1
    sets = sets_of(legal, size)
    for at in range(legal.set_count[size]):
        dice = sets[at]
        if lowest <= moves.SET_VALUE[dice] <= highest and not (is_closed and moves.SET_HAS_OWN[dice]):
            legal.add(moves.PLACING[space][dice])


def spend_dice(state: State, move: int) -> None:
    """What every main action starts with."""
    dice = moves.DETAIL[move]
    for at in range(moves.SET_SIZE[dice]):
        state.mover.lose_die(moves.SET_DIE[dice][at])
    state.value = moves.SET_VALUE[dice]
    state.main_action_done = True
    state.placed[state.placed_count] = sizes.SEATS * move + state.seat
    state.placed_count += 1


def place(state: State, move: int) -> None:
    """Put dice on an action space, and pay its fee."""
    space = moves.SUBJECT[move]
    spend_dice(state, move)
    if moves.SET_HAS_OWN[moves.DETAIL[move]]:
        state.mover.closed |= 1 << space
    if space == spaces.KHAN:
        return
    paid_to = payee(state, state.seat, space)
    if paid_to != spaces.NOBODY:
        paying.pay_fee(state, state.value, paid_to)
    if state.last_seat[space] != state.seat:
        state.seat_before[space] = state.last_seat[space]
        state.last_seat[space] = state.seat
