"""What a round is worth, as a table of terms."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from tia.rules.reading import choice, known_fields, refused, whole_number, within
from tia.rules.text import Text

LARGEST_TERM = 1000


@dataclass(frozen=True, slots=True)
class Made:
    base: int = 0
    per_trick: int = 0
    per_trick_squared: int = 0
    zero: int | None = None
    """If set, all that a bid of 0 earns."""


@dataclass(frozen=True, slots=True)
class Missed:
    per_trick: int = 0
    per_off: int = 0
    per_off_squared: int = 0


@dataclass(frozen=True, slots=True)
class Scoring:
    made: Made
    missed: Missed

    def points(self, bid: int, tricks: int) -> int:
        return sum(self._terms(bid, tricks))

    def parts(self, bid: int, tricks: int) -> tuple[int, ...]:
        """The points as a sum to show: `(3, 10)` for `3 + 10 = 13`. Never empty."""
        return tuple(term for term in self._terms(bid, tricks) if term) or (0,)

    def _terms(self, bid: int, tricks: int) -> tuple[int, int]:
        """The points for the tricks, and the bonus or the penalty."""
        made, missed, off = self.made, self.missed, abs(bid - tricks)
        if off:
            return missed.per_trick * tricks, missed.per_off * off + missed.per_off_squared * off**2
        if bid == 0 and made.zero is not None:
            return 0, made.zero
        return made.per_trick * tricks + made.per_trick_squared * tricks**2, made.base

    @property
    def name(self) -> str | None:
        return next((name for name, scoring in SCORINGS.items() if scoring == self), None)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


SCORINGS = {
    "tia": Scoring(Made(10, 1), Missed(per_trick=1)),
    "blackout": Scoring(Made(10, 1), Missed()),
    "plump": Scoring(Made(10, 1, zero=5), Missed()),
    "penalty": Scoring(Made(10, 1), Missed(per_off=-1)),
    "romanian": Scoring(Made(5, 1), Missed(per_off=-1)),
    "podrida": Scoring(Made(10, 3), Missed(per_off=-3)),
    "squares": Scoring(Made(10, per_trick_squared=1), Missed(per_off_squared=-1)),
    "twenty": Scoring(Made(20, 10), Missed(per_off=-10)),
}


def read_scoring(value: object) -> Scoring:
    if isinstance(value, Scoring):
        value = value.to_json()
    if isinstance(value, str):
        return SCORINGS[choice(value, SCORINGS)]
    halves = known_fields(value, ("made", "missed"))
    if len(halves) < 2:
        raise refused(Text("Give the name of a scoring, or both {halves}.", halves=["made", "missed"]))
    with within("made"):
        made = Made(**_read_terms(halves["made"], Made))
    with within("missed"):
        return Scoring(made, Missed(**_read_terms(halves["missed"], Missed)))


def _read_terms(value: object, half: type[Made | Missed]) -> dict[str, int]:
    terms = {}
    for name, term in known_fields(value, [field.name for field in fields(half)]).items():
        if not (name == "zero" and term is None):
            with within(name):
                terms[name] = whole_number(term, -LARGEST_TERM, LARGEST_TERM)
    return terms


def leaders(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats level on top."""
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. After two joint winners the next place is third."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
