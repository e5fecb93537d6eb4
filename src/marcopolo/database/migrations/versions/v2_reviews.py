"""Finished reviews are kept."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("json", sa.LargeBinary, nullable=False),
        sa.Column("created", sa.Double, nullable=False, index=True),
    )
