"""Links that bring somebody to a table, or a seat to another device."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.rules import Text, TiaError
from tia.tables.commands import cover, devices
from tia.tables.seats import Caller, fingerprint
from tia.web.bodies import Body, Count, body_of
from tia.web.errors import json_response
from tia.web.links import link_to
from tia.web.opening import new_token
from tia.web.rate_limits import TABLE_CHANGES
from tia.web.seated import Seated, seated
from tia.web.sharing import start_sharing
from tia.web.site import SiteOf
from tia.web.visitor import Profile

router = APIRouter()


class Handover(Body):
    seat: Count


class Claim(Body):
    token: str


@router.get("/tables/{table_id}/invitation")
async def invitation(request: Request, site: SiteOf, table_id: str) -> Response:
    room = await site.rooms.get_quickly(table_id)
    link = link_to(request, f"/t/{room.id}")
    return json_response({**link, "can_share": not link["url"] and site.address.can_share(request)})


@router.post("/share")
async def share(request: Request, site: SiteOf) -> Response:
    if not site.address.can_share(request):
        raise TiaError("not-allowed", Text("Sharing can be started only on the computer that runs Tía."))
    return json_response({"url": await start_sharing(site)})


@router.post("/tables/{table_id}/link")
async def private_link(request: Request, table_id: str) -> Response:
    (room, caller), token = await seated(request, table_id), new_token(request)
    # A fragment is never sent to a server, so the token stays out of every proxy's log.
    link = link_to(request, f"/t/{room.id}#seat={token}")
    if link["url"]:
        await room.change(lambda table: devices.add_link(table, caller, fingerprint(token)))
    return json_response(link)


@router.post("/tables/{table_id}/handover")
async def handover(request: Request, table_id: str) -> Response:
    (room, caller), sent = await seated(request, table_id), await body_of(request, Handover)
    token = new_token(request)
    link = link_to(request, f"/t/{room.id}#seat={token}")
    if link["url"]:
        await room.change(lambda table: devices.offer_handover(table, caller, sent.seat, fingerprint(token)))
    return json_response(link)


@router.post("/tables/{table_id}/claim")
async def claim(request: Request, site: SiteOf, profile: Profile, table_id: str) -> Response:
    room, sent = await site.rooms.get_quickly(table_id), await body_of(request, Claim)
    site.limits.spend(TABLE_CHANGES, request)
    player = Seated(room, Caller(profile=profile))
    await room.change(lambda table: devices.claim(table, fingerprint(sent.token), profile))
    room.see(room.table.player(player.caller))
    return await player.answer(lambda table: cover.come_back(table, player.caller))
