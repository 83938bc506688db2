"""The game book's page: statistics and past games."""

from fastapi import APIRouter, Request, Response

from tia.book.days import day_of
from tia.book.results import Result, Shelf
from tia.book.statistics import Statistics, Tally
from tia.coach import scale_of
from tia.rules import Text
from tia.store import Connection, listings, results, uploads
from tia.web.book.ids import is_id
from tia.web.book.pads import pads_in_progress
from tia.web.pages.rendering import render
from tia.web.site import SiteOf
from tia.web.visitor import Profile

GAMES_A_PAGE = 10

SHELVES = {
    Shelf.ALL: Text("games|All"),
    Shelf.SCREEN: Text("On screen"),
    Shelf.PAPER: Text("On paper"),
    Shelf.ASSISTED: Text("games|Assisted"),
}
KINDS = {"paper": Text("On paper"), "daily": Text("Daily deal"), "challenge": Text("Play my cards")}
BOTS = {
    "easy": Text("Easy bots"),
    "medium": Text("Medium bots"),
    "strong": Text("Strong bots"),
    "expert": Text("Expert bots"),
}

router = APIRouter()


@router.get("/book")
async def book_page(
    request: Request, site: SiteOf, profile: Profile, shelf: Shelf = Shelf.ALL, after: str = ""
) -> Response:
    """`after` is the last game on the page before."""
    last = after if is_id(after) else None
    statistics = await site.store.read(results.statistics, profile, shelf)
    history = await site.store.read(results.history, profile, shelf, GAMES_A_PAGE + 1, last)
    any_finished = bool(history or await site.store.read(results.history, profile, Shelf.ALL, 1))
    pads = await pads_in_progress(site, profile)
    return render(
        request,
        "book/page.html",
        data={"has_games": any_finished or bool(pads) or await site.store.read(_has_more, profile)},
        shelf=shelf,
        shelves=SHELVES,
        kinds=KINDS,
        any_finished=any_finished,
        statistics=statistics,
        losses=[_loss(*each) for each in statistics.reviewed],
        opponents=_opponents(statistics),
        pads=pads,
        history=history[:GAMES_A_PAGE],
        after=last,
        older=len(history) > GAMES_A_PAGE,
        day_of=day_of,
    )


def _loss(result: Result, points_lost: float) -> dict[str, object]:
    """For one round under the standard scoring, so that any two games compare."""
    per_round = points_lost / result.rounds / scale_of(result.scoring)
    return {"day": day_of(result.played_at), "per_round": per_round}


def _opponents(statistics: Statistics) -> list[tuple[str | Text, Tally]]:
    bots = [(name, statistics.bots[level]) for level, name in BOTS.items() if level in statistics.bots]
    return [*statistics.people.items(), *bots]


def _has_more(connection: Connection, profile: str) -> bool:
    return bool(listings.unfinished(connection, profile, 1) or uploads.of_profile(connection, profile, 1))
