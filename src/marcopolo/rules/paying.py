"""The mover pays. `why` is for the journal."""

from marcopolo.rules import journal
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, spaces


def pay(state: State, coins: int, camels: int, why: str) -> None:
    state.mover.has[items.COIN] -= coins
    state.mover.has[items.CAMEL] -= camels
    if state.journal is not None:
        journal.paid(state, {"coin": coins, "camel": camels}, why, spaces.BANK)


def pay_bag(state: State, cost: list[int], why: str) -> None:
    state.mover.pay(cost)
    if state.journal is not None:
        journal.paid(state, journal.named(cost, items.PLAIN), why, spaces.BANK)


def pay_fee(state: State, coins: int, payee: int) -> None:
    state.mover.has[items.COIN] -= coins
    if payee != spaces.BANK:
        rival = state.player(payee)
        rival.has[items.COIN] += coins
    if state.journal is not None:
        journal.paid(state, {"coin": coins}, "fee", payee)
