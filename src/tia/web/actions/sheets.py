"""Score sheets in and out, as CSV and xlsx."""

import asyncio
from datetime import date
from typing import Literal

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.book.days import day_of
from tia.book.pad import Line, Pad
from tia.records.sheets import MEDIA_TYPES, ScoreSheet, read_sheet, write_sheet
from tia.rules import Text
from tia.tables.record import record_for
from tia.web.book.pads import find_pad
from tia.web.book.rules_query import RulesInQuery
from tia.web.errors import json_response
from tia.web.rate_limits import Limit
from tia.web.site import SiteOf
from tia.web.visitor import Reader, caller_of, reader_of

SHEETS_READ = Limit(30, Text("One address may open 30 score sheets a minute."))

router = APIRouter()

Format = Literal["csv", "xlsx"]


@router.post("/sheets/upload")
async def upload(request: Request, site: SiteOf, reader: Reader, rules: RulesInQuery) -> Response:
    """What the file holds. Nothing is stored until the page makes a scorepad of it."""
    site.limits.spend(SHEETS_READ, request)
    sheet = await asyncio.to_thread(read_sheet, await request.body(), rules)
    played = [Line(row.bids, row.tricks) for row in sheet.rows]
    pad = Pad.new(rules, sheet.players, 0, played)
    return json_response(
        {
            "names": pad.names,
            "played": [line._asdict() for line in played],
            "rounds": len(pad.sizes),
            "totals": sheet.totals,
            "warnings": [reader.say(warning) for warning in sheet.warnings],
        }
    )


@router.get("/pads/{pad_id}/sheet.{format}")
async def pad_sheet(request: Request, site: SiteOf, pad_id: str, format: Format) -> Response:
    kept = await find_pad(site, pad_id)
    return await _download(request, kept.pad.sheet, day_of(kept.played_at), format)


@router.get("/tables/{table_id}/sheet.{format}")
async def table_sheet(request: Request, site: SiteOf, table_id: str, format: Format) -> Response:
    table, now = (await site.rooms.get(table_id)).table, site.store.clock.now()
    sheet = ScoreSheet.of(record_for(table, caller_of(request), now))
    return await _download(request, sheet, day_of(table.started_at or now), format)


async def _download(request: Request, sheet: ScoreSheet, day: date, format: Format) -> Response:
    data = await asyncio.to_thread(write_sheet, sheet, format, reader_of(request).code)
    headers = {"Content-Disposition": f'attachment; filename="tia-{day}.{format}"'}
    return Response(data, headers=headers, media_type=MEDIA_TYPES[format])
