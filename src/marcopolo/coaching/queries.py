"""Reviews in the database: finished or under way, and which process works on them."""

import json
import time
import zlib
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import reviews

MOST_KEPT = 10_000  # of about 15 kB each


def read(db: sa.Connection, digest: str) -> dict[str, Any]:
    """Empty if there is none, or if it is damaged."""
    with suppress(TypeError, ValueError, zlib.error):
        packed = db.scalar(sa.select(reviews.c.json).filter_by(digest=digest))
        return dict(json.loads(zlib.decompress(packed)))
    return {}


def claim(db: sa.Connection, digest: str, process: str, seconds: float) -> bool:
    """False while another process has it. A claim for 0 seconds gives it up."""
    now = time.time()
    if insert_new(db, reviews, {"digest": digest, "json": b"", "created": now}):
        newest_first = sa.select(reviews.c.created).order_by(reviews.c.created.desc())
        newest_dropped = newest_first.offset(MOST_KEPT).limit(1).scalar_subquery()
        db.execute(sa.delete(reviews).where(reviews.c.created <= newest_dropped))
    is_free = (reviews.c.claimed_by == process) | (sa.func.coalesce(reviews.c.claimed_until, 0) <= now)
    update = sa.update(reviews).where(reviews.c.digest == digest, is_free)
    return db.execute(update.values(claimed_by=process, claimed_until=now + seconds)).rowcount > 0


def write(db: sa.Connection, digest: str, content: object) -> None:
    """For the process that has the claim."""
    packed = zlib.compress(json.dumps(content).encode(), 1)
    db.execute(sa.update(reviews).filter_by(digest=digest).values(json=packed))
