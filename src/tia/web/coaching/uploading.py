"""Taking in a record from a file, and listing those taken."""

import asyncio
import io
import json
from datetime import UTC, datetime
from typing import Any

from tia.locale import Language
from tia.records import Record
from tia.rules import Game, Text, TiaError
from tia.store import uploads
from tia.web.listings import games_in_progress
from tia.web.site import Site

_MOST_LISTED = 50


async def keep(site: Site, profile: str, file: bytes) -> str:
    """Check and store a record, and give its id. The same record again keeps its id, and so its reviews."""
    record = await asyncio.to_thread(Record.load, io.BytesIO(file))
    if not record.game.rounds:
        raise TiaError("bad-record", Text("This record has no rounds yet, so there is nothing to show."))
    await _refuse_if_in_play(site, profile, record)
    text = record.dumps()
    upload_id = site.store.derive("upload", profile, text)[:16].hex()
    await site.store.write(uploads.add, uploads.Upload(upload_id, profile, site.store.clock.now(), text))
    return upload_id


async def _refuse_if_in_play(site: Site, profile: str, record: Record) -> None:
    """A player may download the finished rounds in mid-game. That must not be a way to have them reviewed."""
    hands = _first_hands(record.game)
    for listed in await games_in_progress(site, profile):
        table = (await site.rooms.get(listed["table"])).table
        if table.game and (table.people > 1 or not table.setup.help) and _first_hands(table.game) == hands:
            raise TiaError("not-allowed", Text("A game can be replayed and reviewed only once it is over."))


def _first_hands(game: Game) -> list[set[str]]:
    return [set(hand) for hand in game.rounds[0].deal.hands]


async def listed(site: Site, profile: str, reader: Language) -> list[dict[str, Any]]:
    """The profile's latest uploads in brief."""
    brief = []
    for upload in await site.store.read(uploads.of_profile, profile, _MOST_LISTED):
        record = json.loads(upload.record)
        day = datetime.fromtimestamp(upload.uploaded_at, UTC).date()
        names = reader.join(record["players"])
        brief.append(
            {"id": upload.id, "names": names, "rounds": len(record["rounds"]), "day": reader.date(day)}
        )
    return brief
