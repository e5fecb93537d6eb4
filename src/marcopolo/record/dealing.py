"""From a deal, which is names, to the kernel's first position, which is numbers."""

from marcopolo.record.deal import Deal
from marcopolo.rules import data, opening, turns
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, places, sizes


def _numbers(names: tuple[str, ...]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


_CHARACTERS, _INCOMES, _TILES, _CARDS, _CONTRACTS, _GOALS = map(
    _numbers, (data.CHARACTERS, data.INCOMES, data.TILES, data.CARDS, data.CONTRACTS, data.GOALS)
)


def first_position(deal: Deal) -> State:
    """The deal must come from `shuffle_deal` or from a record's header, which check it."""
    state = State(deal.players)
    _lay_board(state, deal)
    for pile in range(sizes.ROUNDS):
        for at in range(sizes.ROW):
            state.secrets.piles[sizes.ROW * pile + at] = _CONTRACTS[deal.piles[pile][at]]
    for at in range(sizes.SPECIAL):
        state.secrets.special[at] = _CONTRACTS[deal.special[at]]
    for seat in range(state.seats):
        _seat_player(state, seat, deal)
    for name in deal.draft:
        state.draft |= 1 << _CHARACTERS[name]
    opening.open_game(state)
    turns.advance(state)
    return state


def _lay_board(state: State, deal: Deal) -> None:
    board = state.board
    board.fee_to_bank = deal.fee == "bank"
    board.goal_choice = len(deal.goals[0]) == 4
    for town in range(places.TOWNS):
        board.income[town] = _INCOMES[deal.incomes[town]]
    for city in range(places.CITIES):
        state.tile[city] = _TILES[deal.tiles[city]]
    cards = [name for names in deal.cards for name in names]
    for slot in range(sizes.CARD_SLOTS):
        board.card[slot] = _CARDS[cards[slot]]
        board.slot[board.card[slot]] = slot


def _seat_player(state: State, seat: int, deal: Deal) -> None:
    player = state.player(seat)
    player.contracts[0] = _CONTRACTS[deal.starting[seat]]
    player.contract_count = 1
    for item in range(items.PLAIN):
        player.has[item] = deal.extras[seat][item]
    for at in range(4 if state.board.goal_choice else 2):
        state.secrets.goals[4 * seat + at] = _GOALS[deal.goals[seat][at]]
    if deal.characters:
        opening.seat_character(state, seat, _CHARACTERS[deal.characters[seat]])
