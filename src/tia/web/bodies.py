"""Reading a request's JSON. Routes call for it themselves, since a token is checked before the body."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
)
from starlette.requests import Request

from tia.bots import Level
from tia.records import parse_json
from tia.rules import PRESETS, Move, Rules, TiaError, clean_name, read_move
from tia.rules.house import FEWEST_PLAYERS, MOST_PLAYERS
from tia.rules.names import LONGEST_NAME
from tia.rules.reading import choice, listed, whole_number
from tia.rules.shuffle import read_salt
from tia.tables import timing
from tia.web.errors import invalid

Model = TypeVar("Model", bound=BaseModel)

LEVELS = tuple(level.value for level in Level)


class Body(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)


async def body_of(request: Request, model: type[Model]) -> Model:
    """No body at all counts as `{}`."""
    sent = await request.body()
    try:
        return model.model_validate(parse_json(sent, "bad-request") if sent else {})
    except ValidationError as error:
        raise invalid(error.errors()) from None


def checked(read: Callable[[Any], object]) -> PlainValidator:
    """A field that one of our own readers checks. A refusal names the field."""

    def validate(value: object, info: ValidationInfo) -> object:
        try:
            return read(value)
        except TiaError as error:
            raise (error if error.code == "bad-rules" else error.at(str(info.field_name))) from None

    return PlainValidator(validate)


def _read_seats(value: object) -> tuple[str, ...]:
    return tuple(choice(word, ("me", "open", *LEVELS)) for word in listed(value))


Id = Annotated[
    str,
    Field(min_length=1, description="Your own text for this request, so that sending it again does no harm."),
]
Name = Annotated[
    str,
    checked(clean_name),
    WithJsonSchema({"type": "string", "minLength": 1, "examples": ["Anna"]}),
    Field(description=f"1 to {LONGEST_NAME} characters once trimmed, with no control characters."),
]
Salt = Annotated[str, checked(read_salt), WithJsonSchema({"type": "string", "pattern": "^[0-9a-f]{0,64}$"})]
AnyMove = Annotated[
    Move,
    checked(read_move),
    WithJsonSchema({"anyOf": [{"type": "integer"}, {"type": "string"}], "examples": [2, "SA"]}),
]
HouseRules = Annotated[
    Rules,
    checked(Rules.from_json),
    WithJsonSchema(
        {
            "description": "A preset's name, or a preset and the options that override it.",
            "anyOf": [
                {"type": "string"},
                {"type": "object", "properties": {"preset": {"enum": list(PRESETS)}}},
            ],
            "examples": [{"preset": "tia", "hand_sizes": [3, 2, 1]}],
        }
    ),
]
Seats = Annotated[
    tuple[str, ...],
    checked(_read_seats),
    WithJsonSchema(
        {
            "type": "array",
            "items": {"enum": ["me", "open", *LEVELS]},
            "minItems": FEWEST_PLAYERS,
            "maxItems": MOST_PLAYERS,
            "description": "`me` stands once.",
            "examples": [["me", "open", "medium", "easy"]],
        }
    ),
]
Timer = Annotated[
    int,
    checked(lambda value: whole_number(value, timing.SHORTEST_TIMER, timing.LONGEST_TIMER)),
    WithJsonSchema({"type": "integer", "minimum": timing.SHORTEST_TIMER, "maximum": timing.LONGEST_TIMER}),
]
Count = Annotated[int, Field(ge=0)]
Phrase = Literal[
    "hello", "good-luck", "well-played", "thanks", "oops", "one-moment", "good-game",
    "thumbs-up", "laugh", "wow", "sad", "heart",
]  # fmt: skip
