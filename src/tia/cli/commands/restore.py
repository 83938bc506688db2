"""`tia restore`."""

from typing import Annotated

import typer

from tia.cli.commands.serve import Database
from tia.cli.output import phrase, say
from tia.records import opened
from tia.rules import Plural, Text

HELP = Text("Fill a store from a backup. Stop its servers first.")


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help=phrase("The backup, or - for standard input."))],
    db: Database = None,
    replace: Annotated[
        bool, typer.Option("--replace", help=phrase("Overwrite all that the store holds."))
    ] = False,
) -> None:
    from tia.store.backup import restore
    from tia.store.location import Location

    location = Location.parse(db)
    with opened(file, "bad-request") as backup:
        count = restore(backup, file, location, replace)
    print(say(Plural("Copied {n} game to {name}", "Copied {n} games to {name}", count, name=str(location))))
