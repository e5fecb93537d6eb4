"""Whose clock runs, and what the others may do once a turn has lasted too long."""

from dataclasses import replace

from marcopolo.answers.tables import Times
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.plays import Play, passes_turn
from marcopolo.tables.seats.seating import STAND_IN, Note
from marcopolo.tables.table import Table


def timed(table: Table, now: float, before: Table | None = None) -> Table:
    """The version that follows `before`, with its clock brought up to `now`."""
    clock = table.clock.at(now)
    if before and isinstance(table.entry, Play) and passes_turn(before.game, table.entry, table.game):
        clock = clock.next_turn()
    waited_for = table.seat and not (table.seating[table.seat].bot or clock.stand_in)
    return replace(table, clock=replace(clock, running=table.seat if waited_for else None))


def times(table: Table, now: float) -> Times:
    clock, limit = table.clock.at(now), table.settings.turn_seconds
    return {
        "used": [round(clock.used.get(seat, 0), 3) for seat in table.seating.seats],
        "running": clock.running,
        "left": round(max(0, limit - clock.turn), 3) if limit and clock.running else None,
    }


def hurried(table: Table, seat: int, by: int, now: float) -> Table:
    """With a bot to play the rest of the seat's turn."""
    if seat == by:
        raise Refusal("not_allowed", "only another player can have a bot play your turn")
    if table.settings.turn_seconds is None:
        raise Refusal("not_allowed", "this table has no time limit")
    if seat == table.seat and table.clock.stand_in:
        return table
    if not table.is_turn_of(seat):
        raise Refusal("not_allowed", f"the table is not waiting for the player of seat {seat}")
    if table.clock.at(now).turn < table.settings.turn_seconds:
        raise Refusal("not_allowed", f"the player of seat {seat} still has time")
    note = Note(moves=len(table.moves), seat=seat, bot=STAND_IN, by=by, one_turn=True)
    table = table.reseated(table.seating.but(notes=(*table.seating.notes, note)))
    return replace(table, clock=replace(table.clock, stand_in=True))
