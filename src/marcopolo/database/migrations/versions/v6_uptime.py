"""The time by which players' clocks run."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    # Or SQLAlchemy 2.0 would make the key a counter of whole numbers, on PostgreSQL.
    uptime = op.create_table("uptime", sa.Column("seconds", sa.Double, primary_key=True, autoincrement=False))
    op.bulk_insert(uptime, [{"seconds": 0}])
