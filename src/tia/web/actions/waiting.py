"""The waiting room."""

from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.bots import Level
from tia.rules.house import MOST_PLAYERS
from tia.rules.reading import choice, listed, whole_number
from tia.tables.commands import waiting
from tia.tables.events import Event
from tia.tables.table import Table
from tia.web.bodies import LEVELS, Body, Count, HouseRules, Salt, Timer, body_of, checked
from tia.web.opening import setup_of
from tia.web.seated import seated

router = APIRouter(prefix="/tables/{table_id}")


def _read_order(value: object) -> list[int | str]:
    return [
        choice(each, ("open", *LEVELS)) if isinstance(each, str) else whole_number(each, 0, MOST_PLAYERS - 1)
        for each in listed(value)
    ]


class Start(Body):
    salt: Salt | None = None
    empty: Annotated[Level | Literal["drop"], checked(lambda word: choice(word, ("drop", *Level)))] = (
        Level.MEDIUM
    )


class Seating(Body):
    version: Count
    seats: Annotated[Sequence[int | str], checked(_read_order)]


class Settings(Body):
    rules: HouseRules | None = None
    public: bool | None = None
    timer: Timer | None = None


class Salted(Body):
    salt: Salt


@router.post("/start")
async def start(request: Request, table_id: str) -> Response:
    player, sent = await seated(request, table_id), await body_of(request, Start)
    return await player.answer(lambda table: waiting.start(table, player.caller, sent.salt, sent.empty))


@router.post("/arrange")
async def arrange(request: Request, table_id: str) -> Response:
    player, sent = await seated(request, table_id), await body_of(request, Seating)
    return await player.answer(lambda table: waiting.arrange(table, player.caller, sent.version, sent.seats))


@router.post("/settings")
async def settings(request: Request, table_id: str) -> Response:
    player, sent = await seated(request, table_id), await body_of(request, Settings)

    def adjust(table: Table) -> list[Event]:
        public = table.setup.public if sent.public is None else sent.public
        timer = sent.timer if "timer" in sent.model_fields_set else table.setup.timer
        wanted = setup_of(sent.rules or table.setup.rules, public, timer)
        return waiting.adjust(table, player.caller, wanted.rules, wanted.public, wanted.timer)

    return await player.answer(adjust)


@router.post("/salt")
async def salt(request: Request, table_id: str) -> Response:
    player, sent = await seated(request, table_id), await body_of(request, Salted)
    return await player.answer(lambda table: waiting.add_salt(table, player.caller, sent.salt))
