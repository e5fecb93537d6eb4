"""The time by which players' clocks run."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    uptime = op.create_table("uptime", sa.Column("seconds", sa.Double, primary_key=True))
    op.bulk_insert(uptime, [{"seconds": 0}])
