"""Groups, the books that they are in, and their games."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("shared", sa.Boolean, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "group_members",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("group_id", sa.Text, sa.ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("edition", sa.Integer),
        sa.Column("player", sa.Integer),
    )
    op.create_index("group_members_by_group", "group_members", ["group_id"])
    op.create_table(
        "group_games",
        sa.Column("group_id", sa.Text, sa.ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("pad_id", sa.Text),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="SET NULL")),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_index("group_games_by_day", "group_games", ["group_id", "state", "day", "id"])
    op.create_index("group_games_by_pad", "group_games", ["pad_id"])
    op.create_index("group_games_by_table", "group_games", ["table_id"])
