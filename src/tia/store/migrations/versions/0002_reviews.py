"""Uploaded records, and the coach's reviews of those and of tables."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "uploads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("profile", sa.Text, nullable=False),
        sa.Column("uploaded_at", sa.Double, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_index("uploads_by_profile", "uploads", ["profile", "uploaded_at"])
    op.create_table(
        "reviews",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE")),
        sa.Column("upload_id", sa.Text, sa.ForeignKey("uploads.id", ondelete="CASCADE")),
        sa.Column("claimed_until", sa.Double, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("points_lost", sa.Double),
        sa.Column("findings", sa.Text, nullable=False),
    )
    op.create_index("reviews_by_table", "reviews", ["table_id"])
    op.create_index("reviews_by_upload", "reviews", ["upload_id"])
