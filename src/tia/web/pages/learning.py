"""The coach's pages: the lesson, the replay, the review and the upload of a record."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tia.web.coaching import lesson, uploading
from tia.web.coaching.moments import outline
from tia.web.coaching.past_games import past_game
from tia.web.coaching.practice import open_practice, unfinished_practice
from tia.web.pages.rendering import render
from tia.web.site import SiteOf
from tia.web.visitor import Profile, Reader

router = APIRouter()


@router.post("/lesson")
async def start_lesson(request: Request) -> Response:
    begun = await unfinished_practice(request, lesson.TAG)
    table_id = begun[0] if begun else (await open_practice(request, lesson.setup(), lesson.SEATS)).id
    return RedirectResponse(f"/t/{table_id}", 303)


@router.get("/replay/{game_id}")
async def replay_page(request: Request, game_id: str) -> Response:
    return render(request, "replay/page.html", data=outline(await past_game(request, game_id)))


@router.get("/review/{game_id}")
async def review_page(request: Request, reader: Reader, game_id: str) -> Response:
    game = await past_game(request, game_id)
    day = game.record.started and reader.date(game.record.started.date())
    return render(request, "review/page.html", data=outline(game), day=day)


@router.get("/review")
async def upload_page(request: Request, site: SiteOf, profile: Profile, reader: Reader) -> Response:
    return render(request, "review/upload.html", uploads=await uploading.listed(site, profile, reader))
