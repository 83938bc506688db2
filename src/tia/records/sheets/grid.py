"""A spreadsheet's rows as text, whichever kind of file held them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tia.rules.errors import TiaError
from tia.rules.text import Text

MOST_ROWS = 10_000
MOST_COLUMNS = 256
"""Cells further right are not looked at."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def place(self, column: int | None = None) -> Text:
        if column is None:
            return Text("Row {row}", row=self.number)
        return Text("Row {row}, column {column}", row=self.number, column=letters(column))


def letters(column: int) -> str:
    """A column's name in a spreadsheet: 0 is A, and 26 is AA."""
    rest, last = divmod(column, 26)
    return (letters(rest - 1) if rest else "") + chr(ord("A") + last)


def filled_rows(rows: Iterable[tuple[int, Iterable[str]]]) -> Iterator[Row]:
    """The rows that hold anything, with their cells trimmed."""
    count = 0
    for number, texts in rows:
        cells = tuple(text.strip().strip("\ufeff\u200b") for text in texts)
        if any(cells):
            if (count := count + 1) > MOST_ROWS:
                raise TiaError(
                    "too-large", Text("The sheet has more than the limit of {n} rows.", n=MOST_ROWS)
                )
            yield Row(number, cells)
