"""The game book: its page, its private link, and downloading it, taking it in or deleting it."""

from typing import Any

from starlette.responses import Response, StreamingResponse

from tia.book.days import day_of
from tia.book.download import LARGEST_ZIP
from tia.book.results import Category, Result
from tia.book.statistics import Statistics, Tally, with_stand_ins
from tia.coach import scale_of
from tia.rules import Text
from tia.services.book_devices import Sharing
from tia.tables.seats import device_id
from tia.web.http.bodies import Body
from tia.web.http.links import shareable_link
from tia.web.http.rendering import render
from tia.web.http.routing import Request, Routes, attachment
from tia.web.http.visitors import device_of, give_secret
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


class Withdrawal(Body):
    device: str | None = None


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
    """The link, and the devices that share the book."""
    return _shared(request, await request.services.book_devices.sharing(device_of(request)))


@routes.post("/page/book/withdraw")
async def withdraw(request: Request) -> object:
    sent = await request.read(Withdrawal)
    return _shared(request, await request.services.book_devices.withdraw(device_of(request), sent.device))


@routes.post("/page/book/adopt")
async def adopt(request: Request) -> None:
    sent = await request.read(Adoption)
    device = await request.services.book_devices.adopt(device_of(request), sent.key, sent.merge)
    give_secret(request, device.secret)


@routes.get("/page/book/download")
async def download(request: Request) -> Response:
    parts, day = request.services.book.download(request.visitor)
    return StreamingResponse(parts, headers=attachment(f"tia-{day}.zip"), media_type="application/zip")


@routes.post("/page/book/upload")
async def take_in(request: Request) -> object:
    return (await request.services.book_intake.take_in(request.visitor, request.body))._asdict()


@routes.post("/page/book/delete")
async def delete(request: Request) -> None:
    await request.services.book_devices.delete_book(device_of(request))
    give_secret(request, None)


def _shared(request: Request, sharing: Sharing) -> dict[str, object]:
    give_secret(request, sharing.device.secret)
    devices = [
        {
            "id": device_id(key.id),
            "own": key.id == sharing.device.id,
            "way": key.way,
            "system": key.system,
            "date": request.language.date(day_of(key.since)),
            "at": key.since,
        }
        for key in sharing.keys
    ]
    return shareable_link(request, sharing.path) | {"devices": devices}


def _loss(result: Result, points_lost: float) -> dict[str, object]:
    """For one round under the standard scoring, so that any two games compare."""
    per_round = points_lost / result.rounds / scale_of(result.scoring)
    return {"day": day_of(result.played_at), "per_round": per_round}


def _opponents(statistics: Statistics) -> list[tuple[str | Text, Tally]]:
    names: dict[str, Text] = {}
    for level, name in BOTS.items():
        names |= {level: name, with_stand_ins(level): Text("{bots}, with stand-ins", bots=name)}
    bots = [(name, statistics.bots[subject]) for subject, name in names.items() if subject in statistics.bots]
    return [*statistics.people.items(), *bots]
