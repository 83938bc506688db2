"""Where the games and scorepads that came from a downloaded book were first kept."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "origins",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE")),
        sa.Column("pad_id", sa.Text, sa.ForeignKey("pads.id", ondelete="CASCADE")),
        sa.Column("origin", sa.Text, nullable=False),
    )
    op.create_index("origins_by_table", "origins", ["table_id"])
    op.create_index("origins_by_pad", "origins", ["pad_id"])
