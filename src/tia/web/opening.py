"""Seating whoever sent a request: at a new table, or at one that is waiting."""

import base64
import secrets
from collections.abc import Sequence

from starlette.requests import Request

from tia.rules import Rules, Text
from tia.tables import timing
from tia.tables.commands.opening import opening
from tia.tables.live.room import Room
from tia.tables.seats import Caller, fingerprint
from tia.tables.setup import Setup
from tia.web.rate_limits import NEW_TABLES
from tia.web.site import site_of
from tia.web.visitor import caller_of, client_of, profile_of, reader_of


def setup_of(rules: Rules | None, public: bool, timer: int | None) -> Setup:
    """Strangers always play under a timer."""
    return Setup(rules or Rules(), public, timer or (timing.PUBLIC_TIMER if public else None))


def new_token(request: Request, id: str | None = None, *details: str) -> str:
    """The same request with the same id, from the same browser or address, gets the same token again."""
    if id is None:
        return secrets.token_urlsafe(24)
    sender = browser_of(request) or client_of(request)
    return base64.urlsafe_b64encode(
        site_of(request).store.derive("token", sender, id, *details)[:24]
    ).decode()


def browser_of(request: Request) -> str | None:
    """The profile, if a page sent this. A program that happens to keep cookies has only its tokens."""
    return caller_of(request).profile if "origin" in request.headers else None


async def open_for_program(
    request: Request, setup: Setup, name: str, seats: Sequence[str], token: str
) -> Room:
    site = site_of(request)
    opened = opening(setup, name, Caller(fingerprint(token), browser_of(request)), seats)
    site.limits.spend(NEW_TABLES, request)
    return await site.rooms.open(opened, site.store.derive("table", token))


async def open_for_browser(
    request: Request,
    setup: Setup | None = None,
    name: str | None = None,
    seats: Sequence[str] | None = None,
    id: str | None = None,
) -> Room:
    """A waiting table hosted by the guest profile. For one profile, an `id` always means the same table."""
    site, profile = site_of(request), profile_of(request)
    name = name or reader_of(request).say(Text("name|Player"))
    opened = opening(setup or Setup(Rules()), name, Caller(profile=profile), seats)
    site.limits.spend(NEW_TABLES, request)
    return await site.rooms.open(opened, site.store.derive("table", profile, id) if id else None)
