"""The home page, and its one button."""

import secrets
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tia.bots import Level
from tia.web.book.pads import pads_in_progress
from tia.web.listings import games_in_progress
from tia.web.opening import open_for_browser
from tia.web.pages.lobby import public_tables
from tia.web.pages.rendering import render
from tia.web.site import SiteOf
from tia.web.visitor import Profile

GAMES_SHOWN = 5
PRACTICE = ("lesson", "retry")

router = APIRouter()


@router.get("/")
async def home(request: Request, site: SiteOf, profile: Profile) -> Response:
    games = [
        game | {"others": [name for seat, name in enumerate(game["names"]) if name and seat != game["seat"]]}
        for game in await games_in_progress(site, profile)
        if game["tag"] not in PRACTICE
    ]
    return render(
        request,
        "home/page.html",
        games=games[:GAMES_SHOWN],
        pads=await pads_in_progress(site, profile),
        public_tables=await public_tables(site),
        # With this, a double click on the button makes one table.
        press=secrets.token_hex(8),
    )


@router.post("/play")
async def play_now(request: Request) -> Response:
    """Make a table of three bots. Its page starts the game, with a salt, once it has seen the commitment."""
    form = dict(parse_qsl((await request.body()).decode(errors="replace")))
    level = next((level for level in Level if level.value == form.get("level")), Level.MEDIUM)
    room = await open_for_browser(
        request, seats=["me", *[level.value] * 3], id=form.get("press") and f"play:{form['press']}"
    )
    return RedirectResponse(f"/t/{room.id}#start", 303)
