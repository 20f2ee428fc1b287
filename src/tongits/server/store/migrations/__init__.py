"""Alembic revisions. The server applies them when it starts."""
