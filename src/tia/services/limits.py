"""How often one address, or one seat, may do the things that leave something behind."""

import ipaddress
import time
from collections import OrderedDict, deque
from typing import NamedTuple

from tia.rules import Text, TiaError

_MINUTE = 60.0
_MOST_COUNTED = 20_000


class Limit(NamedTuple):
    a_minute: int
    message: Text


NEW_TABLES = Limit(60, Text("One address may make 60 tables a minute."))
TABLE_CHANGES = Limit(240, Text("One address may make 240 changes to tables a minute."))
REACTIONS = Limit(20, Text("A player may say 20 things a minute."))


class RateLimits:
    """Counted in each server's own memory."""

    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._times: OrderedDict[tuple[Limit, str], deque[float]] = OrderedDict()

    def spend(self, limit: Limit, who: str) -> None:
        if not self._enforced:
            return
        key, now = (limit, _network(who)), time.monotonic()
        times = self._times.setdefault(key, deque(maxlen=limit.a_minute))
        self._times.move_to_end(key)
        if len(times) == limit.a_minute and now - times[0] < _MINUTE:
            raise TiaError("too-many-requests", limit.message)
        times.append(now)
        while len(self._times) > _MOST_COUNTED or now - next(iter(self._times.values()))[-1] > _MINUTE:
            self._times.popitem(last=False)


def _network(client: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.IPv6Address(client)
    except ValueError:
        return client
    return str(address.ipv4_mapped or int(address) >> 64)
