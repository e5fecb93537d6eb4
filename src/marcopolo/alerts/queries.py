"""The browsers that have asked to be told of their player's turns."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import keys, seats, subscriptions

# Of one player's. Those that were renewed longest ago go.
MOST_DEVICES = 10


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str


def put(db: sa.Connection, key_digest: str, subscription: Subscription) -> None:
    row = {**subscription._asdict(), "key_digest": key_digest, "renewed": time.time()}
    if not insert_new(db, subscriptions, row):
        db.execute(sa.update(subscriptions).filter_by(endpoint=subscription.endpoint).values(row))
    player = db.scalar(sa.select(keys.c.player_id).filter_by(digest=key_digest))
    own = sa.select(subscriptions.c.endpoint).join(keys).where(keys.c.player_id == player)
    for endpoint in db.scalars(own.order_by(subscriptions.c.renewed.desc())).all()[MOST_DEVICES:]:
        drop(db, endpoint)


def drop(db: sa.Connection, endpoint: str) -> None:
    db.execute(sa.delete(subscriptions).filter_by(endpoint=endpoint))


_OF_SEAT = (
    sa.select(*(subscriptions.c[name] for name in Subscription._fields))
    .join_from(subscriptions, keys)
    .join(seats, seats.c.player_id == keys.c.player_id)
    .where(seats.c.table_id == sa.bindparam("which"), seats.c.seat == sa.bindparam("whose"))
)


def of_seat(db: sa.Connection, table_id: str, seat: int) -> list[Subscription]:
    return [Subscription(*row) for row in db.execute(_OF_SEAT, {"which": table_id, "whose": seat})]
