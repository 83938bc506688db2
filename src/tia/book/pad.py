"""A scorepad for a game with real cards, as an immutable value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tia.records.sheets.sheet import ScoreSheet
from tia.rules import PACK, RoundScore, Rules, Text, TiaError, clean_name
from tia.rules.house import FEWEST_PLAYERS, MOST_PLAYERS
from tia.rules.options import MOST_ROUNDS
from tia.rules.reading import listed, refused, whole_number, within
from tia.rules.text import quoted

Entries = tuple[int | None, ...]
"""A number for each seat, or None where nothing is written yet."""


class Line(NamedTuple):
    """What is written for one round."""

    bids: Entries
    tricks: Entries
    trump: str | None = None
    """A suit's letter or `none`, if it was noted."""

    @classmethod
    def blank(cls, players: int) -> "Line":
        return cls((None,) * players, (None,) * players)

    @property
    def begun(self) -> bool:
        return any(bid is not None for bid in self.bids)

    @property
    def finished(self) -> bool:
        return None not in self.tricks


@dataclass(frozen=True, slots=True)
class Pad:
    """A broken hook may stand on a pad, since it records what happened at the table."""

    rules: Rules
    names: tuple[str, ...]
    first_dealer: int
    sizes: tuple[int, ...]
    """Apart from the rules, since a sheet from a file has its own."""
    lines: tuple[Line, ...]
    ended_early: bool = False

    @classmethod
    def new(
        cls, rules: Rules, names: Sequence[object], first_dealer: int, played: Sequence[Line] = ()
    ) -> "Pad":
        """If `played` is how the rules' rounds begin, the rest follow. Otherwise it is the whole game."""
        checked = read_names(names)
        players = len(checked)
        sizes = _sizes(rules, players, played)
        blank = cls(rules, checked, 0, sizes, (Line.blank(players),) * len(sizes))
        return blank.seated(checked, first_dealer).written([*played, *blank.lines[len(played) :]])

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def is_over(self) -> bool:
        return self.ended_early or self.lines[-1].finished

    @property
    def sheet(self) -> ScoreSheet:
        """The finished rounds."""
        finished = ((_numbers(line.bids), _numbers(line.tricks)) for line in self.lines if line.finished)
        points = self.rules.scoring.points
        rows = (RoundScore(bids, tricks, tuple(map(points, bids, tricks))) for bids, tricks in finished)
        return ScoreSheet.of_scores(self.names, rows)

    def dealer(self, round: int) -> int:
        return (self.first_dealer + round) % self.players

    def given_trump(self, round: int) -> str | None:
        """A suit's letter or `none` where the rules say, and None where a card is turned up."""
        whole_pack = self.players * self.sizes[round] == len(self.rules.cards(self.players))
        if self.rules.trump_source(round) == "turn-up" and not whole_pack:
            return None
        suit = self.rules.trump_in(round, None)
        return suit.value if suit else "none"

    def blank(self) -> "Pad":
        return self.written([Line.blank(self.players)] * len(self.sizes))

    def seated(self, names: Sequence[object], first_dealer: int) -> "Pad":
        """The same game with its names or its first dealer put right."""
        with within(Text("First dealer")):
            whole_number(first_dealer, 0, self.players - 1)
        return replace(self, names=read_names(listed(names, self.players)), first_dealer=first_dealer)

    def written(self, lines: Sequence[Line], ended_early: bool = False) -> "Pad":
        """The pad with these lines, one for each round, in place of its own."""
        listed(lines, len(self.sizes))
        for round, line in enumerate(lines):
            with within(Text("Round {round}", round=round + 1), "bad-sheet"):
                self._check(line, self.sizes[round])
                if round and line.begun and not lines[round - 1].finished:
                    raise refused(Text("The round before it is not finished."))
        return replace(self, lines=tuple(lines), ended_early=ended_early and not lines[-1].finished)

    def _check(self, line: Line, size: int) -> None:
        for entries in (line.bids, line.tricks):
            listed(entries, self.players)
            for name, entry in zip(self.names, entries, strict=True):
                if entry is not None:
                    with within(name):
                        whole_number(entry, 0, size)
        taken = _numbers(line.tricks)
        if taken and None in line.bids:
            raise refused(Text("Tricks are written once everyone has bid."))
        if sum(taken) > size or (line.finished and sum(taken) < size):
            raise refused(Text("The tricks add up to {found}, not {size}.", found=sum(taken), size=size))


def read_names(given: Sequence[object]) -> tuple[str, ...]:
    with within(Text("Players")):
        whole_number(len(given), FEWEST_PLAYERS, MOST_PLAYERS)
    names: list[str] = []
    for seat, value in enumerate(given):
        with within(Text("Player {number}", number=seat + 1)):
            name = clean_name(value)
            if name.casefold() in map(str.casefold, names):
                raise refused(Text("Another player is called {name} too.", name=quoted(name)))
        names.append(name)
    return tuple(names)


def _numbers(entries: Entries) -> tuple[int, ...]:
    return tuple(entry for entry in entries if entry is not None)


def _sizes(rules: Rules, players: int, played: Sequence[Line]) -> tuple[int, ...]:
    if len(played) > MOST_ROUNDS:
        message = Text("A scorepad holds {most} rounds, not {found}.", most=MOST_ROUNDS, found=len(played))
        raise TiaError("too-large", message)
    with within(Text("Cards each"), "bad-sheet"):
        own = tuple(whole_number(sum(_numbers(line.tricks)), 1, len(PACK)) for line in played)
    try:
        schedule = rules.schedule(players)
    except TiaError:
        if not own:
            raise
        return own
    return schedule if schedule[: len(own)] == own else own
