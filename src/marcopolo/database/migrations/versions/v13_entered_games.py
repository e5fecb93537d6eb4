"""An analysis may follow a real table, and count as its owner's game."""

import sqlalchemy as sa
from alembic import op

revision = "13"
down_revision = "12"


def upgrade() -> None:
    op.add_column("analyses", sa.Column("recording", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("analyses", sa.Column("seat", sa.Integer))
    op.add_column("analyses", sa.Column("edition", sa.Text))
    op.add_column("analyses", sa.Column("report", sa.Text))
