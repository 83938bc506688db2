"""The devices that share a book, and what tells that a game or its cards have been in a book before."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "book_keys",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("profile", sa.Text),
        sa.Column("way", sa.Text, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("system", sa.Text),
    )
    op.create_index("book_keys_by_profile", "book_keys", ["profile"])
    op.create_table(
        "first_deals",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("cards", sa.Text, nullable=False),
        sa.Column("tag", sa.Text),
    )
    op.create_index("first_deals_by_cards", "first_deals", ["cards"])
    op.add_column("results", sa.Column("mark", sa.Text))
    op.add_column("results", sa.Column("repeated", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("results_by_mark", "results", ["profile", "mark"])
