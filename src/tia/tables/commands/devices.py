"""Taking a seat to another device: by one's own private link, or by a code from the host."""

from dataclasses import replace

from tia.rules import Text, TiaError
from tia.rules.reading import refused
from tia.tables.events import Event, Reseated
from tia.tables.seats import Caller, Seat, with_a_host, with_seat
from tia.tables.table import Table

_MOST_KEYS = 8


def add_link(table: Table, caller: Caller, token: str) -> list[Event]:
    seat = table.seats[index := table.player(caller)]
    linked = replace(seat, tokens=_with_key(seat.tokens, token))
    return [Reseated(with_seat(table.seats, index, linked), "linked", index, seat.name)]


def offer_handover(table: Table, caller: Caller, index: int, token: str) -> list[Event]:
    table.host(caller)
    if index >= len(table.seats) or (seat := table.seats[index]).kind != "person":
        raise refused(Text("No person has that seat."))
    offered = replace(seat, handover=token, handovers=seat.handovers + 1)
    return [Reseated(with_seat(table.seats, index, offered), "handover-offered", index, seat.name)]


def claim(table: Table, token: str, profile: str) -> list[Event]:
    """The earlier devices keep the seat too, so no host can lock a player out."""
    held = table.seat_of(Caller(profile=profile))
    for index, seat in enumerate(table.seats):
        if token not in (*seat.tokens, seat.handover):
            continue
        if held == index:
            return []
        if held is not None:
            raise TiaError("not-allowed", Text("This browser already has another seat at the table."))
        handed = token == seat.handover
        claimed = replace(
            seat, profiles=_with_key(seat.profiles, profile), handover=None if handed else seat.handover
        )
        change = "handed-over" if handed else "claimed"
        return [Reseated(with_seat(table.seats, index, claimed), change, index, seat.name)]
    raise TiaError("wrong-token", Text("That link no longer leads to a seat."))


def replace_profile(table: Table, old: str, new: str) -> list[Event]:
    """One profile never holds two seats, so a table where both sit is left alone."""
    index = table.seat_of(Caller(profile=old))
    if index is None or table.seat_of(Caller(profile=new)) not in (None, index):
        return []
    seat = table.seats[index]
    profiles = tuple(dict.fromkeys(new if profile == old else profile for profile in seat.profiles))
    return [
        Reseated(with_seat(table.seats, index, replace(seat, profiles=profiles)), "claimed", index, seat.name)
    ]


def forget(table: Table, profile: str) -> list[Event]:
    """Give the seat up for good. Its keys go, and the name stays only in a game that has started."""
    if (index := table.seat_of(Caller(profile=profile))) is None:
        return []
    seat = table.seats[index]
    if table.status == "waiting":
        seats = with_seat(table.seats, index, Seat())
    else:
        seats = with_seat(
            table.seats, index, replace(seat, profiles=(), tokens=(), handover=None, covered="left")
        )
    return [Reseated(with_a_host(seats), "left", index, seat.name)]


def _with_key(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    """The first key always stays, and the newest."""
    return (*keys[:1], *keys[1:][2 - _MOST_KEYS :], key)
