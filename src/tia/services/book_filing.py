"""Entering a table's finished game in the book of everybody who played it."""

from dataclasses import replace

from tia.book.results import result_on_screen
from tia.store import Connection, challenges, dailies, results
from tia.tables.kinds import Challenge, Kind
from tia.tables.record import record_of
from tia.tables.table import Table


def file_game(connection: Connection, table: Table) -> None:
    kind = table.setup.kind.filed_as
    sitters = sorted((profile, index) for index, seat in enumerate(table.seats) for profile in seat.profiles)
    if not (kind and sitters and table.started_at):
        return
    record = record_of(table)
    if kind == "daily" and not (record.game.ended_early or record.covered):
        dailies.complete(connection, table.id)
    for profile, seat in sitters:
        own = (
            replace(record, assisted=True)
            if _knew_the_cards(connection, table.setup.kind, profile)
            else record
        )
        results.enter(
            connection, profile, table.id, result_on_screen(table.id, table.started_at, kind, own, seat)
        )


def _knew_the_cards(connection: Connection, kind: Kind, profile: str) -> bool:
    """Whether this is a friend's link to a game that is in the profile's own book."""
    link = challenges.find(connection, kind.link_id) if isinstance(kind, Challenge) else None
    return bool(link and (link.profile == profile or results.find(connection, profile, link.table_id)))
