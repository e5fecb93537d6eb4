"""Writes the journal. Each rule notes what it does, unless `state.journal` is None, as it is in search."""

from marcopolo.rules import components, data, entries
from marcopolo.rules.entries import Bag, Entry
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, phases, places, sizes, sources


def named(bag: list[int], size: int) -> Bag:
    return {data.ITEMS[item]: bag[item] for item in range(size) if bag[item]}


def _entry(kind: type[Entry], *fields: object) -> Entry:
    """Calling `kind` would run Python code, where Ctrl-C can strike, and no rule passes an exception on."""
    entry: Entry = tuple.__new__(kind, fields)
    return entry


def _note(state: State, entry: Entry) -> None:
    if state.journal is not None:
        state.journal.append(entry)


def _name(names: tuple[str, ...], number: int) -> str | None:
    return names[number] if 0 <= number < len(names) else None


def _offer(state: State) -> list[str]:
    return [data.CONTRACTS[state.row[at]] for at in range(state.row_size) if state.row[at] != sizes.UNSEEN]


def played(state: State, move: int) -> None:
    _note(state, _entry(entries.Played, state.seat + 1, move))


def rolled(state: State, dice: list[int], source: int) -> None:
    _note(state, _entry(entries.Rolled, state.seat + 1, sorted(dice), sources.NAMES[source]))


def paid(state: State, bag: Bag, why: str, payee: int) -> None:
    bag = {item: amount for item, amount in bag.items() if amount}
    if bag:
        _note(state, _entry(entries.Paid, state.seat + 1, bag, why, payee + 1 if payee >= 0 else None))


def gained(state: State, seat: int, bag: Bag, source: int, place: int) -> None:
    if bag:
        origin, where = entries.SOURCES[source], _name(data.PLACES, place)
        _note(state, _entry(entries.Gained, seat + 1, bag, origin, where, state.phase == phases.INCOME))


def picked(state: State, contract: int, at: int) -> None:
    _note(state, _entry(entries.Picked, state.seat + 1, data.CONTRACTS[contract], at + 1))


def drew(state: State, contract: int) -> None:
    _note(state, _entry(entries.Drew, state.seat + 1, _name(data.CONTRACTS, contract)))


def took_black_die(state: State, bought: bool) -> None:
    _note(state, _entry(entries.TookBlackDie, state.seat + 1, bought))


def traded(state: State, trade: int) -> None:
    pay = named(components.TRADE_COST[trade], items.COUNT)
    get = named(components.TRADE_REWARD[trade], items.COUNT)
    _note(state, _entry(entries.Traded, state.seat + 1, data.CARDS[state.card], pay, get))


def posted(state: State, place: int, moved_from: int, tile: int, reward: Bag) -> None:
    points = components.BEIJING_VP[state.beijing_count - 1] if place == places.BEIJING else 0
    start, taken = _name(data.PLACES, moved_from), _name(data.TILES, tile)
    _note(state, _entry(entries.Posted, state.seat + 1, data.PLACES[place], start, taken, reward, points))


def round_began(state: State) -> None:
    _note(state, _entry(entries.RoundBegan, state.round, state.start_player + 1, _offer(state)))


def turn_began(state: State) -> None:
    _note(state, _entry(entries.TurnBegan, state.seat + 1))


def refilled(state: State) -> None:
    _note(state, _entry(entries.Refilled, _offer(state)))


def ended(state: State) -> None:
    _note(state, _entry(entries.Ended))
