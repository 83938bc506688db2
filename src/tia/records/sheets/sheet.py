"""A game as it stands on paper: names, and each round's bids, tricks and points."""

from dataclasses import dataclass, field

from tia.records.record import Record
from tia.rules.round import RoundScore
from tia.rules.scoring import leaders
from tia.rules.text import Text


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    players: tuple[str, ...]
    rows: tuple[RoundScore, ...]
    """The finished rounds. A round's hand size is the sum of its tricks."""
    warnings: tuple[Text, ...] = field(default=(), compare=False)
    """What was odd in the file, but did not stop it being scored."""

    @classmethod
    def of(cls, record: Record) -> "ScoreSheet":
        return cls(tuple(record.players), record.game.sheet)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row.points[seat] for row in self.rows) for seat in range(len(self.players)))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in the lead."""
        return leaders(self.totals)
