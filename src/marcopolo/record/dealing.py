"""From a deal, which is names, to the kernel's first position, which is numbers."""

from marcopolo import _seeds
from marcopolo.record import resuming
from marcopolo.record.deal import TAKEN, UNKNOWN, Deal
from marcopolo.rules import data, opening, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, places, sizes


def _numbers(names: tuple[str, ...]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


_CHARACTERS, _INCOMES, _TILES, _CARDS, _CONTRACTS, _GOALS = map(
    _numbers, (data.CHARACTERS, data.INCOMES, data.TILES, data.CARDS, data.CONTRACTS, data.GOALS)
)


def with_unknown_shuffled(deal: Deal, seed: int | None) -> Deal:
    """Unused contracts take the places of the unknown. Unknown goals stay so, even to their seat."""
    if not deal.has_unknown_contracts:
        return deal
    from marcopolo.record.setups import with_piles_dealt

    return with_piles_dealt(deal, Generator(_seeds.key_of(seed, _seeds.SECRETS)).below)


def first_position(deal: Deal) -> State:
    """The deal must come from `shuffle_deal` or from a checked set-up, and have no unknown contract."""
    state = State(deal.players)
    _lay_board(state, deal)
    _lay_secrets(state, deal)
    if deal.position:
        for seat in range(state.seats):
            player = state.player(seat)
            player.character = _CHARACTERS[deal.characters[seat]]
        resuming.resume(state, deal.position)
        return state
    for seat in range(state.seats):
        _seat_player(state, seat, deal)
    for name in deal.draft:
        state.draft |= 1 << _CHARACTERS[name]
    opening.open_game(state)
    turns.advance(state)
    return state


def as_turned_up(deal: Deal, state: State) -> Deal:
    """With the unknown contracts that chance has turned up, which are facts of this game from then on."""
    if not deal.has_unknown_contracts:
        return deal
    piles, special = list(deal.piles), list(deal.special)
    for pile in range(state.round):
        if piles[pile]:
            row = [state.secrets.piles[sizes.ROW * pile + at] for at in range(sizes.ROW)]
            piles[pile] = tuple([data.CONTRACTS[contract] for contract in row])
    for at in range(len(special) - state.special_unseen):
        special[at] = data.CONTRACTS[state.secrets.special[sizes.SPECIAL - len(special) + at]]
    return deal._replace(piles=tuple(piles), special=tuple(special))


def _lay_board(state: State, deal: Deal) -> None:
    board = state.board
    board.fee_to_bank = deal.fee == "bank"
    board.goal_choice = deal.goal_choice
    for town in range(places.TOWNS):
        board.income[town] = _INCOMES[deal.incomes[town]]
    for city in range(places.CITIES):
        state.tile[city] = sizes.NONE if deal.tiles[city] == TAKEN else _TILES[deal.tiles[city]]
    cards = [name for names in deal.cards for name in names]
    for slot in range(sizes.CARD_SLOTS):
        board.card[slot] = _CARDS[cards[slot]]
        board.slot[board.card[slot]] = slot


def _lay_secrets(state: State, deal: Deal) -> None:
    for pile in range(sizes.ROUNDS):
        for at in range(len(deal.piles[pile])):
            state.secrets.piles[sizes.ROW * pile + at] = _CONTRACTS[deal.piles[pile][at]]
    state.special_unseen = len(deal.special)
    for at in range(state.special_unseen):
        state.secrets.special[sizes.SPECIAL - state.special_unseen + at] = _CONTRACTS[deal.special[at]]
    for seat in range(state.seats):
        known = () if UNKNOWN in deal.goals[seat] else deal.goals[seat]
        for at in range(len(known)):
            state.secrets.goals[4 * seat + at] = _GOALS[known[at]]
        if state.board.goal_choice and len(known) < 4:
            # One past the last card marks a seat that is passed over while the others keep.
            state.secrets.goals[4 * seat + 2] = state.secrets.goals[4 * seat + 3] = sizes.GOALS


def _seat_player(state: State, seat: int, deal: Deal) -> None:
    player = state.player(seat)
    player.contracts[0] = _CONTRACTS[deal.starting[seat]]
    player.contract_count = 1
    for item in range(items.PLAIN):
        player.has[item] = deal.extras[seat][item]
    if deal.characters:
        opening.seat_character(state, seat, _CHARACTERS[deal.characters[seat]])
