"""What every route has to work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tia.store.store import Store
from tia.tables.live.rooms import Rooms
from tia.tables.live.workers import Workers
from tia.web.address import Address
from tia.web.rate_limits import RateLimits


@dataclass(frozen=True)
class Site:
    store: Store
    rooms: Rooms
    address: Address
    limits: RateLimits
    background: Workers
    """For long jobs, at the lowest priority, so that they never slow a live table."""


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.scope["tia.site"]
    return site


async def _site(connection: HTTPConnection) -> Site:
    return site_of(connection)


SiteOf = Annotated[Site, Depends(_site)]
