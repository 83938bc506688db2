"""Hints and take-backs."""

from tia.web.http.bodies import Body
from tia.web.http.fields import Count
from tia.web.http.routing import Request, Routes

routes = Routes()


class OnScreen(Body):
    version: Count


@routes.post("/page/tables/{table}/hint")
async def hint(request: Request) -> object:
    player, sent = await request.player(limited=False), await request.read(OnScreen)
    advice, names = await request.services.hint.hint(player, request.sender, sent.version)
    return advice.to_json(request.language, names)


@routes.post("/page/tables/{table}/wake-coach")
async def wake_coach(request: Request) -> None:
    await request.services.hint.wake_coach(await request.player())


@routes.post("/page/tables/{table}/take-back")
async def take_back(request: Request) -> bytes:
    player, sent = await request.player(), await request.read(OnScreen)
    return await request.services.hint.take_back(player, sent.version)
