"""When each person was last seen at a table, and the last thing they said. None of it is in the log."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, func, select

from tia.store.engines import upsert
from tia.store.log import existing
from tia.store.schema import presence


class LastSeen(NamedTuple):
    table_id: str
    person: int
    seen_at: float
    phrase: str | None = None
    said_at: float | None = None


_READ = select(presence).where(presence.c.table_id == bindparam("table_id"))


def write(connection: Connection, rows: Sequence[LastSeen]) -> None:
    """Rows are written a moment late, so those of a table that has since been deleted are dropped."""
    kept = existing(connection, {each.table_id for each in rows})
    rows = [each for each in rows if each.table_id in kept]
    if not rows:
        return
    statement = upsert(connection, presence)
    new, old = statement.excluded, presence.c
    statement = statement.on_conflict_do_update(
        index_elements=[old.table_id, old.person],
        set_={
            "seen_at": case((new.seen_at > old.seen_at, new.seen_at), else_=old.seen_at),
            "phrase": func.coalesce(new.phrase, old.phrase),
            "said_at": func.coalesce(new.said_at, old.said_at),
        },
    )
    connection.execute(statement, [each._asdict() for each in sorted(rows, key=lambda each: each[:2])])


def read(connection: Connection, table_id: str) -> list[LastSeen]:
    return [LastSeen(*row) for row in connection.execute(_READ, {"table_id": table_id})]
