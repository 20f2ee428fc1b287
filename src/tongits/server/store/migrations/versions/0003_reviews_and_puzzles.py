"""Stored reviews, and progress at the puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("round_id", sa.String(32), sa.ForeignKey("rounds.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("judgements", sa.JSON, nullable=False),
    )
    op.create_table(
        "puzzle_results",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("puzzle", sa.String(16), primary_key=True),
        sa.Column("solved", sa.Boolean, nullable=False),
        sa.Column("first_try", sa.Boolean, nullable=False),
    )
    op.create_table(
        "puzzle_days",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
    )
