"""The API's requests and answers."""

from typing import Any, Literal

from pydantic import Field

from tia.bots import Level
from tia.rules import Phase, Suit
from tia.web.bodies import AnyMove, Body, HouseRules, Id, Name, Salt, Seats, Timer


class NewTable(Body):
    name: Name
    seats: Seats
    rules: HouseRules | None = None
    public: bool = Field(default=False, description="List the table in the lobby. It then has a timer.")
    timer: Timer | None = Field(default=None, description="Seconds for a turn, after which a bot covers.")
    id: Id | None = None


class NewSeat(Body):
    name: Name
    salt: Salt | None = None
    id: Id | None = None


class Start(Body):
    salt: Salt | None = None


class NewMove(Body):
    id: Id
    version: int = Field(ge=0, description="The version of the state that the player was looking at.")
    move: AnyMove


class SeatTaken(Body):
    seat: int
    token: str


class TableMade(SeatTaken):
    table: str
    commitment: str = Field(description="The SHA-256 of the shuffle's secret, in hex.")


class Seat(Body):
    name: str | None
    kind: Literal["person", "bot", "open"]
    level: Level | None
    host: bool
    away: bool
    covered: Literal["left", "timer", "asked"] | None = Field(description="Why a bot plays for this person.")
    salted: bool
    handovers: int = Field(description="How many codes the host has made to give this seat to a device.")


class Play(Body):
    seat: int
    card: str


class Trick(Body):
    plays: list[Play]
    winner: int


class SheetRow(Body):
    bids: list[int]
    tricks: list[int]
    points: list[int]


class View(Body):
    """All that one seat may know."""

    rules: dict[str, Any]
    players: int
    seat: int | None
    round: int
    dealer: int
    turn_up: str | None
    hand: list[str]
    shown: list[str | None] | None
    bids: list[int | None]
    plays: list[str]
    totals: list[int]
    phase: Phase
    rounds: int
    hand_size: int
    trump: Suit | None
    to_move: list[int]
    legal: list[int | str]
    barred: dict[str, str]
    trick: list[Play]
    last_trick: Trick | None
    tricks: list[int]
    sheet: list[SheetRow]
    winners: list[int]


class Shuffle(Body):
    commitment: str
    secret: str
    salts: list[str]


class State(Body):
    version: int
    status: Literal["waiting", "playing", "over"]
    seats: list[Seat]
    commitment: str | None
    view: View | None
    seat: int | None = Field(description="The reader's seat, or null for a spectator.")
    public: bool
    timer: int | None
    paused: bool = Field(description="Nobody is present, so the timer and cover have stopped.")
    deal: Literal["fair", "set"]
    tag: str | None
    assisted: bool
    help: bool = Field(description="Whether the reader's page may offer hints.")
    can_take_back: bool
    rules: dict[str, Any] | None = Field(default=None, description="Only while waiting.")
    seconds_left: float | None = Field(default=None, description="Only while a timer runs.")
    ended_early: bool | None = Field(default=None, description="Only when over.")
    shuffle: Shuffle | None = Field(default=None, description="Only when over.")
    rematch: str | None = Field(default=None, description="Only when over: the next table.")


class RecordedRound(Body):
    dealer: int
    hands: list[list[str]]
    turn_up: str | None
    bids: list[int | None]
    plays: list[str]


class Record(Body):
    format: Literal["tia-game"]
    version: int
    rules: dict[str, Any]
    players: list[str]
    rounds: list[RecordedRound]
    shuffle: Shuffle | None = None


class Health(Body):
    status: Literal["ok"]


class Cause(Body):
    code: str
    message: str


class Refusal(Body):
    error: Cause
