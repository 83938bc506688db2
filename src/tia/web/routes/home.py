"""The home page, and its one button."""

import secrets
from urllib.parse import parse_qsl

from starlette.responses import Response

from tia.bots import Level
from tia.web.http.rendering import render
from tia.web.http.routing import Request, Routes
from tia.web.routes.friends import lobby_rows
from tia.web.routes.scorepad import pad_rows
from tia.web.routes.table import game_row

routes = Routes()


@routes.get("/")
async def home(request: Request) -> Response:
    overview = await request.services.home.overview(request.profile)
    games = [game_row(table, request.profile) for table in overview.games]
    for game in games:
        game["others"] = [name for seat, name in enumerate(game["names"]) if seat != game["seat"]]
    return render(
        request,
        "home/page.html",
        games=games,
        pads=pad_rows(overview.pads),
        public_tables=lobby_rows(overview.public_tables),
        # With this, a double click on the button makes one table.
        press=secrets.token_hex(8),
    )


@routes.post("/play")
async def play_now(request: Request) -> Response:
    form = dict(parse_qsl((await request.body()).decode(errors="replace")))
    level = next((level for level in Level if level.value == form.get("level")), Level.MEDIUM)
    table_id = await request.services.home.play(request.visitor, level, form.get("press"))
    return request.redirect(f"/t/{table_id}#start")
