"""Scorepads, each profile's finished games and running counts, the daily deal, and games sent to friends."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _scorepads()
    _history()
    _set_deals()


def _scorepads() -> None:
    op.create_table(
        "pads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("pen", sa.Integer, nullable=False),
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "pad_holders",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("pad_id", sa.Text, sa.ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("keeper", sa.Boolean, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("open_since", sa.Double),
    )
    op.create_index("pad_holders_by_pad", "pad_holders", ["pad_id"])
    op.create_index("pad_holders_by_opening", "pad_holders", ["profile", "open_since"])


def _history() -> None:
    op.create_table(
        "results",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("shelf", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_index("results_by_time", "results", ["profile", "played_at", "game"])
    op.create_index("results_by_shelf", "results", ["profile", "shelf", "played_at", "game"])
    op.create_table(
        "tallies",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("shelf", sa.Text, primary_key=True),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("above", sa.Integer, nullable=False),
        sa.Column("below", sa.Integer, nullable=False),
    )
    op.create_index("tallies_by_times", "tallies", ["profile", "shelf", "topic", "times", "subject"])


def _set_deals() -> None:
    op.create_table(
        "dailies",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
        sa.Column("completed", sa.Boolean, nullable=False),
    )
    op.create_index("dailies_by_table", "dailies", ["table_id"])
    op.create_table(
        "daily_pars",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("profile", sa.Text, nullable=False),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
    )
    op.create_index("challenges_by_profile", "challenges", ["profile"])
    op.create_index("challenges_by_table", "challenges", ["table_id"])
