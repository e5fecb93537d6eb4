"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("deal", "settings", "seating", "standing")),
        sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
        sa.Column("at_this_computer", sa.Boolean, nullable=False, index=True),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("created", "updated")),
    )
    op.create_table(
        "entries",
        _table_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("forced", sa.Integer, nullable=False),
        sa.Column("final", sa.Boolean, nullable=False),
        sa.Column("takes_back", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "presence",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "records",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
