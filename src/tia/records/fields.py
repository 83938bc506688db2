"""The fields of an object in a record."""

from collections.abc import Callable
from typing import TypeVar

from tia.rules.reading import mapping, refused, within
from tia.rules.text import Text

T = TypeVar("T")


class Fields:
    """Names are read in any letter case, unknown ones are ignored, and a refusal names its field."""

    def __init__(self, value: object) -> None:
        given = mapping(value)
        self._values = {str(name).strip().lower().replace("-", "_"): item for name, item in given.items()}
        # A field spelled exactly wins over one that only looks like it.
        self._values.update(given)

    def required(self, name: str, read: Callable[[object], T]) -> T:
        with within(name):
            if self._values.get(name) is None:
                raise refused(Text("This field is missing."))
            return read(self._values[name])

    def optional(self, name: str, read: Callable[[object], T]) -> T | None:
        return None if self._values.get(name) is None else self.required(name, read)
