"""A seed's first position, as `Game` deals it, but in numbers: by way of names it takes as long as the game.

What a seed deals never changes, and the vector environment's tests compare the two ways.
"""

from marcopolo import _seeds
from marcopolo.record.deal import Deal
from marcopolo.rules import chance, data, opening, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Board, State
from marcopolo.rules.terms import characters, places, sizes

_DEAL = _seeds.DEAL
_TILES = len(data.TILES)


class Dealer:
    def __init__(self, model: Deal, random_characters: bool, random_incomes: bool) -> None:
        """What the options fix is taken from `model`."""
        self.blank = State(model.players)
        self.generator = Generator(0)
        self.fee_to_bank = model.fee == "bank"
        self.goal_count = len(model.goals[0])
        self.is_draft = bool(model.draft)
        self.cast = [] if random_characters else [data.CHARACTERS.index(name) for name in model.characters]
        self.incomes = [] if random_incomes else [data.INCOMES.index(name) for name in model.incomes]

    def deal(self, seed: int) -> State:
        """`seed` is below 2 ** 64."""
        generator = self.generator
        generator.key, generator.drawn = chance.mix(seed, _DEAL), 0
        state = self.blank.copy()
        state.board, state.secrets = Board(), state.secrets.copy()
        self._shuffle(characters.BASE)
        cast = self.cast or [generator.deck[at] for at in range(state.seats + 1)]
        self._lay_board(state)
        self._lay_secrets(state)
        for seat in range(state.seats + self.is_draft):
            if self.is_draft:
                state.draft |= 1 << cast[seat]
            else:
                opening.seat_character(state, seat, cast[seat])
        opening.open_game(state)
        turns.advance(state)
        return state

    def _lay_board(self, state: State) -> None:
        board, generator = state.board, self.generator
        board.fee_to_bank, board.goal_choice = self.fee_to_bank, self.goal_count == 4
        self._shuffle(places.TOWNS)
        for town in range(places.TOWNS):
            board.income[town] = self.incomes[town] if self.incomes else generator.deck[town]
        self._shuffle(_TILES)
        for city in range(places.CITIES):
            state.tile[city] = generator.deck[city]
        self._shuffle(sizes.CARDS)
        for slot in range(sizes.CARD_SLOTS):
            board.card[slot] = generator.deck[slot]
            board.slot[board.card[slot]] = slot

    def _lay_secrets(self, state: State) -> None:
        secrets, generator = state.secrets, self.generator
        self._shuffle(sizes.PILE_CONTRACTS)
        for at in range(sizes.ROW * sizes.ROUNDS):
            secrets.piles[at] = generator.deck[at]
        for at in range(sizes.SPECIAL):
            secrets.special[at] = generator.deck[sizes.ROW * sizes.ROUNDS + at]
        self._shuffle(sizes.CONTRACTS - sizes.PILE_CONTRACTS)
        for seat in range(state.seats):
            player = state.player(seat)
            player.contracts[0] = sizes.PILE_CONTRACTS + generator.deck[seat]
            player.contract_count = 1
        self._shuffle(sizes.GOALS)
        for at in range(4 * state.seats):
            if at % 4 < self.goal_count:
                secrets.goals[at] = generator.deck[at]

    def _shuffle(self, size: int) -> None:
        generator = self.generator
        for at in range(size):
            generator.deck[at] = at
        for last in range(size - 1, 0, -1):
            other = generator.below(last + 1)
            generator.deck[last], generator.deck[other] = generator.deck[other], generator.deck[last]
