"""Whole logs that are written ahead, a few at a time, and then all given to a profile in one short step.

Until then each is a waiting table that nobody sits at, so the sweep takes away what a crash leaves.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, insert, update

from tia.store.log import Append, Listing
from tia.store.schema import events, sitters, tables


def stage(connection: Connection, logs: Sequence[Append], now: float) -> None:
    for log in logs:
        row = {"id": log.table_id, "opened_at": now, "status": "waiting", "listed": False}
        connection.execute(insert(tables), row)
        connection.execute(insert(events), [{"table_id": log.table_id, **e._asdict()} for e in log.entries])


_OPEN = update(tables).where(tables.c.id == bindparam("table_id"))


def give(connection: Connection, profile: str, table_id: str, opened_at: float, listing: Listing) -> None:
    connection.execute(_OPEN, {"table_id": table_id, "opened_at": opened_at, **listing._asdict()})
    connection.execute(insert(sitters), {"profile": profile, "table_id": table_id})
