"""Checks of plain JSON values, each of which says what it wanted and what it got."""

import difflib
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from tia.rules.errors import TiaError
from tia.rules.text import Plural, Text, quoted

T = TypeVar("T")
Word = TypeVar("Word", bound=str)


@contextmanager
def within(place: Text | str, code: str | None = None) -> Iterator[None]:
    """Name the place in any refusal raised inside, and give it `code`."""
    try:
        yield
    except TiaError as error:
        raise error.at(place, code) from None


def refused(text: Text) -> TiaError:
    return TiaError("bad-request", text)


def _refuse_quoted(value: object, pattern: str) -> None:
    if isinstance(value, str) and re.fullmatch(pattern, word := value.strip().lower()):
        raise refused(Text("Write {value} without quotation marks.", value=word))


def whole_number(value: object, lowest: int, highest: int) -> int:
    _refuse_quoted(value, "-?[0-9]{1,9}")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
        raise refused(
            Text(
                "{value} is not a whole number from {lowest} to {highest}.",
                value=quoted(value),
                lowest=lowest,
                highest=highest,
            )
        )
    return value


def flag(value: object) -> bool:
    _refuse_quoted(value, "true|false")
    if not isinstance(value, bool):
        raise refused(Text("{value} is neither true nor false.", value=quoted(value)))
    return value


def listed(value: object, length: int | None = None) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise refused(Text("{value} is not a list.", value=quoted(value)))
    if length is not None and len(value) != length:
        raise refused(
            Plural(
                "The list must have {n} entry, not {found}.",
                "The list must have {n} entries, not {found}.",
                length,
                found=len(value),
            )
        )
    return value


def mapping(value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise refused(Text("{value} is not an object with named fields.", value=quoted(value)))
    return value


def optional(value: object, read: Callable[[object], T]) -> T | None:
    return None if value is None else read(value)


def _folded(word: str) -> str:
    return re.sub(r"[\s_-]+", "-", word.strip().lower()).replace("í", "i")


def choice(value: object, choices: Collection[Word]) -> Word:
    """The choice that `value` spells, in any letter case and with `-`, `_` or a space between words."""
    for word in choices:
        if value == word:
            return word
    by_spelling = {_folded(word): word for word in choices}
    spelling = _folded(value[:100]) if isinstance(value, str) else ""
    if spelling in by_spelling:
        return by_spelling[spelling]
    if nearest := difflib.get_close_matches(spelling, by_spelling, n=1, cutoff=0.5):
        guess = by_spelling[nearest[0]]
        raise refused(Text("{value} is not known. Did you mean {guess}?", value=quoted(value), guess=guess))
    raise refused(
        Text("{value} is not known. The choices are {choices}.", value=quoted(value), choices=list(choices))
    )


def known_fields(value: object, names: Collection[str]) -> dict[str, object]:
    """An object's fields under their proper names. One that is not among `names` is refused."""
    fields: dict[str, object] = {}
    for key, item in mapping(value).items():
        name = choice(key, names)
        if name in fields:
            raise refused(Text("{name} is given twice.", name=name))
        fields[name] = item
    return fields
