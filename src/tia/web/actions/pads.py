"""Keeping the score of a game with real cards, and following it."""

import hmac
from datetime import date
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from tia.book.days import DAY, day_of, start_of
from tia.book.keeping import Holder, Kept
from tia.book.pad import Line, Pad
from tia.book.pad_json import read_lines
from tia.rules import Rules, Text
from tia.rules.reading import refused
from tia.rules.text import quoted
from tia.store import pads
from tia.web.bodies import Body, Count, HouseRules, Id, body_of, checked
from tia.web.book.ids import derived_id, is_id
from tia.web.book.links import shareable_link
from tia.web.book.pads import change_pad, find_pad, pad_state
from tia.web.errors import json_response
from tia.web.rate_limits import NEW_TABLES, TABLE_CHANGES
from tia.web.site import Site, SiteOf
from tia.web.visitor import Profile

router = APIRouter(prefix="/pads")

Lines = Annotated[tuple[Line, ...], checked(read_lines)]
_FIRST_DAY = date(1900, 1, 1)


class NewPad(Body):
    id: Id
    names: list[str]
    rules: HouseRules = Rules()
    first_dealer: Count = 0
    seat: Count | None = None
    played: Lines = ()
    ended_early: bool = False
    day: str | None = None


class Writing(Body):
    pen: Count
    serial: Annotated[int, Field(ge=0, lt=2**31)]
    lines: Lines
    ended_early: bool = False


class Seating(Body):
    pen: Count
    names: list[str]
    first_dealer: Count


class Taking(Body):
    key: str = ""


class Holding(Body):
    seat: Count | None = None


@router.post("")
async def create(request: Request, site: SiteOf, profile: Profile) -> Response:
    sent = await body_of(request, NewPad)
    pad = Pad.new(sent.rules, sent.names, sent.first_dealer, sent.played)
    pad = pad.written(pad.lines, sent.ended_early)
    pad_id, played_at = (
        derived_id(site, "pad", profile, sent.id),
        _played_at(sent.day, site.store.clock.now()),
    )
    kept = Kept(pad_id, played_at, pad, {profile: Holder(keeper=True)}).hold(profile, sent.seat)
    site.limits.spend(NEW_TABLES, request)
    await site.store.write(pads.add, kept)
    return json_response(pad_state(request, await find_pad(site, pad_id)), 201)


@router.get("/{pad_id}")
async def follow(request: Request, site: SiteOf, pad_id: str, seen: int | None = None) -> Response:
    """204 if `seen` is still the version."""
    if seen is not None and is_id(pad_id) and await site.store.read(pads.version_of, pad_id) == seen:
        return Response(status_code=204)
    return json_response(pad_state(request, await find_pad(site, pad_id)))


@router.post("/{pad_id}/lines")
async def write(request: Request, site: SiteOf, profile: Profile, pad_id: str) -> Response:
    """The whole sheet each time, so that one request makes up for any that were lost."""
    sent = await body_of(request, Writing)
    kept = await change_pad(
        site, pad_id, lambda kept: kept.write(profile, sent.pen, sent.serial, sent.lines, sent.ended_early)
    )
    return json_response(pad_state(request, kept))


@router.post("/{pad_id}/players")
async def reseat(request: Request, site: SiteOf, profile: Profile, pad_id: str) -> Response:
    sent = await body_of(request, Seating)
    kept = await change_pad(
        site, pad_id, lambda kept: kept.reseat(profile, sent.pen, sent.names, sent.first_dealer)
    )
    return json_response(pad_state(request, kept))


@router.post("/{pad_id}/pen")
async def take_pen(request: Request, site: SiteOf, profile: Profile, pad_id: str) -> Response:
    key = (await body_of(request, Taking)).key.encode()
    site.limits.spend(TABLE_CHANGES, request)
    kept = await change_pad(
        site,
        pad_id,
        lambda kept: kept.take_pen(profile, hmac.compare_digest(key, _pen_key(site, kept).encode())),
    )
    return json_response(pad_state(request, kept))


@router.post("/{pad_id}/hold")
async def hold(request: Request, site: SiteOf, profile: Profile, pad_id: str) -> Response:
    sent = await body_of(request, Holding)
    site.limits.spend(TABLE_CHANGES, request)
    return json_response(
        pad_state(request, await change_pad(site, pad_id, lambda kept: kept.hold(profile, sent.seat)))
    )


@router.post("/{pad_id}/release")
async def release(site: SiteOf, profile: Profile, pad_id: str) -> Response:
    await change_pad(site, pad_id, lambda kept: kept.release(profile))
    return Response(status_code=204)


@router.get("/{pad_id}/invitation")
async def invitation(request: Request, site: SiteOf, pad_id: str) -> Response:
    return json_response(shareable_link(request, f"/pad/{(await find_pad(site, pad_id)).id}"))


@router.get("/{pad_id}/handover")
async def handover(request: Request, site: SiteOf, profile: Profile, pad_id: str) -> Response:
    kept = await find_pad(site, pad_id)
    kept.check_writer(profile, kept.pen)
    return json_response(shareable_link(request, f"/pad/{kept.id}#pen={_pen_key(site, kept)}"))


def _pen_key(site: Site, kept: Kept) -> str:
    """It works once, since taking the pen changes it."""
    return site.store.derive("pen", kept.id, str(kept.pen))[:16].hex()


def _played_at(given: str | None, now: float) -> float:
    """An old sheet keeps its day. The time of day keeps the sheets of one day in order."""
    today = day_of(now)
    try:
        day = date.fromisoformat(given) if given else today
    except ValueError:
        day = date.min
    # East of Greenwich, today may be tomorrow.
    if not _FIRST_DAY <= day <= today + DAY:
        raise refused(Text("{value} is not a day from 1900 until today.", value=quoted(given)))
    return start_of(day) + now - start_of(today)
