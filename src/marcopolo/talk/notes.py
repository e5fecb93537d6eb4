"""Private notes. They are a player's and not a seat's, so whoever gets the seat later does not get them."""

from typing import NamedTuple

import sqlalchemy as sa

from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import notes
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.talk.text import plain

LONGEST_NOTES = 5000


class Notebook(NamedTuple):
    """On a shared screen, one player has one for each seat."""

    table_id: str
    player_id: str
    seat: int


async def read(transactions: Transactions, book: Notebook) -> str:
    query = sa.select(notes.c.text).filter_by(**book._asdict())
    return await transactions.run(lambda db: db.scalar(query)) or ""


async def write(transactions: Transactions, client: Client, book: Notebook, before: str, text: str) -> str:
    """Refused unless they still read `before`, so that one device never wipes out another's."""
    stored = await read(transactions, book)
    text = plain(text, max(LONGEST_NOTES, len(stored)), "notes")  # a merge of two players may have joined two
    expected = plain(before, len(before), "notes")
    client.store(len(text.encode()) - len(stored.encode()))

    def replace(db: sa.Connection) -> None:
        insert_new(db, notes, {**book._asdict(), "text": ""})
        update = sa.update(notes).filter_by(**book._asdict()).where(notes.c.text.in_([expected, text]))
        if not db.execute(update.values(text=text)).rowcount:
            raise Refusal("stale", "these notes have been changed on another device")

    await transactions.run(replace)
    return text
