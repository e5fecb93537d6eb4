"""The bonus actions on dice: purse, reroll, adjust and buying a black die."""

from marcopolo.rules import components, journal, moves, paying, rewards
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import items, kinds, sizes, sources, tasks


def add_bonus_actions(state: State, legal: Moves) -> None:
    player = state.mover
    camels = player.has[items.CAMEL]
    last = -1
    for at in range(player.dice_count):
        die = player.dice[at]
        if die == last:
            continue
        last = die
        if components.SETS_DICE[player.character]:
            legal.add(moves.FIRST[kinds.PURSE] + die - 5)
            continue
        legal.add(moves.FIRST[kinds.PURSE] + die)
        if camels >= components.REROLL_CAMELS:
            legal.add(moves.FIRST[kinds.REROLL] + die)
        if camels >= components.ADJUST_CAMELS and die % 6 > 0:
            legal.add(moves.ADJUST[die][die - 1])
        if camels >= components.ADJUST_CAMELS and die % 6 < 5:
            legal.add(moves.ADJUST[die][die + 1])
    if camels >= components.BLACK_DIE_CAMELS and state.black_dice and not state.black_die_bought:
        legal.add(moves.FIRST[kinds.BUY_BLACK])


def put_in_purse(state: State, die: int) -> None:
    state.mover.lose_die(die)
    state.mover.has[items.COIN] += components.PURSE_COINS
    if state.journal is not None:
        journal.gained(state, state.seat, {"coin": components.PURSE_COINS}, sources.PURSE, sizes.NONE)


def reroll(state: State, die: int) -> None:
    paying.pay(state, 0, components.REROLL_CAMELS, "reroll")
    state.mover.lose_die(die)
    state.colour_to_roll = die - die % 6
    state.push(tasks.ROLL, 1, sources.REROLL)


def adjust(state: State, die: int, to: int) -> None:
    paying.pay(state, 0, components.ADJUST_CAMELS, "adjust")
    state.mover.lose_die(die)
    state.mover.gain_die(to)


def buy_black_die(state: State) -> None:
    state.black_die_bought = True
    rewards.take_black_die(state, True)
    paying.pay(state, 0, components.BLACK_DIE_CAMELS, "black_die")
