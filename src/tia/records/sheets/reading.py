"""Reading a score sheet as people keep it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from tia.records.decoding import LARGEST_INPUT, decode, too_large
from tia.records.parsing import check_not_empty
from tia.records.sheets.csv_file import SEPARATORS, csv_rows
from tia.records.sheets.grid import Row
from tia.records.sheets.header import find_header
from tia.records.sheets.rounds import score_rows
from tia.records.sheets.sheet import ScoreSheet
from tia.records.sheets.xlsx_file import NOT_XLSX, xlsx_tabs
from tia.rules.errors import TiaError
from tia.rules.house import Rules
from tia.rules.reading import refused
from tia.rules.text import Text, quoted

HEADER_WITHIN = 50
"""The header is looked for in this many filled rows."""
_ZIP = b"PK\x03\x04"
# Excel's format before 2007, in which it also wraps a workbook that has a password.
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_sheet(data: bytes, rules: Rules) -> ScoreSheet:
    """The sheet in a CSV or xlsx file, scored afresh by `rules`. Raises `bad-sheet` or `too-large`."""
    if len(data) > LARGEST_INPUT:
        raise too_large()
    try:
        if data.startswith(_OLD_EXCEL):
            raise refused(NOT_XLSX)
        sheet = _read_workbook(data, rules) if data.startswith(_ZIP) else _read_csv(data, rules)
    except TiaError as error:
        raise TiaError("too-large" if error.code == "too-large" else "bad-sheet", error.text) from None
    if sheet is None:
        message = Text(
            "No header was found. Each player needs two columns, headed like “Anna bid” and “Anna tricks”."
        )
        raise TiaError("bad-sheet", message)
    return sheet


def _read_csv(data: bytes, rules: Rules) -> ScoreSheet | None:
    """The separator is the one that gives a header, tried in the order of how often each occurs."""
    text = decode(data, "bad-sheet")
    check_not_empty(text)
    fault = None
    for separator in sorted(filter(text.count, SEPARATORS), key=text.count, reverse=True):
        try:
            if sheet := _read_rows(csv_rows(text, separator), rules):
                return sheet
        except TiaError as error:
            fault = fault or error
    if fault:
        raise fault
    return None


def _read_workbook(data: bytes, rules: Rules) -> ScoreSheet | None:
    tabs = xlsx_tabs(data)
    blank = None
    for name, rows in tabs:
        sheet = _read_rows(iter(rows), rules)
        if sheet and sheet.rows:
            if sum(bool(rows) for _, rows in tabs) == 1:
                return sheet
            which = Text("The workbook has several tabs. Only {tab} was read.", tab=quoted(name))
            return replace(sheet, warnings=(which, *sheet.warnings))
        blank = blank or sheet
    return blank


def _read_rows(rows: Iterator[Row], rules: Rules) -> ScoreSheet | None:
    top = list(islice(rows, HEADER_WITHIN))
    header = find_header(top)
    if header is None:
        return None
    return score_rows(header, [row for row in chain(top, rows) if row.number > header.rows[-1].number], rules)
