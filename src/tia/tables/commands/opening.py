"""New tables: for a host, or for the same people again."""

from collections.abc import Sequence
from dataclasses import replace

from tia.rules import Game, Text, TiaError
from tia.rules.house import largest_table
from tia.rules.reading import listed, refused, within
from tia.tables.events import Opened
from tia.tables.seats import Caller, Seat, seated, vacancy, with_bots_named
from tia.tables.setup import Setup
from tia.tables.table import Table


def opening(setup: Setup, name: str, host: Caller, seats: Sequence[str] | None = None) -> Opened:
    """`seats` holds `me` once, and otherwise `open` or levels. Without it, all that can be are open."""
    if seats is None:
        seats = ["me", *["open"] * (largest_table(setup.rules)[0] - 1)]
    if list(seats).count("me") != 1:
        raise refused(Text("Exactly one of the seats must be “me”."))
    game = Game.undealt(setup.rules, len(seats))
    if set_deal := setup.set_deal:
        with within("deals"):
            listed(set_deal.deals, len(game.hand_sizes))
        for deal, hand_size in zip(set_deal.deals, game.hand_sizes, strict=True):
            deal.check(game.rules, len(seats), hand_size)
        set_deal.opening(setup.rules, len(seats))
    me = seated(name, 0, host, host=True)
    return Opened(setup, with_bots_named([me if word == "me" else vacancy(word) for word in seats]))


def rematch(table: Table, caller: Caller, away: frozenset[int]) -> Opened:
    """The same seats and rules with a new secret. The seats of those who left are open."""
    asker = table.seats[table.player(caller)]
    if table.status != "over":
        raise TiaError("wrong-phase", Text("The game is not over yet."))
    hosts = [seat for seat in table.seats if seat.host and not seat.covered and seat.person not in away]
    host = hosts[0] if hosts else asker
    seats = tuple(
        Seat()
        if seat.covered == "left" and seat is not asker
        else replace(
            seat, host=seat is host, salt=None, covered=None, handover=None, handovers=0, dismissed=False
        )
        for seat in table.seats
    )
    # People who join are numbered from the version, so the numbers start again.
    seats = tuple(replace(s, person=index) if s.kind == "person" else s for index, s in enumerate(seats))
    return Opened(Setup(table.setup.rules, table.setup.public, table.setup.timer), seats)
