"""Entering a table's finished game in the book of everybody who played it."""

from dataclasses import replace

from tia.book.results import Kind, result_on_screen
from tia.store import Connection, challenges, dailies, results
from tia.tables.record import record_of
from tia.tables.setup import Setup
from tia.tables.table import Table
from tia.web.book.challenges import challenge_id
from tia.web.book.daily import DAILY


def file_game(connection: Connection, table: Table) -> None:
    kind = _kind(table.setup)
    sitters = sorted((profile, index) for index, seat in enumerate(table.seats) for profile in seat.profiles)
    if not (kind and sitters and table.started_at):
        return
    record = record_of(table)
    if kind == "daily" and not (record.game.ended_early or record.covered):
        dailies.complete(connection, table.id)
    for profile, seat in sitters:
        own = replace(record, assisted=True) if _knew_the_cards(connection, table.setup, profile) else record
        results.enter(
            connection, profile, table.id, result_on_screen(table.id, table.started_at, kind, own, seat)
        )


def _kind(setup: Setup) -> Kind | None:
    """None for practice, such as a lesson, which is left out of the book."""
    if challenge_id(setup):
        return "challenge"
    if setup.tag == DAILY:
        return "daily"
    return None if setup.tag else "game"


def _knew_the_cards(connection: Connection, setup: Setup, profile: str) -> bool:
    """Whether this is a friend's link to a game that is in the profile's own book."""
    link_id = challenge_id(setup)
    sent = challenges.find(connection, link_id) if link_id else None
    return bool(sent and (sent.profile == profile or results.find(connection, profile, sent.table_id)))
