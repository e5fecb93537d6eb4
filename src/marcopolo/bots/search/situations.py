"""Numbers that tell positions apart, for seeds and for what a search remembers."""

from marcopolo.bots.search import turn
from marcopolo.rules import chance
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, places, sizes


def own_situation(state: State) -> int:
    """Tells apart the positions that one seat can be asked about."""
    bits = chance.mix(turn.fingerprint(state), (state.round * 32 + state.placed_count) * 8 + state.phase)
    for at in range(4 * state.seat, 4 * state.seat + 2):
        bits = chance.mix(bits, state.secrets.goals[at] + 1)
    for slot in range(sizes.CARD_SLOTS):
        bits = chance.mix(bits, state.board.card[slot])
    for at in range(state.placed_count):
        bits = chance.mix(bits, state.placed[at])
    return bits


def whole_situation(state: State) -> int:
    """Also tells apart games in which only the rivals have done otherwise."""
    bits = chance.mix(own_situation(state), (state.special_unseen * 64 + state.under_count) * 4 + state.seat)
    for seat in range(state.seats):
        player = state.player(seat)
        bits = chance.mix(bits, (player.posts * places.COUNT + player.figures[0]) * 64 + player.character)
        bits = chance.mix(bits, player.drawer)
        for item in range(items.PLAIN):
            bits = chance.mix(bits, player.has[item] & 0xFFFF)
        for at in range(player.dice_count):
            bits = chance.mix(bits, player.dice[at])
        for at in range(player.contract_count):
            bits = chance.mix(bits, player.contracts[at])
    for at in range(state.row_size):
        bits = chance.mix(bits, state.row[at] + 1)
    return bits
