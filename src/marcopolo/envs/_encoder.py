"""A view as arrays. Of the secrets it reads only the viewer's goals, so a real state gives the same."""

import numpy as np
from numpy.typing import NDArray

from marcopolo import view as views
from marcopolo.envs import _layout
from marcopolo.move import MOVES
from marcopolo.rules import secrecy, turns
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import characters, items, phases, places, sizes, spaces, tasks
from marcopolo.view import View

_LARGEST = _layout.LARGEST
_PHASES = len(phases.NAMES)
_TASKS = len(tasks.NAMES)
_TILES = _layout.TILES


def observe(view: View) -> NDArray[np.float32]:
    """What the view's seat can see, as `LAYOUT` arranges it."""
    observation = np.zeros(_layout.SIZE, np.float32)
    write(Pen(observation), views.state_of(view), view._viewer)
    return observation


def write(pen: "Pen", state: State, viewer: int) -> None:
    _write_progress(pen, state)
    _write_goals(pen, state, viewer)
    _write_contracts(pen, state)
    _write_board(pen, state)
    _write_action(pen, state)
    for turn in range(state.seats):
        seat = (max(viewer, 0) + turn) % state.seats
        _write_player(pen, state, seat)
        _write_presence(pen, state, seat)


def action_mask(view: View) -> NDArray[np.int8]:
    """1 for each move of `MOVES` that the view's seat may make now."""
    state = views.state_of(view)
    mask = np.zeros(len(MOVES), np.int8)
    if view._viewer == state.seat:
        cells, legal = mask, Moves()
        turns.list_legal(state, legal)
        for at in range(legal.count):
            cells[legal.move[at]] = 1
    return mask


class Pen:
    """Fills an array of zeros from left to right."""

    def __init__(self, cells: NDArray[np.float32]) -> None:
        self.cells = cells
        self.at = 0

    def add(self, index: int, amount: int) -> None:
        """To a cell of the next part, which `skip` then closes."""
        self.cells[self.at + index] += amount

    def skip(self, length: int) -> None:
        self.at += length

    def number(self, number: int) -> None:
        if number:
            self.add(0, max(-_LARGEST, min(number, _LARGEST)))
        self.skip(1)

    def one_of(self, index: int, length: int) -> None:
        """All zeros for an index that stands for none."""
        if 0 <= index < length:
            self.add(index, 1)
        self.skip(length)

    def bits(self, mask: int, length: int) -> None:
        for index in range(length if mask else 0):
            if mask >> index & 1:
                self.add(index, 1)
        self.skip(length)


def _write_progress(pen: Pen, state: State) -> None:
    pen.number(state.seats)
    pen.number(state.board.fee_to_bank)
    pen.one_of(state.round, sizes.ROUNDS + 1)
    pen.one_of(state.phase, _PHASES)
    pen.number(state.main_action_done)
    pen.number(state.black_die_bought)
    pen.number(state.black_dice)
    pen.bits(state.draft, characters.COUNT)


def _write_goals(pen: Pen, state: State, viewer: int) -> None:
    if viewer != sizes.NONE:
        for at in range(secrecy.goals_held(state, viewer)):
            if state.secrets.goals[4 * viewer + at] != sizes.NONE:  # a record may leave it unknown
                pen.add(state.secrets.goals[4 * viewer + at], 1)
    pen.skip(sizes.GOALS)


def _write_contracts(pen: Pen, state: State) -> None:
    for at in range(sizes.ROW):
        pen.one_of(state.row[at] if at < state.row_size else sizes.NONE, sizes.CONTRACTS)
    pen.number(state.special_unseen)
    for at in range(state.under_count):
        pen.add(state.under_special[(state.under_first + at) % sizes.UNDER_SPECIAL], at + 1)
    pen.skip(sizes.CONTRACTS)


def _write_board(pen: Pen, state: State) -> None:
    for town in range(places.TOWNS):
        pen.one_of(state.board.income[town], places.TOWNS)
    for city in range(places.CITIES):
        pen.one_of(state.tile[city], _TILES)
    for slot in range(sizes.CARD_SLOTS):
        pen.one_of(state.board.card[slot], sizes.CARDS)
    pen.bits(state.cards_used, sizes.CARD_SLOTS)
    pen.number(state.khan_count)
    pen.number(state.khan_value)


def _write_action(pen: Pen, state: State) -> None:
    pen.one_of(state.top(), _TASKS)
    for at in range(state.depth):
        pen.add(state.task[at], 1 if state.task[at] == tasks.DISCARD else state.left[at])
    pen.skip(_TASKS)
    for item in range(items.COUNT):
        pen.number(state.gathered[item])
    entered = 0
    for at in range(state.steps):
        entered |= 1 << state.path[at]
    pen.bits(entered, places.COUNT)
    pen.bits(state.fresh_posts, places.WITH_POSTS)


def _write_player(pen: Pen, state: State, seat: int) -> None:
    player = state.player(seat)
    pen.one_of(seat, sizes.SEATS)
    pen.number(seat == state.seat and state.phase != phases.OVER)
    pen.number(seat == state.start_player)
    pen.number(seat == state.next_start_player)
    pen.one_of(player.character, characters.COUNT)
    for item in range(items.PLAIN):
        pen.number(player.has[item])
    for at in range(player.dice_count):
        pen.add(player.dice[at], 1)
    pen.skip(sizes.DIE_KINDS)
    for at in range(player.contract_count):
        pen.add(player.contracts[at], 1)
    pen.skip(sizes.CONTRACTS)
    pen.number(player.completed)


def _write_presence(pen: Pen, state: State, seat: int) -> None:
    player = state.player(seat)
    for at in range(player.figure_count):
        pen.add(player.figures[at], 1)
    pen.skip(places.COUNT)
    pen.bits(player.posts, places.WITH_POSTS)
    for slot in range(sizes.SEATS):
        pen.number(slot < state.beijing_count and state.beijing[slot] == seat)
    pen.bits(player.closed, spaces.COUNT)
    for space in range(spaces.COUNT):
        pen.number(state.last_seat[space] == seat)
    for space in range(spaces.COUNT):
        pen.number(state.seat_before[space] == seat)
