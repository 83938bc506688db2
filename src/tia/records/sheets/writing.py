"""Writing a score sheet that a spreadsheet opens safely, and that reads back the same."""

from itertools import chain
from typing import Literal

from tia.locale import language
from tia.records.sheets.csv_file import csv_bytes
from tia.records.sheets.sheet import ScoreSheet
from tia.records.sheets.xlsx_file import xlsx_bytes
from tia.rules.text import Text

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def write_sheet(sheet: ScoreSheet, format: Literal["csv", "xlsx"], lang: str = "en") -> bytes:
    """A header, a row for each round and a row of totals, with headings in `lang`."""
    say = language(lang).say
    headings = [Text("Round"), Text("Cards")]
    for name in sheet.players:
        headings += [
            Text("{name} bid", name=name),
            Text("{name} tricks", name=name),
            Text("{name} score", name=name),
        ]
    rows: list[list[str | int | None]] = [[say(heading) for heading in headings]]
    for number, row in enumerate(sheet.rows, 1):
        rows.append([number, sum(row.tricks), *chain(*zip(*row, strict=True))])
    rows.append([say(Text("Total")), None, *chain(*((None, None, total) for total in sheet.totals))])
    if format == "xlsx":
        return xlsx_bytes(rows, say(Text("Score sheet")))
    # Where the decimal mark is a comma, Excel splits on semicolons.
    return csv_bytes(rows, ";" if language(lang).decimal_mark == "," else ",")
