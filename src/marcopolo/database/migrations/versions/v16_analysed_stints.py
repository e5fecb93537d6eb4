"""An analysis that was made from a table remembers who played each of its turns."""

import sqlalchemy as sa
from alembic import op

revision = "16"
down_revision = "15"


def upgrade() -> None:
    op.add_column("analyses", sa.Column("stints", sa.Text, nullable=False, server_default="[]"))
