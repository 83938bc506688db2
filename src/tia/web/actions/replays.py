"""Past games: their rounds, uploading one, and trying one again."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.rules import Text
from tia.store import uploads
from tia.web.bodies import Body, Count, body_of
from tia.web.coaching import uploading
from tia.web.coaching.moments import round_json
from tia.web.coaching.past_games import UPLOAD_ID, past_game
from tia.web.coaching.practice import try_again
from tia.web.errors import json_response
from tia.web.links import link_to
from tia.web.rate_limits import Limit
from tia.web.site import SiteOf
from tia.web.visitor import Profile

UPLOADS = Limit(20, Text("One address may upload 20 records a minute."))

router = APIRouter(prefix="/replays")


class Moment(Body):
    seat: Count
    round: Count
    made: Count
    """How many of the round's bids and cards."""


@router.post("/upload")
async def upload(request: Request, site: SiteOf, profile: Profile) -> Response:
    site.limits.spend(UPLOADS, request)
    return json_response({"game": await uploading.keep(site, profile, await request.body())}, 201)


@router.delete("/{game_id}")
async def delete_upload(site: SiteOf, profile: Profile, game_id: str) -> Response:
    if UPLOAD_ID.fullmatch(game_id):
        await site.store.write(uploads.remove, profile, game_id)
    return Response(status_code=204)


@router.get("/{game_id}/rounds/{round}")
async def one_round(request: Request, game_id: str, round: int, seat: int) -> Response:
    game = await past_game(request, game_id)
    return json_response(round_json(game.record, game.round(round), game.seat(seat)))


@router.get("/{game_id}/link")
async def link(request: Request, game_id: str) -> Response:
    """The replay's address for other devices, with this request's own query."""
    game = await past_game(request, game_id)
    return json_response(link_to(request, f"/replay/{game.id}?{request.url.query[:100]}"))


@router.post("/{game_id}/retry")
async def retry(request: Request, game_id: str) -> Response:
    game, at = await past_game(request, game_id), await body_of(request, Moment)
    room = await try_again(request, game, game.seat(at.seat), game.round(at.round), at.made)
    return json_response({"table": room.id}, 201)
