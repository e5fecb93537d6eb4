"""The browsers that have asked to be told of their player's turns, and what they are still to be told."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import keys, seats, subscriptions, unsent_alerts

# Of one player's. Those that were renewed longest ago go.
MOST_DEVICES = 10


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str


class Alert(NamedTuple):
    """One turn, for one browser."""

    table_id: str
    endpoint: str
    seat: int
    moved: int
    tries: int = 0
    not_before: float = 0


def latest_language(db: sa.Connection, key_digest: str) -> str | None:
    own = sa.select(subscriptions.c.language).filter_by(key_digest=key_digest)
    language: str | None = db.scalar(own.order_by(subscriptions.c.renewed.desc()).limit(1))
    return language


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


def owe(db: sa.Connection, table_id: str, seat: int, moved: int) -> list[Alert]:
    """An alert for each of the seat's browsers, in place of those for the table's earlier turns."""
    alerts = [Alert(table_id, each.endpoint, seat, moved) for each in of_seat(db, table_id, seat)]
    if alerts:
        outdated = unsent_alerts.c.table_id == table_id, unsent_alerts.c.moved <= moved
        db.execute(sa.delete(unsent_alerts).where(*outdated))
    return [alert for alert in alerts if insert_new(db, unsent_alerts, alert._asdict())]


def unsent(db: sa.Connection) -> list[Alert]:
    return [Alert(**row._asdict()) for row in db.execute(sa.select(unsent_alerts))]


def addressee(db: sa.Connection, alert: Alert) -> Subscription | None:
    """None if another process has sent it, or the browser no longer has that seat."""
    is_owed = db.scalar(sa.select(sa.exists().where(*_is(alert))))
    found = of_seat(db, alert.table_id, alert.seat) if is_owed else []
    return next((each for each in found if each.endpoint == alert.endpoint), None)


def put_off(db: sa.Connection, alert: Alert) -> None:
    db.execute(sa.update(unsent_alerts).where(*_is(alert)).values(alert._asdict()))


def forget(db: sa.Connection, alert: Alert) -> None:
    db.execute(sa.delete(unsent_alerts).where(*_is(alert)))


def _is(alert: Alert) -> list[sa.ColumnElement[bool]]:
    return [unsent_alerts.c[name] == getattr(alert, name) for name in ("table_id", "endpoint", "moved")]
