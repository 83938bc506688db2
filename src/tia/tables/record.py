"""A table's game as a record."""

from datetime import UTC, datetime

from tia import records
from tia.rules import Game, Text, TiaError
from tia.tables.seats import Caller, with_bots_in_open_seats
from tia.tables.table import Table


def record_of(table: Table) -> records.Record:
    """The finished rounds, and once the game is over the shuffle. Any player may see all of it."""
    seats = with_bots_in_open_seats(table.seats)
    return records.Record(
        table.game or Game.undealt(table.setup.rules, len(seats)),
        [str(seat.name) for seat in seats],
        shuffle=table.revealed_shuffle,
        started=None if table.started_at is None else datetime.fromtimestamp(int(table.started_at), UTC),
        seats=tuple(
            records.Seat(seat.shown_kind, seat.level and seat.level.value, seat.host) for seat in table.seats
        ),
        deal="set" if table.setup.set_deal else "fair",
        assisted=table.assisted,
        covered=frozenset(table.covered_turns),
        stood_in=frozenset(turn[:2] for turn in table.stood_in),
    ).finished_rounds()


def record_for(table: Table, caller: Caller, now: float) -> records.Record:
    """The record, unless it is closed to this caller."""
    sealed_until = table.setup.kind.sealed_until
    if table.seat_of(caller) is None:
        if sealed_until is not None and now < sealed_until:
            raise TiaError("not-allowed", Text("This game's record is not open to others yet."))
        if sealed_until is None or caller.token:
            table.viewer(caller)
    return record_of(table)
