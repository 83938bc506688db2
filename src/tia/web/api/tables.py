"""Making a table, sitting down, starting, moving and looking."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.tables.commands import playing, waiting
from tia.tables.record import record_for
from tia.tables.seats import Caller, fingerprint
from tia.web.api import shapes
from tia.web.api.description import described
from tia.web.bodies import body_of
from tia.web.errors import json_response
from tia.web.opening import browser_of, new_token, open_for_program, setup_of
from tia.web.rate_limits import TABLE_CHANGES
from tia.web.seated import seated
from tia.web.site import site_of
from tia.web.visitor import caller_of

router = APIRouter(prefix="/api/tables", generate_unique_id_function=lambda route: route.name)


@router.post("/{table}/moves", **described(shapes.State, 401, 403, 404, 409, 413, 422, body=shapes.NewMove))
async def move(request: Request) -> Response:
    """Bid or play a card. The answer comes once the move is on disk, and sending it again changes nothing."""
    player = await seated(request, request.path_params["table"], limited=False)
    sent, accepted = await body_of(request, shapes.NewMove), player.room.history.accepted
    return await player.answer(
        lambda table: playing.move(table, accepted, player.caller, sent.id, sent.version, sent.move)
    )


@router.post("", **described(shapes.TableMade, 403, 413, 422, 429, body=shapes.NewTable, status=201))
async def make_table(request: Request) -> Response:
    """Make a table and become its host."""
    sent = await body_of(request, shapes.NewTable)
    token = new_token(request, sent.id, repr(sent))
    room = await open_for_program(
        request, setup_of(sent.rules, sent.public, sent.timer), sent.name, sent.seats, token
    )
    room.see(seat := room.table.player(Caller(fingerprint(token))))
    made = {"table": room.id, "seat": seat, "token": token, "commitment": room.table.setup.commitment}
    return json_response(made, 201)


@router.post(
    "/{table}/seats",
    **described(shapes.SeatTaken, 403, 404, 409, 413, 422, 429, body=shapes.NewSeat, status=201),
)
async def join(request: Request) -> Response:
    """Take the first open seat. A name that another person has gets a number."""
    site = site_of(request)
    room = await site.rooms.get_quickly(request.path_params["table"])
    sent = await body_of(request, shapes.NewSeat)
    site.limits.spend(TABLE_CHANGES, request)
    token = new_token(request, sent.id, room.id, repr(sent))
    guest = Caller(fingerprint(token), browser_of(request))
    table = await room.change(lambda table: waiting.join(table, sent.name, sent.salt, guest))
    room.see(seat := table.player(guest))
    return json_response({"seat": seat, "token": token}, 201)


@router.post("/{table}/start", **described(shapes.State, 401, 403, 404, 413, 422, body=shapes.Start))
async def start(request: Request) -> Response:
    """The host starts the game. Bots take the seats still open, and a second start changes nothing."""
    player = await seated(request, request.path_params["table"], limited=False)
    sent = await body_of(request, shapes.Start)
    return await player.answer(lambda table: waiting.start(table, player.caller, sent.salt))


@router.get("/{table}", **described(shapes.State, 401, 403, 404))
async def look(request: Request) -> Response:
    """The table as the token's seat sees it, or without a token as a spectator does."""
    room = await site_of(request).rooms.get(request.path_params["table"])
    room.see(seat := room.table.viewer(caller_of(request)))
    return json_response(room.state(seat))


@router.get("/{table}/record", **described(shapes.Record, 401, 403, 404))
async def record(request: Request) -> Response:
    """The finished rounds, and once the game is over the shuffle."""
    site = site_of(request)
    room = await site.rooms.get(request.path_params["table"])
    return json_response(record_for(room.table, caller_of(request), site.store.clock.now()).to_json())
