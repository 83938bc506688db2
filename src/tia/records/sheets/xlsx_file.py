"""Rows to and from xlsx. openpyxl is loaded on first use, and parses through defusedxml."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from tia.records.sheets.grid import MOST_COLUMNS, MOST_ROWS, Row, filled_rows, letters
from tia.rules.errors import TiaError
from tia.rules.reading import refused
from tia.rules.text import Text

LARGEST_UNPACKED = 20 * 1024 * 1024
MOST_TAGS = 400_000
"""About 100,000 filled cells. It bounds the time to parse, which the size alone does not."""
MOST_TABS = 100
_LAST_ROW = 2 * MOST_ROWS
"""Rows further down are not looked at: openpyxl would walk through every empty one on the way."""
_TAB = re.compile(rb"[<:]sheet\s")
NOT_XLSX = Text("This is not a CSV or xlsx file, or it is damaged or locked. Save it again as xlsx or CSV.")


def xlsx_tabs(data: bytes) -> list[tuple[str, list[Row]]]:
    """The name and rows of each visible tab, starting with the one that was open."""
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
            tabs = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
            tabs.sort(key=lambda tab: tab is not book.active)
            return [(tab.title, list(filled_rows(_rows(tab)))) for tab in tabs]
    except TiaError:
        raise
    # A damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl, with any kind of error.
    except Exception:
        raise refused(NOT_XLSX) from None


def _unpacked(data: bytes) -> io.BytesIO:
    """The archive again without compression, so that no size in it can be a lie."""
    plain, tabs, tags = io.BytesIO(), 0, [0]
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(plain, "w") as copy:
        if sum(part.file_size for part in packed.infolist()) > LARGEST_UNPACKED:
            raise TiaError("too-large", Text("Unpacked, the workbook is larger than the limit of 20 MiB."))
        for part in packed.infolist():
            # Other methods are unpacked without a bound, and no spreadsheet writes them.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise refused(NOT_XLSX)
            with packed.open(part) as file:
                content = file.read(part.file_size)
            tabs += len(_TAB.findall(content))
            tags.append(content.count(b"<"))
            copy.writestr(part.filename, content)
    # Every tab could name the largest part, and have it parsed again.
    if tabs > MOST_TABS or max(sum(tags), tabs * max(tags) // 3) > MOST_TAGS:
        message = Text(
            "The workbook is past the limit of {tabs} tabs or about {n} cells. Save the score sheet alone.",
            tabs=MOST_TABS,
            n=MOST_TAGS // 4,
        )
        raise TiaError("too-large", message)
    return plain


def _rows(tab: Any) -> Iterator[tuple[int, Iterable[str]]]:
    # The size that a tab states is often wrong, and openpyxl would pad every row to it.
    tab.reset_dimensions()
    for number, values in enumerate(islice(tab.iter_rows(values_only=True), _LAST_ROW), 1):
        if values:
            yield number, ("" if value is None else str(value) for value in values[:MOST_COLUMNS])


def xlsx_bytes(rows: Sequence[Sequence[str | int | None]], title: str) -> bytes:
    """A workbook of one tab, with its first and last rows in bold."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = title, "C2"
    tab.page_setup.orientation = "landscape"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row):
            cell = tab.cell(number, column + 1)
            if isinstance(value, str):
                # XML cannot hold these two. Typed as text, a name that starts with `=` is no formula.
                cell.value = re.sub("[\ufffe\uffff]", "\ufffd", value)
                cell.data_type, cell.quotePrefix = "s", not value[:1].isalpha()
            else:
                cell.value = value
            if number in (1, len(rows)):
                cell.font = Font(name="Calibri", size=11, bold=True)
    for column, heading in enumerate(rows[0]):
        tab.column_dimensions[letters(column)].width = len(str(heading)) + 3
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
