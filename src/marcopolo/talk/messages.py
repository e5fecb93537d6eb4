"""The players' messages to each other. Spectators neither write nor read them.

The seating counts them, so a message makes a new version of its table, and pages hear of it as of any change.
"""

import time

import sqlalchemy as sa

from marcopolo.answers.talk import TalkMessage
from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import messages
from marcopolo.database.transactions import Transactions
from marcopolo.hosting import costs
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.hosted import Tables
from marcopolo.tables.table import Table
from marcopolo.talk.text import plain

LONGEST_MESSAGE = 500
MOST_OF_A_SEAT = 300


class _Repeated(Exception):
    """That message is stored already."""


async def say(tables: Tables, client: Client, table_id: str, token: str, message_id: str, text: str) -> None:
    """Safe to repeat with the same id."""
    text = plain(text, LONGEST_MESSAGE, "a message").strip()
    if not text:
        raise Refusal("bad_request", "a message needs some text")
    client.check_storage()
    row: dict[str, object] = {"table_id": table_id, "id": message_id, "text": text, "written": time.time()}

    def saying(table: Table) -> Table:
        seating = table.seating
        seat = seating.seat_of(token)
        if table.waiting:  # a seat can still pass to somebody else
            raise Refusal("not_started", "table talk starts with the game")
        if (said := seating.said.get(seat, 0)) >= MOST_OF_A_SEAT:
            raise Refusal("too_many_messages", f"a seat can write {MOST_OF_A_SEAT} messages at one table")
        row.update(seat=seat, name=seating[seat].name, number=sum(seating.said.values()) + 1)
        return table.reseated(seating.but(said=seating.said | {seat: said + 1}))

    def keep(db: sa.Connection) -> None:
        if not insert_new(db, messages, row):
            raise _Repeated

    try:
        await tables.change(table_id, client, token, saying, keep)
    except _Repeated:
        return
    client.pay(costs.MESSAGE)
    client.pay_storage(len(text.encode()))


async def said_after(transactions: Transactions, table_id: str, count: int) -> list[TalkMessage]:
    """All but the first so many."""
    query = sa.select(messages).where(messages.c.table_id == table_id, messages.c.number > count)
    rows = await transactions.run(lambda db: db.execute(query.order_by(messages.c.number)).all())
    return [TalkMessage(seat=row.seat, name=row.name, text=row.text, written=row.written) for row in rows]
