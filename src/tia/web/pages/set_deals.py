"""The ways in to a set deal: today's, and a friend's cards."""

import math

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tia.book import daily
from tia.book.challenge import Challenge
from tia.book.days import DAY, start_of
from tia.bots import Level
from tia.rules.wording import PRESET_NAMES
from tia.store import dailies
from tia.web.book.challenges import open_challenge, received
from tia.web.book.comparing import sender_name
from tia.web.book.daily import open_daily, today
from tia.web.pages.rendering import render
from tia.web.site import SiteOf
from tia.web.visitor import Profile

DAYS_SHOWN = 7

router = APIRouter()


@router.get("/daily")
async def daily_page(request: Request, site: SiteOf, profile: Profile) -> Response:
    day, days = today(site), await site.store.read(dailies.of_profile, profile)
    table = (await site.rooms.get(days[day].table_id)).table if day in days else None
    if table is None:
        # So that `strong` is ready for its first bid, and no quicker bot has to stand in.
        site.rooms.thinker.prepare([daily.OPPONENT])
    return render(
        request,
        "daily/page.html",
        data=table and {"table": table.id},
        day=day,
        table=table,
        rounds=len(daily.HAND_SIZES),
        streak=daily.streak([each for each, attempt in days.items() if attempt.completed], day),
        week=[(each, days.get(each)) for each in (day - DAY * back for back in reversed(range(DAYS_SHOWN)))],
        hours_left=math.ceil((start_of(day + DAY) - site.store.clock.now()) / 3600),
    )


@router.post("/daily")
async def play_daily(request: Request) -> Response:
    return RedirectResponse(f"/t/{(await open_daily(request)).id}", 303)


@router.get("/cards/{link_id}")
async def challenge_page(request: Request, site: SiteOf, link_id: str) -> Response:
    record, seat = await received(site, link_id)
    challenge = Challenge.of(record, seat)
    site.rooms.thinker.prepare(Level(each) for each in challenge.seats if each != "me")
    return render(
        request,
        "challenge/page.html",
        name=sender_name(record, seat),
        points=record.game.totals[seat],
        assisted=record.assisted,
        challenge=challenge,
        preset=PRESET_NAMES[challenge.rules.preset],
    )


@router.post("/cards/{link_id}")
async def play_challenge(request: Request, link_id: str) -> Response:
    return RedirectResponse(f"/t/{(await open_challenge(request, link_id)).id}", 303)
