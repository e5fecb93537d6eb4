"""Alerts that are still to be sent, so that a stop loses none."""

import sqlalchemy as sa
from alembic import op

revision = "14"
down_revision = "13"


def upgrade() -> None:
    op.create_table(
        "unsent_alerts",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "endpoint", sa.Text, sa.ForeignKey("subscriptions.endpoint", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("moved", sa.Integer, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("not_before", sa.Double, nullable=False),
    )
