"""A process claims the review that it works on."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("claimed_by", sa.Text))
    op.add_column("reviews", sa.Column("claimed_until", sa.Double))
