"""Everything that outlives the process, in SQLite or PostgreSQL."""

from sqlalchemy import Connection

__all__ = ["Connection"]
