"""The first lesson: its table, and what the coach says there."""

from starlette.responses import Response

from tia.services.lesson_script import lesson_json
from tia.web.http.routing import Request, Routes

routes = Routes()


@routes.post("/lesson")
async def start(request: Request) -> Response:
    return request.redirect(f"/t/{await request.services.lesson.start(request.visitor)}")


@routes.get("/page/lesson")
async def script(request: Request) -> object:
    return {"chapters": lesson_json(request.language)}
