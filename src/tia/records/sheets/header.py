"""Finding a sheet's header, on one row or two, and which column holds what."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tia.records.record_reading import check_player_count
from tia.records.sheets.grid import Row
from tia.records.sheets.words import CARDS, ROUND, SUMS, ColumnKind, folded, kind_of, spellings
from tia.rules.names import clean_name
from tia.rules.reading import refused, within
from tia.rules.text import Text

_LONGEST_HEADING = 120
_LONGEST_WORD = 20
_JOINERS = r"[\s:_(\[/,.–—-]"
_NO_ROW = Row(0, ())


class NamedColumn(NamedTuple):
    column: int
    name: str
    kind: ColumnKind


class PlayerColumns(NamedTuple):
    name: str
    bid: int
    tricks: int


@dataclass(frozen=True, slots=True)
class Header:
    rows: tuple[Row, ...]
    players: tuple[PlayerColumns, ...]
    round: int | None
    cards: int | None


def find_header(rows: Sequence[Row]) -> Header | None:
    """The first header in these rows. Raises if it is one, but does not give each player two columns."""
    for index, row in enumerate(rows):
        above = rows[index - 1] if index else _NO_ROW
        below = rows[index + 1] if index + 1 < len(rows) else _NO_ROW
        layouts = (
            ((row,), _in_one_row(row, name_first=True)),
            ((row,), _in_one_row(row, name_first=False)),
            ((above, row), _names_above(above, row)),
            ((row, below), _names_below(row, below)),
        )
        for used, found in layouts:
            headings = list(found)
            kinds = [heading.kind for heading in headings if heading.kind is not ColumnKind.SCORE]
            if len(kinds) > 2 and len(set(kinds)) == 2:
                free = set(range(max(len(r.cells) for r in used))) - {heading.column for heading in headings}
                round, cards = (_column(used, sorted(free), spellings(words)) for words in (ROUND, CARDS))
                return Header(used, _players(headings, row), round, cards)
    return None


def _column(rows: Sequence[Row], columns: Sequence[int], words: frozenset[str]) -> int | None:
    return next((column for column in columns for row in rows if folded(row.cell(column)) in words), None)


def _in_one_row(row: Row, name_first: bool) -> Iterator[NamedColumn]:
    """`Anna bid`, or else `Bid Anna`."""
    headings: list[NamedColumn] = []
    cells = set(row.cells)
    for column, cell in enumerate(row.cells):
        if len(cell) > _LONGEST_HEADING or (not headings and folded(cell) in spellings(CARDS)):
            continue
        cuts = [joiner.start() for joiner in re.finditer(_JOINERS, cell) if joiner.start()]
        halves = [(cell[:cut], cell[cut + 1 :]) for cut in cuts]
        readings = halves if name_first else [half[::-1] for half in reversed(halves)]
        # The shortest name first, so that `Anna tricks won` is Anna's, unless an export spells out a longer.
        readings = [(name, word) for name, word in readings if len(word) <= _LONGEST_WORD]
        for name, word in sorted(readings, key=lambda reading: f"{reading[0]} score" not in cells):
            if (word[:1] if name_first else word[-1:]).isalpha() and (kind := kind_of(word)):
                headings.append(NamedColumn(column, name.strip(), kind))
                break
    # Punctuation is part of a name, unless every name has it: `Anna's bid`, `Anna - bid`, `Bid (Anna)`.
    names = [heading.name for heading in headings if folded(heading.name) not in spellings(SUMS)]
    for pattern in (r"(.+?)\s*(?:['’]s?|[:,/–—-])", r"[(\[](.+)[)\]]", r"[–—-]\s*(.+)", r"(.+)[)\]]"):
        if all(re.fullmatch(pattern, name) for name in names):
            return (h._replace(name=re.sub(f"^{pattern}$", r"\1", h.name)) for h in headings)
    return iter(headings)


def _names_above(names: Row, kinds: Row) -> Iterator[NamedColumn]:
    """Each name stands over its player's columns: merged, repeated, or over any one of them."""
    columns = [(column, kind) for column, cell in enumerate(kinds.cells) if (kind := kind_of(cell))]
    bids, tricks = (
        [column for column, kind in columns if kind is k] for k in (ColumnKind.BID, ColumnKind.TRICKS)
    )
    first_name = next((column for column, _ in columns if names.cell(column)), 0)
    shift = max(first_name - min(bids + tricks), 0) if bids and len(bids) == len(tricks) else 0
    name = ""
    for column, kind in columns:
        if name := names.cell(column + shift) or name:
            yield NamedColumn(column, name, kind)


def _names_below(kinds: Row, names: Row) -> Iterator[NamedColumn]:
    """`Bids` stands over a run of names, and `Tricks` over another."""
    kind = None
    for column, name in enumerate(names.cells):
        kind = kind_of(kinds.cell(column)) if kinds.cell(column) else kind
        if kind and name and not name.isdigit():
            yield NamedColumn(column, name, kind)


def _players(headings: Sequence[NamedColumn], row: Row) -> tuple[PlayerColumns, ...]:
    by_name: dict[str, list[NamedColumn]] = defaultdict(list)
    for heading in headings:
        by_name[folded(heading.name)].append(heading)
    players: list[PlayerColumns] = []
    for key, own in by_name.items():
        bids, tricks = ([h for h in own if h.kind is kind] for kind in (ColumnKind.BID, ColumnKind.TRICKS))
        # `Total bids` is nobody's, though a player may be called Total.
        if key in spellings(SUMS) and len({heading.kind for heading in own}) < len(ColumnKind):
            continue
        with within(row.place((bids + tricks + own)[max(len(bids) - 1, 0)].column)):
            if len(bids) != len(tricks) or len({bid.name for bid in bids}) < len(bids):
                name = clean_name(own[0].name)
                raise refused(Text("{name} must have one column of bids and one of tricks.", name=name))
            # Ari and Ári fold alike, so the spelling pairs their columns.
            bids.sort(key=lambda heading: heading.name)
            tricks.sort(key=lambda heading: heading.name)
            players += [
                PlayerColumns(clean_name(b.name), b.column, t.column)
                for b, t in zip(bids, tricks, strict=True)
            ]
    with within(row.place()):
        check_player_count(len(players))
    return tuple(sorted(players, key=lambda player: player.bid))
