"""All of a player's games in one file, and back. It is the database, with one more table for settings."""

import hashlib
import json
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import sqlalchemy as sa
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from marcopolo.browser.database import OneFile
from marcopolo.database import schema
from marcopolo.database.base import DatabaseError
from marcopolo.database.inserting import insert_new
from marcopolo.database.sqlite import back_up
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import digest, new_id
from marcopolo.players import queries
from marcopolo.server.features import Features
from marcopolo.server.responses import Answer, refused

LUGGAGE_PATH = "/api/luggage"
SQLITE_MARK = b"SQLite format 3\0"
SETTINGS = sa.Table("page_settings", sa.MetaData(), sa.Column("json", sa.Text, nullable=False))
# These belong to a database, and not to its player.
NOT_CARRIED = (
    schema.identity,
    schema.uptime,
    schema.players,
    schema.keys,
    schema.subscriptions,
    schema.unsent_alerts,
)

Row = Mapping[str, Any]


def luggage_app(features: Features, key: str, folder: Path) -> ASGIApp:
    """Beside the app's routes, since no server offers it. The file may be larger than any of theirs takes."""
    transactions = features.transactions

    async def pack(request: Request) -> Response:
        settings = (await request.body()).decode()
        with TemporaryDirectory(dir=folder) as scratch:
            back_up(Path(transactions.database.name), copy := Path(scratch, "games.db"))
            database = OneFile(copy)
            with database.engine.begin() as db:
                SETTINGS.create(db)
                db.execute(sa.insert(SETTINGS), {"json": settings})
            database.engine.dispose()
            return Response(copy.read_bytes(), media_type="application/vnd.sqlite3")

    async def unpack(request: Request) -> Response:
        try:
            content = await request.body()
            player = await transactions.run(lambda db: queries.add_key(db, digest(key), None))
            assert player is not None
            rows, settings = _read(content, player, folder)
            news = await transactions.run(lambda db: _take_in(db, rows))
        except Refusal as refusal:
            return refused(refusal)
        for table_id in list(features.tables.cache.tables):
            await features.tables.cache.catch_up(table_id)
        return Answer({"news": news, "settings": settings})

    return Router([Route(LUGGAGE_PATH, pack, methods=["POST"]), Route(LUGGAGE_PATH, unpack, methods=["PUT"])])


def _read(content: bytes, player: str, folder: Path) -> tuple[dict[sa.Table, list[Row]], object]:
    """The file's rows, in today's schema and as the player's, and its settings."""
    foreign = Refusal("bad_request", "this is not a file of games, or it is damaged")
    if not content.startswith(SQLITE_MARK):
        raise foreign
    with TemporaryDirectory(dir=folder) as scratch:
        (path := Path(scratch, "games.db")).write_bytes(content)
        database = OneFile(path)
        try:
            with closing(sqlite3.connect(path)) as raw:
                if (
                    raw.execute("PRAGMA quick_check").fetchall() != [("ok",)]
                    or not raw.execute("SELECT * FROM alembic_version").fetchall()
                ):
                    raise foreign
            database.migrate()
            with database.engine.begin() as db:
                insert_new(db, schema.players, {"id": player, "created": 0})
                for other in db.scalars(
                    sa.select(schema.players.c.id).where(schema.players.c.id != player)
                ).all():
                    queries.merge(db, other, player)
                rows = {table: _rows(db, table) for table in schema.metadata.sorted_tables}
                has_settings = sa.inspect(db).has_table(SETTINGS.name)
                return rows, json.loads(db.scalars(sa.select(SETTINGS)).one()) if has_settings else {}
        except (sqlite3.Error, sa.exc.SQLAlchemyError, ValueError):
            raise foreign from None
        except DatabaseError:
            raise Refusal("stale", "this file was made by a newer version") from None
        finally:
            database.engine.dispose()


def _rows(db: sa.Connection, table: sa.Table, *conditions: sa.ColumnElement[bool]) -> list[Row]:
    query = sa.select(table).where(*conditions).order_by(*table.primary_key)
    return [dict(row) for row in db.execute(query).mappings()]


def _take_in(db: sa.Connection, rows: dict[sa.Table, list[Row]]) -> int:
    """Nothing that is here is lost. Returns how many games and analyses are new, or have gone further."""
    if not db.scalar(sa.select(sa.func.count()).select_from(schema.tables)):
        # The clocks of its games run by this time.
        theirs = max(row["seconds"] for row in rows[schema.uptime])
        db.execute(sa.update(schema.uptime).where(schema.uptime.c.seconds < theirs).values(seconds=theirs))
    plays: dict[str, list[Row]] = {}
    for entry in rows[schema.entries]:
        plays.setdefault(entry["table_id"], []).append(entry)
    places = {
        schema.tables.c.id: {
            row["id"]: _place_game(db, row, plays.get(row["id"], [])) for row in rows[schema.tables]
        },
        schema.analyses.c.id: {row["id"]: _place_analysis(db, row) for row in rows[schema.analyses]},
    }
    for table in schema.metadata.sorted_tables:
        if table in NOT_CARRIED:
            continue
        moves = [
            (column.name, ids)
            for column in table.c
            for key, ids in places.items()
            if column is key or column.references(key)
        ]
        for row in rows[table]:
            moved = {name: ids.get(row[name]) for name, ids in moves if row[name] is not None}
            if all(moved.values()):
                insert_new(db, table, {**row, **moved})
    _take_later_attempts(db, rows[schema.attempts])
    _join_notes(db, rows[schema.notes])
    return sum(place is not None for ids in places.values() for place in ids.values())


def _twin_of(original: str, *content: object) -> str:
    """The same each time, so that a file that is opened twice adds nothing the second time."""
    return hashlib.sha256(ascii((original, content)).encode()).hexdigest()[: len(new_id())]


def _place_game(db: sa.Connection, game: Row, plays: list[Row]) -> str | None:
    """The id to store it under, or None if all of it is here. One that went two ways is kept twice."""
    tables, entries, place = schema.tables, schema.entries, game["id"]
    while version := db.execute(sa.select(tables.c.version).filter_by(id=place)).first():
        ours = _rows(db, entries, entries.c.table_id == place)
        both = zip(ours, plays, strict=False)
        if fork := next((their for our, their in both if {**our, "table_id": game["id"]} != their), None):
            place = _twin_of(place, fork)
        elif len(plays) > len(ours):
            later = {"id": place, "version": max(game["version"], version[0] + 1)}
            db.execute(sa.update(tables).filter_by(id=place).values({**game, **later}))
            break
        else:
            return None
    return str(place)


def _place_analysis(db: sa.Connection, analysis: Row) -> str | None:
    """An analysis keeps no history, so of two that differ, neither is known to hold the other."""
    # Goals and names are in the deal, and can be added without a move.
    content = analysis["deal"] + analysis["tree"]
    for place in (analysis["id"], _twin_of(analysis["id"], content)):
        tree = db.scalar(sa.select(schema.analyses.c.deal + schema.analyses.c.tree).filter_by(id=place))
        if tree is None or tree == content:
            return None if tree else str(place)
    return None


def _join_notes(db: sa.Connection, rows: list[Row]) -> None:
    """The file's note on a seat follows ours, unless one of the two holds the other."""
    for row in rows:
        same = {column.name: row[column.name] for column in schema.notes.primary_key}
        ours, theirs = db.scalar(sa.select(schema.notes.c.text).filter_by(**same)), row["text"]
        if ours is not None and theirs not in ours:
            both = theirs if ours in theirs else f"{ours}\n{theirs}"
            db.execute(sa.update(schema.notes).filter_by(**same).values(text=both))


def _take_later_attempts(db: sa.Connection, rows: list[Row]) -> None:
    """Of two records of one puzzle, the one that is due later is further on, or the one that is never due."""
    attempts = schema.attempts
    for row in rows:
        behind = attempts.c.due.is_not(None) if row["due"] is None else attempts.c.due < row["due"]
        same = sa.update(attempts).filter_by(player_id=row["player_id"], puzzle=row["puzzle"])
        db.execute(same.where(behind).values(streak=row["streak"], due=row["due"]))
