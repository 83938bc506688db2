"""`tia verify`"""

from typing import Annotated

import typer

from tia.cli.options import RecordArgument
from tia.cli.output import phrase, report, say
from tia.records import Record, read_records
from tia.records.fairness import check_shuffle
from tia.records.record_reading import read_digest
from tia.rules import Plural, Text, TiaError
from tia.rules.reading import refused, within
from tia.rules.shuffle import read_salt

HELP = Text("Check that a record's deals follow from its shuffle.")


def command(
    file: RecordArgument,
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help=phrase("The commitment that you noted before the game."))
    ] = None,
    salt: Annotated[
        list[str] | None, typer.Option(metavar="HEX", help=phrase("The salt that your device added."))
    ] = None,
) -> None:
    with within("--commitment"):
        noted = None if commitment is None else read_digest(commitment)
    with within("--salt"):
        salts = [_read_noted_salt(text) for text in salt or ()]
    status = 0
    for record in read_records(file):
        try:
            if isinstance(record, TiaError):
                raise record
            print(*map(say, _findings(record, noted, salts)), sep="\n")
        except TiaError as error:
            report(error)
            status = 1
    raise typer.Exit(status)


def _read_noted_salt(text: str) -> str:
    if salt := read_salt("".join(text.lower().split())):
        return salt
    raise refused(Text("An empty salt shows nothing, since every bot has one."))


def _findings(record: Record, commitment: str | None, salts: list[str]) -> list[Text]:
    shuffle = check_shuffle(record, commitment, salts)
    findings: list[Text] = [
        Plural(
            "Verified: the cards of {n} round follow from the shuffle.",
            "Verified: the cards of {n} rounds follow from the shuffle.",
            len(record.game.rounds),
        ),
        Text("Commitment: {commitment}", commitment=shuffle.commitment),
    ]
    for salt in salts:
        names = [name for name, used in zip(record.players, shuffle.salts, strict=True) if used == salt]
        findings.append(Text("Salt {salt}: {names}", salt=salt, names=names))
    if commitment and salts:
        findings.append(Text("Both are as you noted, so the server did not pick the cards."))
    else:
        findings.append(Text("To rule out picked cards, give the --commitment and --salt that you noted."))
    limits = Text("This does not bind a host who runs the server, nor show that nobody looked at the cards.")
    return [*findings, limits]
