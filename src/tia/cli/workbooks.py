"""A workbook may come from anybody, so a command reads it as a server does: under caps."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

if TYPE_CHECKING:
    from tia.capped import CappedReaders

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

# A zip, as xlsx and ods are, and Excel's format before 2007.
_WORKBOOKS = (b"PK", b"\xd0\xcf\x11\xe0")


def read_capped(
    read: Callable[[bytes, *Arguments], T], data: bytes, *more: *Arguments, many: bool = False
) -> T:
    """`read(data, *more)`, for a workbook in another process. `read` is a module's own function."""
    return _readers(many).run(read, data, *more) if data.startswith(_WORKBOOKS) else read(data, *more)


@cache
def _readers(many: bool) -> "CappedReaders":
    from tia.capped import BOOK_CAPS, FILE_CAPS, CappedReaders

    return CappedReaders(BOOK_CAPS if many else FILE_CAPS)
