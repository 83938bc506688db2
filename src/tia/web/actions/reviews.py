"""One seat's review of a past game."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.requests import Request
from starlette.responses import Response

from tia.store.reviews import Subject
from tia.web.coaching import reviewing
from tia.web.coaching.past_games import past_game
from tia.web.coaching.report import report
from tia.web.errors import json_response
from tia.web.site import SiteOf
from tia.web.visitor import Reader

router = APIRouter(prefix="/reviews/{game_id}/{seat}")


@router.get("")
async def as_far_as_made(request: Request, site: SiteOf, reader: Reader, game_id: str, seat: int) -> Response:
    game = await past_game(request, game_id)
    progress = await reviewing.stored(site, Subject(game.id, game.seat(seat)))
    return json_response(report(game.record, seat, progress, reader))


@router.post("")
async def make(
    request: Request, reader: Reader, game_id: str, seat: int, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """Answers at once, with no totals unless a round is new. The page asks again until it is finished."""
    game = await past_game(request, game_id)
    progress = await reviewing.advanced(request, game, game.seat(seat))
    if len(progress.findings) <= after:
        return json_response({"finished": progress.finished, "rounds": []})
    return json_response(report(game.record, seat, progress, reader, after))
