"""`tia backup`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tia.cli.commands.serve import Database
from tia.cli.output import phrase, say
from tia.rules import Plural, Text, TiaError

HELP = Text("Copy the whole store to a file. The server may keep running.")


def command(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help=phrase("Where to write it, or - for standard output."))
    ],
    db: Database = None,
) -> None:
    from tia.store.backup import back_up
    from tia.store.location import Location

    if file == "-":
        back_up(Location.parse(db), sys.stdout.buffer)
        return
    if not Path(file).parent.is_dir():
        raise TiaError("not-found", Text("There is no folder {name}", name=str(Path(file).parent)))
    count = back_up(Location.parse(db), Path(file))
    print(say(Plural("Copied {n} game to {name}", "Copied {n} games to {name}", count, name=file)))
