"""What every service is given."""

from dataclasses import dataclass

from tia.services.host import Host
from tia.services.limits import RateLimits
from tia.store.store import Store
from tia.tables.live.rooms import Rooms


@dataclass
class Service:
    """One that needs other services lists them as further fields."""

    _host: Host
    _store: Store
    _rooms: Rooms
    _limits: RateLimits
