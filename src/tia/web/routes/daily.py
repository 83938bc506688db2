"""Today's deal."""

from starlette.responses import Response

from tia.book.daily import HAND_SIZES
from tia.web.http.rendering import render
from tia.web.http.routing import Request, Routes

routes = Routes()


@routes.get("/daily")
async def daily_page(request: Request) -> Response:
    today = await request.services.daily.today(request.profile)
    data = today.table and {"table": today.table.id}
    return render(request, "daily/page.html", data=data, rounds=len(HAND_SIZES), **today._asdict())


@routes.post("/daily")
async def play(request: Request) -> Response:
    return request.redirect(f"/t/{await request.services.daily.play(request.visitor)}")
