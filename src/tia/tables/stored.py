"""Events as the store keeps them. Every later release must read what this writes."""

from collections.abc import Callable
from typing import Any

import msgspec

from tia.bots import Level
from tia.rules import Card, Deal, Rules, read_move
from tia.store.log import Entry
from tia.tables import events
from tia.tables.events import Event
from tia.tables.seats import Seat
from tia.tables.setup import SetDeal, Setup

_KINDS: dict[str, type[Event]] = {
    kind.kind: kind
    for kind in vars(events).values()
    if isinstance(kind, type) and issubclass(kind, Event) and kind is not Event
}


def entry_of(event: Event, version: int, at: float) -> Entry:
    return Entry(version, at, event.kind, msgspec.json.encode(_plain(event)).decode())


def event_of(entry: Entry) -> Event:
    return _KINDS[entry.kind](**_read_fields(msgspec.json.decode(entry.data)))


def _plain(value: Any) -> object:
    if isinstance(value, Card):
        return value.code
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value]
    if isinstance(value, Rules):
        return value.to_json()
    if isinstance(value, bytes):
        return value.hex()
    return {name: _plain(getattr(value, name)) for name in value.__slots__}


def _read_fields(data: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value if value is None or name not in _READERS else _READERS[name](value)
        for name, value in data.items()
    }


_READERS: dict[str, Callable[[Any], object]] = {
    "deals": lambda deals: tuple(Deal(**_read_fields(deal)) for deal in deals),
    "hands": lambda hands: tuple(tuple(map(Card, hand)) for hand in hands),
    "level": Level,
    "move": read_move,
    "moves": lambda moves: tuple((seat, read_move(move)) for seat, move in moves),
    "profiles": tuple,
    "rules": Rules.from_json,
    "script": lambda rounds: tuple(tuple(map(read_move, moves)) for moves in rounds),
    "seats": lambda seats: tuple(Seat(**_read_fields(seat)) for seat in seats),
    "secret": bytes.fromhex,
    "set_deal": lambda set_deal: SetDeal(**_read_fields(set_deal)),
    "setup": lambda setup: Setup(**_read_fields(setup)),
    "tokens": tuple,
    "turn_up": Card,
}
