"""Seeded numbers, for whoever drives the kernel. No rule uses them."""

from math import log

from marcopolo.rules.state import Secrets, State, filled
from marcopolo.rules.terms import sizes

# SplitMix64, written out so that a seed gives the same numbers on every machine and in every Python.
_MASK = 0xFFFFFFFFFFFFFFFF
_GOLDEN = 0x9E3779B97F4A7C15
_FIRST_FACTOR = 0xBF58476D1CE4E5B9
_SECOND_FACTOR = 0x94D049BB133111EB


def mix(key: int, number: int) -> int:
    """The nth number of the key's stream."""
    bits = (key + (number + 1) * _GOLDEN) & _MASK
    bits = ((bits ^ (bits >> 30)) * _FIRST_FACTOR) & _MASK
    bits = ((bits ^ (bits >> 27)) * _SECOND_FACTOR) & _MASK
    return bits ^ (bits >> 31)


def faces(state: State, key: int) -> int:
    """The roll that is waiting. It depends on the round, the seat and that seat's rolls so far, and
    on no other move: so games with one key open their rounds with the same dice, and compare well."""
    return mix(key, (state.mover.rolls * 8 + state.round) * sizes.SEATS + state.seat) % 46656


class Generator:
    def __init__(self, key: int) -> None:
        self.key = key
        self.drawn = 0
        self.deck = filled(0, sizes.CONTRACTS)

    def bits(self) -> int:
        self.drawn += 1
        return mix(self.key, self.drawn)

    def below(self, bound: int) -> int:
        return (self.bits() >> 32) * bound >> 32

    def fraction(self) -> float:
        """Above 0 and below 1."""
        return ((self.bits() >> 12) + 0.5) / 4503599627370496.0

    def gumbel(self) -> float:
        """Noise under which the highest of some values is picked with the odds of a softmax."""
        return -log(-log(self.fraction()))

    def draw(self, size: int) -> int:
        """Take a card out of the first `size` of the deck."""
        at = self.below(size)
        card = self.deck[at]
        self.deck[at] = self.deck[size - 1]
        return card


def deal_unseen(state: State, generator: Generator) -> None:
    """Give a state from a view new secrets that fit all that it knows."""
    secrets = state.secrets.copy()
    _deal_contracts(state, secrets, generator)
    _deal_goals(state, secrets, generator)
    state.secrets = secrets


def _deal_contracts(state: State, secrets: Secrets, generator: Generator) -> None:
    bit = 1
    seen = 0
    for at in range(state.row_size):
        if state.row[at] != sizes.NONE:
            seen |= bit << state.row[at]
    for at in range(state.under_first, state.under_first + state.under_count):
        seen |= bit << state.under_special[at % sizes.UNDER_SPECIAL]
    for seat in range(state.seats):
        player = state.player(seat)
        seen |= player.drawer
        for at in range(player.contract_count):
            seen |= bit << player.contracts[at]
    size = 0
    for contract in range(sizes.PILE_CONTRACTS):
        if not seen >> contract & 1:
            generator.deck[size] = contract
            size += 1
    for at in range(sizes.ROW * max(state.round, 1), sizes.ROW * sizes.ROUNDS):
        secrets.piles[at] = generator.draw(size)
        size -= 1
    for at in range(sizes.SPECIAL - state.special_unseen, sizes.SPECIAL):
        secrets.special[at] = generator.draw(size)
        size -= 1


def _deal_goals(state: State, secrets: Secrets, generator: Generator) -> None:
    seen = 0
    for at in range(4 * state.seats):
        if secrets.goals[at] != sizes.NONE:
            seen |= 1 << secrets.goals[at]
    size = 0
    for goal in range(sizes.GOALS):
        if not seen >> goal & 1:
            generator.deck[size] = goal
            size += 1
    for at in range(4 * state.seats):
        if secrets.goals[at] == sizes.NONE and (at % 4 < 2 or state.board.goal_choice):
            secrets.goals[at] = generator.draw(size)
            size -= 1
