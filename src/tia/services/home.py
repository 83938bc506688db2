"""What the home page knows, and its one button."""

from typing import NamedTuple

from tia.book.shared_pad import SharedPad
from tia.bots import Level
from tia.rules import Rules
from tia.services.friends import Friends
from tia.services.scorepad import Scorepads
from tia.services.table import Tables
from tia.services.visitor import Visitor
from tia.tables.setup import Setup
from tia.tables.table import Table

GAMES_SHOWN = 5
MOST_SHOWN = 200


class Overview(NamedTuple):
    games: list[Table]
    more_games: bool
    pads: list[SharedPad]
    public_tables: list[Table]


class Home:
    def __init__(self, tables: Tables, friends: Friends, scorepads: Scorepads) -> None:
        self._tables = tables
        self._friends = friends
        self._scorepads = scorepads

    async def overview(self, profile: str, every_game: bool = False) -> Overview:
        most = MOST_SHOWN if every_game else GAMES_SHOWN
        games: list[Table] = []
        # Lessons and second tries are not listed, so one page may not be enough.
        for skip in range(0, MOST_SHOWN, most + 1):
            tables = await self._tables.in_progress(profile, most + 1, skip)
            games += [table for table in tables if table.setup.kind.filed_as]
            if len(games) > most or len(tables) <= most:
                break
        pads = await self._scorepads.in_progress(profile)
        return Overview(games[:most], len(games) > most and not every_game, pads, await self._friends.lobby())

    async def play(self, visitor: Visitor, level: Level, press: str | None) -> str:
        """A table of three bots. Its page starts the game, with a salt, once it has seen the commitment."""
        seats = ["me", *[level.value] * 3]
        return (await self._tables.open(visitor, Setup(Rules()), seats, press and f"play:{press}")).room.id
