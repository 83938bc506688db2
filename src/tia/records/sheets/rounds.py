"""The rows under a sheet's header: which are rounds, and what they score."""

import re
from collections.abc import Sequence

from tia.records.sheets.grid import Row, letters
from tia.records.sheets.header import Header
from tia.records.sheets.sheet import ScoreSheet
from tia.records.sheets.words import SUMS, folded, spellings
from tia.rules.cards import PACK
from tia.rules.errors import TiaError
from tia.rules.house import Rules
from tia.rules.reading import refused, whole_number
from tia.rules.round import RoundScore
from tia.rules.text import Text

_NUMBER = re.compile(
    r"""(?:'|=")?([+-]?\d{1,9}(?:[.,]\d*)?(?:e[+-]\d\d)?)"?(?:\s*(?:cards?|tricks?|spil|slag[iu]r))?""", re.I
)
_BLANK = re.compile(r"[\s:_.–—−-]*|#?n/?a|null", re.I)


def score_rows(header: Header, rows: Sequence[Row], rules: Rules) -> ScoreSheet:
    played = _played(header, rows)
    warnings: list[Text] = []
    if len(played) > 1 and _sums_the_rest(header, played):
        last = played[-1]
        unnumbered = any(played[0].cell(c) and not last.cell(c) for c in (header.round, header.cards))
        cards = sum(_number(last.cell(player.tricks)) or 0 for player in header.players)
        if unnumbered or cards * len(header.players) > len(PACK):
            played.pop()
        elif header.round is None and len(played) > 2:
            doubt = Text(
                "This counts as a round, though it is the sum of those above. If it is a total, label it so."
            )
            warnings.append(_at(last, doubt))
    scores = [_score(header, row, rules) for row in played]
    for row, score in zip(played, scores, strict=True):
        if sum(score.bids) == sum(score.tricks) and rules.hooks(sum(score.tricks)):
            warnings.append(_at(row, Text("The bids add up to the number of tricks, which these rules bar.")))
    return ScoreSheet(tuple(player.name for player in header.players), tuple(scores), tuple(warnings))


def _at(row: Row, cause: Text) -> Text:
    return Text("{place}: {cause}", place=row.place(), cause=cause)


def _number(cell: str) -> int | None:
    match = _NUMBER.fullmatch(cell)
    value = float(match[1].replace(",", ".")) if match else None
    return int(value) if value is not None and value.is_integer() else None


def _columns(header: Header) -> list[int]:
    return sorted(column for player in header.players for column in (player.bid, player.tricks))


def _played(header: Header, rows: Sequence[Row]) -> list[Row]:
    """The rows that stand for rounds: not totals, notes, the header again or rounds still to come."""
    played: list[Row] = []
    columns, after_header = _columns(header), False
    for row in rows:
        if any(all(row.cell(c) == top.cell(c) for c in columns) for top in header.rows):
            after_header = True
        elif _is_round(header, row, columns):
            number = row.cell(header.round)
            if after_header and played and number and number == played[0].cell(header.round):
                message = Text("Another game seems to start here. Keep one game to a sheet.")
                raise refused(message).at(row.place())
            played.append(row)
            after_header = False
    return played


def _is_round(header: Header, row: Row, columns: Sequence[int]) -> bool:
    entries = [cell for column in columns if not _BLANK.fullmatch(cell := row.cell(column))]
    if not entries or _number(row.cell(header.round)) is not None:
        return bool(entries)
    if folded(next(cell for cell in row.cells if not _BLANK.fullmatch(cell))) in spellings(SUMS):
        return False
    # Words in a cell or two are a note. In more, they are a slip to be pointed out.
    return len(entries) > 2 or any(_number(cell) is not None for cell in [*entries, row.cell(header.cards)])


def _sums_the_rest(header: Header, rows: Sequence[Row]) -> bool:
    """Whether the last row holds nothing but each column's sum."""
    *rest, last = rows
    return _number(last.cell(header.round)) is None and all(
        _number(last.cell(column)) == sum(_number(row.cell(column)) or 0 for row in rest)
        for column in _columns(header)
        if last.cell(column)
    )


def _score(header: Header, row: Row, rules: Rules) -> RoundScore:
    def read(column: int, label: Text, lowest: int, highest: int) -> int:
        cell = row.cell(column)
        try:
            if _BLANK.fullmatch(cell):
                raise refused(Text("The round is only partly filled in. Write 0 for none."))
            return whole_number(cell if (number := _number(cell)) is None else number, lowest, highest)
        except TiaError as error:
            raise error.at(Text("{place} ({heading})", place=row.place(column), heading=label)) from None

    size = None
    if header.cards is not None and not _BLANK.fullmatch(row.cell(header.cards)):
        size = read(header.cards, Text("Cards"), 1, len(PACK))
    tricks = tuple(
        read(p.tricks, Text("{name} tricks", name=p.name), 0, size or len(PACK)) for p in header.players
    )
    taken = sum(tricks)
    if taken != (size or taken) or not 1 <= taken <= len(PACK):
        columns = [letters(player.tricks) for player in header.players]
        place = Text("Row {row}, columns {columns}", row=row.number, columns=columns)
        if size:
            raise refused(Text("The tricks add up to {found}, not {size}.", found=taken, size=size)).at(place)
        raise refused(Text("The tricks add up to {found}, which no round has.", found=taken)).at(place)
    bids = tuple(read(p.bid, Text("{name} bid", name=p.name), 0, taken) for p in header.players)
    return RoundScore(bids, tricks, tuple(map(rules.scoring.points, bids, tricks)))
