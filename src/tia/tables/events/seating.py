"""Events about the table and its people. Readers hear of them all as `seats`."""

from dataclasses import dataclass, replace
from typing import Any

from tia.rules import Rules, View
from tia.tables.events.event import Event
from tia.tables.seats import Seat
from tia.tables.setup import Setup
from tia.tables.table import Table, Turn


@dataclass(frozen=True, slots=True)
class Opened(Event):
    kind = "opened"
    setup: Setup
    seats: tuple[Seat, ...]

    def apply(self, table: Table, at: float) -> Table:
        return table._replace(reseated_at=at)


@dataclass(frozen=True, slots=True)
class Reseated(Event):
    kind = "seats"
    seats: tuple[Seat, ...]
    change: str
    seat: int | None = None
    name: str | None = None

    def apply(self, table: Table, at: float) -> Table:
        if self.change == "returned" and self.seat in table.to_move:
            table = table._replace(turn=Turn(at, at))
        if self.change in ("joined", "left", "arranged") and table.status == "waiting":
            table = table._replace(reseated_in=table.version, reseated_at=at)
        return table._replace(seats=self.seats)

    def announced(self, table: Table, view: View | None) -> dict[str, Any]:
        return {"type": "seats", "change": self.change, "seat": self.seat, "name": self.name}


@dataclass(frozen=True, slots=True)
class Adjusted(Event):
    kind = "settings"
    rules: Rules
    public: bool
    timer: int | None

    def apply(self, table: Table, at: float) -> Table:
        return table._replace(
            setup=replace(table.setup, rules=self.rules, public=self.public, timer=self.timer)
        )


@dataclass(frozen=True, slots=True)
class Closed(Event):
    kind = "closed"

    def apply(self, table: Table, at: float) -> Table:
        return table._replace(closed=True, seats=(Seat(),) * len(table.seats))


@dataclass(frozen=True, slots=True)
class Paused(Event):
    kind = "paused"

    def apply(self, table: Table, at: float) -> Table:
        return table._replace(paused=True)


@dataclass(frozen=True, slots=True)
class Resumed(Event):
    kind = "resumed"

    def apply(self, table: Table, at: float) -> Table:
        return table._replace(paused=False, turn=Turn(at, at))


@dataclass(frozen=True, slots=True)
class Rematched(Event):
    kind = "rematch"
    table: str

    def apply(self, table: Table, at: float) -> Table:
        return table._replace(rematch=self.table)
