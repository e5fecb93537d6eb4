"""Between a table and its rows."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sqlalchemy import Row

from marcopolo.record.reading import read_record
from marcopolo.record.writing import write_record
from marcopolo.tables.dealing import empty_table
from marcopolo.tables.plays import Entry, Play, Undo
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.summary import Standing, TableSummary
from marcopolo.tables.table import Settings, Table

# What reading damaged rows raises. SQLite lets a column hold a value of any type.
DAMAGE = (ValueError, TypeError, AttributeError)


def first_columns(table: Table, now: float) -> dict[str, object]:
    deal, settings = write_record(table.deal, ()), table.settings.model_dump_json()
    return {"id": table.id, "deal": deal, "settings": settings, "created": now, "updated": now}


def changing_columns(table: Table, now: float, before: Table | None = None) -> dict[str, object]:
    """Without those that are as `before`: writing an indexed one costs a page more."""
    columns: dict[str, object] = {"version": table.version, "standing": Standing.of(table).model_dump_json()}
    columns |= {"is_over": table.game.is_over, "to_move": table.seat}
    if table.entry or not table.game.is_over:  # a result keeps the date of the game's end
        columns["updated"] = now
    if not before or bool(before.bot_to_move) != bool(table.bot_to_move):
        columns["bot_to_move"] = bool(table.bot_to_move)
    if not before or before.seating is not table.seating:
        columns["seating"] = table.seating.model_dump_json()
        columns["at_this_computer"] = any(sitter.at_this_computer for sitter in table.seating.sitters)
    return columns


def entry_columns(table_id: str, entry: Entry) -> dict[str, object]:
    play, takes_back = (entry, 0) if isinstance(entry, Play) else (Play(entry.version, ()), entry.takes_back)
    return {
        "table_id": table_id,
        "version": play.version,
        "moves": "\n".join(f"{seat} {move}" for seat, move in play.moves),
        "forced": play.forced,
        "final": play.final,
        "takes_back": takes_back,
    }


def summary_of(row: Row[Any]) -> TableSummary:
    return TableSummary(
        row.id,
        int(row.version),
        Settings.model_validate_json(row.settings),
        Seating.model_validate_json(row.seating),
        Standing.model_validate_json(row.standing),
        float(row.created),
        float(row.updated),
    )


def table_of(row: Row[Any], base: Table | None, added: Iterable[Row[Any]]) -> Table:
    """`added` are the entries since `base`, or all of them."""
    summary = summary_of(row)
    base = base or empty_table(summary.id, read_record(row.deal).deal, summary.settings, summary.seating)
    table = replace(base.following(map(_entry_of, added)), version=summary.version, seating=summary.seating)
    if len(table.moves) != summary.standing.moves or len(table.seating.sitters) != table.deal.players:
        raise ValueError("moves or seats are missing")
    return replace(table, clock=summary.standing.clock, put_back=summary.standing.put_back)


def _entry_of(row: Iterable[Any]) -> Entry:
    _, version, text, forced, final, takes_back = row
    if takes_back:
        return Undo(version, takes_back)
    lines = (line.partition(" ") for line in text.split("\n"))
    return Play(version, tuple((int(seat), move) for seat, _, move in lines), int(forced), final)
