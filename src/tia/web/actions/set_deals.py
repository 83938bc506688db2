"""After a game: sending its cards to a friend, and comparing two games with the same cards."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.web.book.challenges import send
from tia.web.book.comparing import comparison
from tia.web.book.links import shareable_link
from tia.web.errors import json_response
from tia.web.rate_limits import TABLE_CHANGES
from tia.web.site import SiteOf
from tia.web.visitor import Profile, caller_of

router = APIRouter()


@router.post("/tables/{table_id}/challenge")
async def challenge(request: Request, site: SiteOf, profile: Profile, table_id: str) -> Response:
    site.limits.spend(TABLE_CHANGES, request)
    path = await send(site, (await site.rooms.get(table_id)).table, profile)
    return json_response(shareable_link(request, path))


@router.get("/tables/{table_id}/comparison")
async def compare(request: Request, site: SiteOf, table_id: str) -> Response:
    table = (await site.rooms.get(table_id)).table
    return json_response(await comparison(request, table, table.player(caller_of(request))))
