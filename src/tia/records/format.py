"""What the writing and the reading of a record agree on."""

from typing import Literal, NamedTuple

FORMAT = "tia-game"
VERSION = 1


class Seat(NamedTuple):
    """Who sat in a seat. The name is in `Record.players`."""

    kind: Literal["person", "bot", "open"] = "person"
    level: str | None = None
    host: bool = False
    away: bool = False
