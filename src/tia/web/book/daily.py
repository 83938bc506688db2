"""The daily deal on this server: its cards, a profile's one table, and the game that `expert` had."""

from datetime import date

from starlette.requests import Request

from tia.book import daily
from tia.book.days import DAY, day_of, start_of
from tia.rules import RoundScore
from tia.store import dailies
from tia.tables.commands import waiting
from tia.tables.live.room import Room
from tia.tables.seats import Caller
from tia.tables.setup import SetDeal, Setup
from tia.web.opening import open_for_browser
from tia.web.site import Site, site_of
from tia.web.visitor import profile_of

DAILY = "daily"

_being_played: set[date] = set()


def today(site: Site) -> date:
    return day_of(site.store.clock.now())


def setup_for(site: Site, day: date) -> Setup:
    return Setup(
        daily.RULES,
        set_deal=SetDeal(daily.deals_from(site.store.derive(DAILY, day.isoformat()))),
        tag=DAILY,
        spectators=False,
        help=False,
        sealed_until=start_of(day + DAY),
    )


def day_played(setup: Setup) -> date:
    assert setup.sealed_until is not None
    return day_of(setup.sealed_until) - DAY


async def open_daily(request: Request) -> Room:
    """Today's table. Asking again gives the same one, so the first attempt is the only one."""
    site, profile = site_of(request), profile_of(request)
    day = today(site)
    if begun := (await site.store.read(dailies.of_profile, profile)).get(day):
        room = await site.rooms.get(begun.table_id)
    else:
        room = await open_for_browser(request, setup_for(site, day), seats=daily.SEATS, id=f"{DAILY}:{day}")
        await site.store.write(dailies.begin, profile, day, room.id)
    await room.change(lambda table: waiting.start(table, Caller(profile=profile)))
    await expert_sheet(site, day)
    return room


async def expert_sheet(site: Site, day: date) -> tuple[RoundScore, ...] | None:
    """None until a worker has played the day's deal, which asking sets going."""
    sheet = await site.store.read(dailies.par, day)
    if sheet is None and day not in _being_played:
        _being_played.add(day)
        site.rooms.chores.start(_play(site, day))
    return sheet


async def _play(site: Site, day: date) -> None:
    try:
        setup = setup_for(site, day)
        assert setup.set_deal
        sheet = await site.background.run(daily.expert_sheet, setup.set_deal.deals, setup.bot_seed)
        await site.store.write(dailies.keep_par, day, sheet)
    finally:
        _being_played.discard(day)
