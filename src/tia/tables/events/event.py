"""What all events have in common."""

from typing import Any

from msgspec import Struct

from tia.rules import View
from tia.tables.table import Table


class Event(Struct, frozen=True):
    def apply(self, table: Table, at: float) -> Table:
        """`table` already has this event's version."""
        raise NotImplementedError

    def announced(self, table: Table, view: View | None) -> dict[str, Any]:
        """The `event` in the state of one reader, whose view of the table after it is `view`."""
        raise NotImplementedError


def advance(table: Table, event: Event, at: float) -> Table:
    return event.apply(table._replace(version=table.version + 1), at)
