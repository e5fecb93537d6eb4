"""The kernel's state at the beginning of a later turn."""

from typing import TYPE_CHECKING

from marcopolo.record import notation
from marcopolo.rules import components, contracts, data, moves, placing, posts, rounds
from marcopolo.rules.lookups.listing import DICE_SETS
from marcopolo.rules.state import Player, State
from marcopolo.rules.terms import items, kinds, phases, sizes, spaces

if TYPE_CHECKING:
    from marcopolo.answers.setups import PlacedSetup, PositionSetup, SeatSetup


def resume(state: State, position: "PositionSetup") -> None:
    """The board, the secrets and the characters are in place, and the position has been checked."""
    rounds.begin_round(state)
    for placed in position["placed"]:
        _place(state, placed)
    for seat in range(state.seats):
        _equip(state.player(seat), position["seats"][seat])
    for number in position["beijing"]:
        posts.enter_beijing(state, number - 1)
    for name in position["row"]:
        state.row[state.row_size] = data.CONTRACTS.index(name)
        state.row_size += 1
    for name in position["under"]:
        state.under_special[state.under_count] = data.CONTRACTS.index(name)
        state.under_count += 1
    state.round = position["round"]
    state.start_player = position["start_player"] - 1
    state.next_start_player = (position["next_start_player"] or position["start_player"]) - 1
    state.black_dice = position["black_dice"] or 0
    state.main_action_done = False
    state.phase = phases.TURN
    state.pass_to(position["turn"] - 1)
    contracts.refill_empty_row(state)


def _place(state: State, placed: "PlacedSetup") -> None:
    """By the rule that places dice, so that fees and closed spaces follow. The stocks are set afterwards."""
    state.pass_to(placed["seat"] - 1)
    dice = tuple([notation.DICE.index(name) for name in placed["dice"]])
    for die in dice:
        state.mover.gain_die(state.mover.in_hand(die))
    chosen = DICE_SETS.index(dice)
    if placed["space"] in data.CARDS:
        card = data.CARDS.index(placed["space"])
        placing.spend_dice(state, moves.FIRST[kinds.CARD] + sizes.DIE_KINDS * card + chosen)
        state.cards_used |= 1 << state.board.slot[card]
        return
    space = spaces.NAMES.index(placed["space"])
    placing.place(state, moves.PLACING[space][chosen])
    if space == spaces.KHAN:
        state.khan_count += 1
        state.khan_value = state.value


def _equip(player: Player, seat: "SeatSetup") -> None:
    for item in range(items.PLAIN):
        player.has[item] = seat["stock"][data.PLAIN_ITEMS[item]]
    for die in seat["dice"]:
        player.gain_die(player.in_hand(notation.DICE.index(die.replace("?", "6"))))
    player.rolls = 0 if components.SETS_DICE[player.character] else 1
    for name in seat["contracts"]:
        player.contracts[player.contract_count] = data.CONTRACTS.index(name)
        player.contract_count += 1
    player.completed = len(seat["completed"])
    player.drawer = sum([1 << data.CONTRACTS.index(name) for name in seat["completed"] if name])
    player.figure_count = len(seat["figures"])
    for figure in range(player.figure_count):
        player.figures[figure] = data.PLACES.index(seat["figures"][figure])
    player.post_count = len(seat["posts"])
    player.posts = sum([1 << data.PLACES.index(place) for place in seat["posts"]])
