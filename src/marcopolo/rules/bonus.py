"""The bonus actions on dice: purse, reroll, adjust and buying a black die."""

from marcopolo.rules import moves, rewards
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import characters, items, kinds, sources, tasks


def add_bonus_actions(state: State, legal: Moves) -> None:
    player = state.mover
    camels = player.has[items.CAMEL]
    last = -1
    for at in range(player.dice_count):
        die = player.dice[at]
        if die == last:
            continue
        last = die
        if player.character == characters.RASCHID:
            legal.add(moves.FIRST[kinds.PURSE] + die - 5)
            continue
        legal.add(moves.FIRST[kinds.PURSE] + die)
        if camels >= 1:
            legal.add(moves.FIRST[kinds.REROLL] + die)
        if camels >= 2 and die % 6 > 0:
            legal.add(moves.ADJUST[die][die - 1])
        if camels >= 2 and die % 6 < 5:
            legal.add(moves.ADJUST[die][die + 1])
    if camels >= 3 and state.black_dice and not state.black_die_bought:
        legal.add(moves.FIRST[kinds.BUY_BLACK])


def put_in_purse(player: Player, die: int) -> None:
    player.lose_die(die)
    player.has[items.COIN] += 3


def reroll(state: State, die: int) -> None:
    state.mover.has[items.CAMEL] -= 1
    state.mover.lose_die(die)
    state.colour_to_roll = die - die % 6
    state.push(tasks.ROLL, 1, sources.REROLL)


def adjust(player: Player, die: int, to: int) -> None:
    player.has[items.CAMEL] -= 2
    player.lose_die(die)
    player.gain_die(to)


def buy_black_die(state: State) -> None:
    state.mover.has[items.CAMEL] -= 3
    state.black_die_bought = True
    rewards.take_black_die(state)
