"""The game book: its page, its private link, and downloading it, taking it in or deleting it."""

from typing import Any

from starlette.responses import Response, StreamingResponse

from tia.book.days import day_of
from tia.book.download import LARGEST_ZIP
from tia.book.results import Category, Result
from tia.book.statistics import Statistics, Tally
from tia.coach import scale_of
from tia.rules import Text
from tia.web.http.bodies import Body
from tia.web.http.links import shareable_link
from tia.web.http.rendering import render
from tia.web.http.routing import Request, Routes, attachment
from tia.web.http.visitors import adopt_profile, profile_secret
from tia.web.routes.scorepad import pad_rows

CATEGORIES = {
    Category.ALL: Text("games|All"),
    Category.SCREEN: Text("On screen"),
    Category.PAPER: Text("On paper"),
    Category.ASSISTED: Text("games|Assisted"),
}
KINDS = {"paper": Text("On paper"), "daily": Text("Daily deal"), "challenge": Text("Play my cards")}
BOTS = {
    "easy": Text("Easy bots"),
    "medium": Text("Medium bots"),
    "strong": Text("Strong bots"),
    "expert": Text("Expert bots"),
}

routes = Routes()


class Adoption(Body):
    key: str
    merge: bool = False


@routes.get("/book")
async def book_page(request: Request) -> Response:
    category = request.value("shelf", Category, Category.ALL)
    page = await request.services.book.page(request.profile, category, request.value("after", str, ""))
    values: dict[str, Any] = page._asdict() | {"pads": pad_rows(page.pads)}
    return render(
        request,
        "book/page.html",
        **values,
        data={"has_games": page.has_games, "largest_zip": LARGEST_ZIP},
        category=category,
        categories=CATEGORIES,
        kinds=KINDS,
        losses=[_loss(*each) for each in page.statistics.reviewed],
        opponents=_opponents(page.statistics),
        day_of=day_of,
    )


@routes.post("/page/book/link")
async def private_link(request: Request) -> object:
    return shareable_link(request, request.services.book.private_link(profile_secret(request)))


@routes.post("/page/book/adopt")
async def adopt(request: Request) -> None:
    sent = await request.read(Adoption)
    adopt_profile(request, await request.services.book.adopt(request.profile, sent.key, sent.merge))


@routes.get("/page/book/download")
async def download(request: Request) -> Response:
    parts, day = request.services.book.download(request.visitor)
    return StreamingResponse(parts, headers=attachment(f"tia-{day}.zip"), media_type="application/zip")


@routes.post("/page/book/upload")
async def take_in(request: Request) -> object:
    return (await request.services.book_intake.take_in(request.visitor, request.body))._asdict()


@routes.post("/page/book/delete")
async def delete(request: Request) -> None:
    await request.services.book.delete(request.profile)
    adopt_profile(request, None)


def _loss(result: Result, points_lost: float) -> dict[str, object]:
    """For one round under the standard scoring, so that any two games compare."""
    per_round = points_lost / result.rounds / scale_of(result.scoring)
    return {"day": day_of(result.played_at), "per_round": per_round}


def _opponents(statistics: Statistics) -> list[tuple[str | Text, Tally]]:
    bots = [(name, statistics.bots[level]) for level, name in BOTS.items() if level in statistics.bots]
    return [*statistics.people.items(), *bots]
