"""A finished set deal beside somebody else's game with the same cards."""

from collections.abc import Sequence
from typing import Any

from starlette.requests import Request

from tia.book import daily
from tia.locale import LANGUAGES, language
from tia.records import Record
from tia.rules import Plural, RoundScore, Text, TiaError
from tia.store import dailies
from tia.tables.table import Table
from tia.web.book.challenges import challenge_id, received
from tia.web.book.daily import DAILY, day_played, expert_sheet, today
from tia.web.site import site_of
from tia.web.visitor import profile_of, reader_of


def sender_name(record: Record, seat: int) -> str | None:
    """None for somebody who was never asked for a name."""
    name = record.players[seat]
    return None if any(name == language(code).say(Text("name|Player")) for code in LANGUAGES) else name


async def comparison(request: Request, table: Table, seat: int) -> dict[str, Any]:
    """Only once the game is over: how the other fared in a round tells something of its cards."""
    link_id = challenge_id(table.setup)
    if not (table.game and table.status == "over" and (link_id or table.setup.tag == DAILY)):
        raise TiaError("not-found", Text("There is nothing to compare this game with."))
    ours = {"sizes": table.game.hand_sizes, "ours": _column(table.game.sheet, seat)}
    if link_id:
        record, _ = await received(site_of(request), link_id)
        name = sender_name(record, seat) or reader_of(request).say(Text("Your friend"))
        return ours | {"name": name, "theirs": _column(record.game.sheet, seat), "assisted": record.assisted}
    return ours | await _with_expert(request, table)


async def _with_expert(request: Request, table: Table) -> dict[str, Any]:
    assert table.game
    site, reader, day = site_of(request), reader_of(request), day_played(table.setup)
    sheet = await expert_sheet(site, day)
    days = await site.store.read(dailies.of_profile, profile_of(request))
    streak = daily.streak([day for day, each in days.items() if each.completed], today(site)).current
    lines = [
        Text("Tía, the daily deal of {date}", date=reader.date(day)),
        *daily.shared_result(table.game.sheet, sheet),
        *([Plural("{n} day in a row", "{n} days in a row", streak)] if streak > 1 else []),
        *([f"{base}/{DAILY}"] if (base := site.address.for_friends(request)) else []),
    ]
    return {
        "name": reader.say(Text("level|Expert")),
        "theirs": sheet and _column(sheet, daily.SEAT),
        "streak": streak,
        "share": "\n".join(map(reader.say, lines)),
    }


def _column(sheet: Sequence[RoundScore], seat: int) -> list[dict[str, int]]:
    return [{"bid": row.bids[seat], "tricks": row.tricks[seat], "points": row.points[seat]} for row in sheet]
