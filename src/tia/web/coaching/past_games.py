"""Games that may be looked back on. Every replay, review and second try passes through here."""

import asyncio
import re
from functools import lru_cache
from typing import NamedTuple

from starlette.requests import Request

from tia.records import Record
from tia.rules import Text, TiaError
from tia.store import uploads
from tia.tables.record import record_for
from tia.tables.setup import Setup
from tia.web.site import site_of
from tia.web.visitor import caller_of

# Longer than a table's id, so that one address serves both.
UPLOAD_ID = re.compile("[0-9a-f]{32}")


class PastGame(NamedTuple):
    id: str
    record: Record
    own_seat: int | None = None
    setup: Setup | None = None
    """That of its table. An uploaded record has none."""

    @property
    def first_seat(self) -> int:
        """Whose side to look from unless asked otherwise: one's own, or else the first person's."""
        if self.own_seat is not None:
            return self.own_seat
        return next((seat for seat, each in enumerate(self.record.seats or ()) if each.kind == "person"), 0)

    def seat(self, seat: int) -> int:
        if seat not in range(self.record.game.players):
            raise TiaError("not-found", Text("This game has no such seat."))
        return seat

    def round(self, round: int) -> int:
        if round not in range(len(self.record.game.rounds)):
            raise TiaError("not-found", Text("This game has no such round."))
        return round


async def past_game(request: Request, game_id: str) -> PastGame:
    """A table whose game is over and whose record is open to the caller, or an upload."""
    site, caller = site_of(request), caller_of(request)
    if UPLOAD_ID.fullmatch(game_id):
        if not (upload := await site.store.read(uploads.find, game_id)):
            raise TiaError("not-found", Text("There is no such record here. It may have been deleted."))
        return PastGame(game_id, await asyncio.to_thread(_read, upload.record))
    table = (await site.rooms.get(game_id)).table
    record = record_for(table, caller, site.store.clock.now())
    if table.status != "over":
        raise TiaError("not-allowed", Text("A game can be replayed and reviewed only once it is over."))
    if not record.game.rounds:
        raise TiaError("not-found", Text("This game was ended before any round was finished."))
    return PastGame(table.id, record, table.seat_of(caller), table.setup)


@lru_cache(maxsize=16)
def _read(text: str) -> Record:
    return Record.loads(text)
