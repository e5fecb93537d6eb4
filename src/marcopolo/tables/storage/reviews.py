"""Finished reviews."""

import json
import time
import zlib
from contextlib import suppress

import sqlalchemy as sa

from marcopolo.answers.coach import Review
from marcopolo.tables.storage.schema import reviews
from marcopolo.tables.storage.store import Store

MOST_KEPT = 10_000  # of about 15 kB each


async def stored_review(store: Store, digest: str) -> Review | None:
    """None for a damaged one too."""
    packed = await store.run(
        lambda db: db.scalar(sa.select(reviews.c.json).where(reviews.c.digest == digest))
    )
    with suppress(TypeError, ValueError, zlib.error):
        review: Review = json.loads(zlib.decompress(packed))
        return review
    return None


async def keep_review(store: Store, digest: str, review: Review) -> None:
    row = {"digest": digest, "json": zlib.compress(json.dumps(review).encode()), "created": time.time()}
    newest_dropped = (
        sa.select(reviews.c.created).order_by(reviews.c.created.desc()).offset(MOST_KEPT).limit(1)
    )

    def write(db: sa.Connection) -> None:
        is_too_old = reviews.c.created <= newest_dropped.scalar_subquery()
        db.execute(sa.delete(reviews).where((reviews.c.digest == digest) | is_too_old))
        db.execute(sa.insert(reviews), row)

    await store.run(write)
