"""Tables for learning: a set deal against bots, started at once."""

from collections.abc import Sequence
from dataclasses import replace

from starlette.requests import Request

from tia.bots import Level
from tia.records import Record
from tia.rules import Text, TiaError
from tia.tables.commands import playing, waiting
from tia.tables.live.room import Room
from tia.tables.seats import Caller
from tia.tables.setup import SetDeal, Setup
from tia.web.coaching.moments import moves_of
from tia.web.coaching.past_games import PastGame
from tia.web.listings import games_in_progress
from tia.web.opening import open_for_browser
from tia.web.site import site_of
from tia.web.visitor import profile_of

RETRY = "retry"
STAND_IN = Level.STRONG
"""Plays the cards of the other people, in a second try."""


async def open_practice(request: Request, setup: Setup, seats: Sequence[str]) -> Room:
    room = await open_for_browser(request, setup, seats=seats)
    caller = Caller(profile=profile_of(request))
    await room.change(lambda table: waiting.start(table, caller))
    return room


async def unfinished_practice(request: Request, tag: str) -> list[str]:
    games = await games_in_progress(site_of(request), profile_of(request))
    return [game["table"] for game in games if game["tag"] == tag and game["status"] == "playing"]


async def try_again(request: Request, game: PastGame, seat: int, round: int, made: int) -> Room:
    """The rest of one round from this seat, after `made` moves. It ends any try that was left unfinished."""
    setup = retry_setup(game, round, made)
    caller = Caller(profile=profile_of(request))
    for table_id in await unfinished_practice(request, RETRY):
        left = await site_of(request).rooms.get(table_id)
        await left.change(lambda table: playing.end_early(table, caller))
    seats = ["me" if each == seat else _level(game.record, each) for each in range(game.record.game.players)]
    return await open_practice(request, setup, seats)


def retry_setup(game: PastGame, round: int, made: int) -> Setup:
    rules, dealt = game.record.game.rules, game.record.game.rounds[round]
    moves = moves_of(game.record, round)
    if made > len(moves) or made == game.record.game.players * (dealt.board.hand_size + 1):
        raise TiaError("bad-request", Text("There is nothing left to play at that point of the round."))
    trump = rules.trump if rules.trump == "turn-up" else (dealt.board.trump,)
    return Setup(
        replace(rules, hand_sizes=(dealt.board.hand_size,), trump=trump),
        set_deal=SetDeal((dealt.deal,), tuple(moves[:made])),
        tag=RETRY,
        spectators=False,
        # Cards that are closed to others stay so at this table.
        sealed_until=game.setup.sealed_until if game.setup else None,
    )


def _level(record: Record, seat: int) -> str:
    level = record.seats[seat].level if record.seats else None
    return next((each for each in Level if each.value == level), STAND_IN).value
