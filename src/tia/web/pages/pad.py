"""The scorepad's pages: a new one, the pad itself, and the sheet for printing."""

from dataclasses import replace
from datetime import date

from fastapi import APIRouter, Request, Response

from tia.book.days import day_of
from tia.book.pad import Pad
from tia.rules import Suit, clean_name
from tia.rules.wording import PRESET_NAMES, suit_name, worked_score
from tia.web.book.pads import find_pad, pad_state, pads_in_progress
from tia.web.book.rules_query import RulesInQuery
from tia.web.pages.rendering import render
from tia.web.site import SiteOf
from tia.web.visitor import Profile

router = APIRouter(prefix="/pad")


@router.get("")
async def new_pad(request: Request, site: SiteOf, profile: Profile) -> Response:
    return render(request, "scorepad/new.html", pads=await pads_in_progress(site, profile))


@router.get("/blank")
async def blank_sheet(request: Request, rules: RulesInQuery, dealer: int | None = None) -> Response:
    """There is a `name` for each player, which may be empty. Unless told, the first of them bids first."""
    name = request.query_params.getlist("name") or [""] * 4
    numbered = Pad.new(
        rules, [str(seat) for seat in range(len(name))], len(name) - 1 if dealer is None else dealer
    )
    pad = replace(numbered, names=tuple(each.strip() and clean_name(each) for each in name))
    return _printed(request, pad, back="/pad", day=None)


@router.get("/{pad_id}")
async def pad_page(request: Request, site: SiteOf, pad_id: str) -> Response:
    page = render(request, "scorepad/page.html", data=pad_state(request, await find_pad(site, pad_id)))
    # Plain HTTP has no service workers. This lets a browser bring the tab back while the line is down.
    page.headers["Cache-Control"] = "private, no-cache"
    return page


@router.get("/{pad_id}/print")
async def printed_sheet(request: Request, site: SiteOf, pad_id: str) -> Response:
    kept = await find_pad(site, pad_id)
    return _printed(request, kept.pad, back=f"/pad/{kept.id}", day=day_of(kept.played_at))


@router.get("/{pad_id}/blank")
async def blank_copy(request: Request, site: SiteOf, pad_id: str) -> Response:
    kept = await find_pad(site, pad_id)
    return _printed(request, kept.pad.blank(), back=f"/pad/{kept.id}", day=None)


def _printed(request: Request, pad: Pad, back: str, day: date | None) -> Response:
    """A sheet with no day is one to fill in by hand."""
    scores = worked_score(pad.rules.scoring, max(pad.sizes))
    return render(
        request,
        "scorepad/print.html",
        pad=pad,
        back=back,
        day=day,
        preset=PRESET_NAMES[pad.rules.preset],
        scores=scores,
        suit_names={suit.value: suit_name(suit) for suit in Suit},
    )
