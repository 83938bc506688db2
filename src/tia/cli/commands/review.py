"""`tia review`"""

import unicodedata
from collections.abc import Sequence
from typing import Annotated

import typer

from tia.cli.options import JsonOption, RecordArgument
from tia.cli.output import phrase, print_json, report, say
from tia.records import Record, read_records
from tia.rules import Text, TiaError
from tia.rules.text import quoted

HELP = Text("Grade one player's decisions in a game record.")


def command(
    file: RecordArgument,
    seat: Annotated[
        str,
        typer.Option("--seat", metavar="N", help=phrase("The player's name, or their seat counted from 1.")),
    ],
    as_json: JsonOption = False,
) -> None:
    status = 0
    for record in read_records(file):
        try:
            if isinstance(record, TiaError):
                raise record
            _review(record, _find_seat(seat, record.players), as_json)
        except TiaError as error:
            report(error, as_json)
            status = 1
    raise typer.Exit(status)


def _review(record: Record, seat: int, as_json: bool) -> None:
    from tia.cli.terminal.review import show_review
    from tia.coach import Review, steps, worded, work_out

    if as_json:
        review = Review.of(map(work_out, steps(record, seat)))
        data = review.to_json()
        for entry, decision in zip(data["decisions"], review.decisions, strict=True):
            if entry.pop("reason", None):
                entry["why"] = say(worded(decision.reason, record.players))
        print_json(data)
    else:
        show_review(record, seat)


def _find_seat(word: str, names: Sequence[str]) -> int:
    """A number goes before a name that looks like one, and an exact name before one in another case."""
    wanted = unicodedata.normalize("NFC", word.strip())
    for seats in (
        [seat for seat in range(len(names)) if str(seat + 1) == wanted],
        [seat for seat, name in enumerate(names) if name == wanted],
        [seat for seat, name in enumerate(names) if name.casefold() == wanted.casefold()],
    ):
        if len(seats) == 1:
            return seats[0]
    message = Text(
        "{value} does not pick out one player. Give a seat from 1 to {players}, or one of the names {names}.",
        value=quoted(word),
        players=len(names),
        names=list(names),
    )
    raise TiaError("bad-request", message)
