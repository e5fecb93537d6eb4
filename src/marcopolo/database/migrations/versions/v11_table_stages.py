"""Whether a game is over, and whose turn it is, so that a player's games can be listed a few at a time."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "11"
down_revision = "10"


def upgrade() -> None:
    op.add_column("tables", sa.Column("is_over", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("to_move", sa.Integer))
    db, update = (
        op.get_bind(),
        sa.text("UPDATE tables SET is_over = :is_over, to_move = :seat WHERE id = :id"),
    )
    for table_id, text in db.execute(sa.text("SELECT id, standing FROM tables")).all():
        with suppress(ValueError, TypeError, KeyError):  # a damaged table stays as it is
            standing = json.loads(text)
            db.execute(
                update, {"id": table_id, "is_over": bool(standing["winners"]), "seat": standing["seat"]}
            )
