"""`tia score`"""

import sys
from typing import Annotated

import typer

from tia.cli.options import JsonOption, RulesOption
from tia.cli.output import phrase, print_json, say
from tia.cli.workbooks import read_capped
from tia.records import load_rules, read_bytes
from tia.rules import Text

HELP = Text("Score a sheet that was kept in a spreadsheet.")


def command(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help=phrase("A score sheet in CSV or xlsx, or - for standard input.")),
    ],
    rules: RulesOption = "tia",
    as_json: JsonOption = False,
) -> None:
    from tia.records.sheets import read_sheet

    sheet = read_capped(read_sheet, read_bytes(file, "bad-sheet"), load_rules(rules))
    for warning in sheet.warnings:
        print(say(Text("Warning: {cause}", cause=warning)), file=sys.stderr)
    if as_json:
        scores = [row.points for row in sheet.rows]
        print_json(
            {"players": sheet.players, "scores": scores, "totals": sheet.totals, "winners": sheet.winners}
        )
        return

    from tia.cli.terminal.scores import outcome, show_sheet
    from tia.cli.terminal.screen import Screen

    screen = Screen()
    show_sheet(screen, sheet)
    screen.line(outcome(sheet, finished=False), "bold")
