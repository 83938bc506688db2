"""Tables in brief, for the home page."""

from typing import Any

from tia.rules import TiaError
from tia.store import listings
from tia.tables import timing
from tia.tables.seats import Caller
from tia.tables.table import Table
from tia.web.site import Site

_MOST_GAMES = 10
_MOST_IN_LOBBY = 20


async def games_in_progress(site: Site, profile: str) -> list[dict[str, Any]]:
    """The profile's unfinished games, newest first."""
    games = []
    for table in await _tables(site, await site.store.read(listings.unfinished, profile, _MOST_GAMES)):
        seat = table.seat_of(Caller(profile=profile))
        games.append(_brief(table) | {"seat": seat, "my_turn": seat in table.to_move, "tag": table.setup.tag})
    return games


async def lobby(site: Site) -> list[dict[str, Any]]:
    """The public tables where somebody is present."""
    table_ids = await site.store.read(listings.public, site.store.clock.now() - timing.AWAY, _MOST_IN_LOBBY)
    return [
        _brief(table)
        | {
            "host": next((seat.name for seat in table.seats if seat.host), None),
            "open": sum(seat.kind == "open" for seat in table.seats),
            "preset": table.setup.rules.preset,
            "timer": table.setup.timer,
        }
        for table in await _tables(site, table_ids)
    ]


async def _tables(site: Site, table_ids: list[str]) -> list[Table]:
    tables = []
    for table_id in table_ids:
        try:
            tables.append((await site.rooms.get(table_id)).table)
        except TiaError as error:
            if error.code != "not-found":
                raise
    return tables


def _brief(table: Table) -> dict[str, Any]:
    game = table.game
    return {
        "table": table.id,
        "status": table.status,
        "names": [seat.name for seat in table.seats if seat.name],
        "round": len(game.rounds) - 1 if game else None,
        "rounds": len(game.hand_sizes) if game else None,
    }
