"""Events as the store takes them: the entries, and whatever else must change in the same transaction."""

import logging
from collections.abc import Callable, Sequence
from functools import partial

from tia.store import Connection
from tia.store.listings import sitter
from tia.store.log import Append, Listing
from tia.tables.duties import due_at
from tia.tables.history import AppliedEvent
from tia.tables.stored import entry_of
from tia.tables.table import Table

Ending = Callable[[Connection, Table], object]
"""More work for the transaction that ends a game. It runs on the writer's thread, so it must be quick."""
logger = logging.getLogger(__name__)


def append_of(before: Table, steps: Sequence[AppliedEvent], endings: Sequence[Ending] = ()) -> Append:
    _, now, after = steps[-1]
    append = Append(after.id, [entry_of(event, table.version, at) for event, at, table in steps])
    new, listing = before.version == 0, _listing(after, now)
    if new or listing.due_at is not None or listing != _listing(before, now):
        append.listing = listing
    if new or (after.seats is not before.seats and _sitters(after) != _sitters(before)):
        append.profiles = _sitters(after)
    if after.status == "over" and before.status != "over":
        append.also = [partial(_finish, ending, after) for ending in endings]
    return append


def log_status(table: Table) -> None:
    """A whole id would be an invitation, so a log gets only its start."""
    logger.info("table %s", table.status, extra={"table": table.id[:6], "people": table.people})


def _listing(table: Table, now: float) -> Listing:
    return Listing(table.status, table.setup.public and not table.closed, due_at(table, now))


def _sitters(table: Table) -> frozenset[str]:
    return frozenset(sitter(profile, seat.dismissed) for seat in table.seats for profile in seat.profiles)


def _finish(ending: Ending, table: Table, connection: Connection) -> None:
    ending(connection, table)
