"""“Play my cards”: the link to a finished game's cards, and the table that it opens."""

from starlette.requests import Request

from tia.book.challenge import Challenge
from tia.records import Record
from tia.rules import Text, TiaError
from tia.store import challenges
from tia.store.challenges import Sent
from tia.tables.commands import waiting
from tia.tables.live.room import Room
from tia.tables.record import record_of
from tia.tables.seats import Caller
from tia.tables.setup import SetDeal, Setup
from tia.tables.table import Table
from tia.web.book.daily import DAILY
from tia.web.book.ids import derived_id, is_id
from tia.web.opening import open_for_browser
from tia.web.site import Site, site_of
from tia.web.visitor import profile_of

_TAG = "challenge:"


def challenge_id(setup: Setup) -> str | None:
    """The link that this table was opened by."""
    return setup.tag.removeprefix(_TAG) if setup.tag and setup.tag.startswith(_TAG) else None


async def send(site: Site, table: Table, profile: str) -> str:
    """The path for a friend. Today's daily deal is theirs to play once, like everybody else."""
    seat = table.player(Caller(profile=profile))
    Challenge.of(record_of(table), seat)
    if site.store.clock.now() < (table.setup.sealed_until or 0):
        return f"/{DAILY}"
    sent = Sent(derived_id(site, "challenge", table.id, str(seat), profile), profile, table.id, seat)
    await site.store.write(challenges.add, sent)
    return f"/cards/{sent.id}"


async def received(site: Site, link_id: str) -> tuple[Record, int]:
    """The sender's game and seat."""
    sent = await site.store.read(challenges.find, link_id) if is_id(link_id) else None
    if sent is None:
        raise TiaError("not-found", Text("These cards are not here. The game may have been deleted."))
    return record_of((await site.rooms.get(sent.table_id)).table), sent.seat


async def open_challenge(request: Request, link_id: str) -> Room:
    """One table for each profile and link."""
    challenge, tag = Challenge.of(*await received(site_of(request), link_id)), _TAG + link_id
    setup = Setup(challenge.rules, set_deal=SetDeal(challenge.deals), tag=tag)
    room = await open_for_browser(request, setup, seats=challenge.seats, id=tag)
    await room.change(lambda table: waiting.start(table, Caller(profile=profile_of(request))))
    return room
