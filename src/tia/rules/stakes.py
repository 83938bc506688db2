"""What each result of one round is worth to one seat: all that bots and the coach know of the scoring."""

from collections.abc import Iterable
from dataclasses import dataclass

from tia.rules.errors import TiaError
from tia.rules.house import Rules
from tia.rules.scoring import TYPICAL, Occasion, Scoring


@dataclass(frozen=True, slots=True)
class Stakes:
    scoring: Scoring
    occasion: Occasion = TYPICAL
    made_bonus: int = 0
    """What a streak adds if the bid is made, as `missed_bonus` is if it is not."""
    missed_bonus: int = 0

    @classmethod
    def of(cls, rules: Rules, occasion: Occasion, earlier: Iterable[tuple[int, bool]] = ()) -> "Stakes":
        """`earlier` has the cards in each round that the seat has played, and whether it made its bid."""
        bonuses = []
        if streak := rules.streak:
            run = streak.run_after(earlier)
            bonuses = [streak.step(run, occasion.cards, made)[1] for made in (True, False)]
        return cls(rules.scoring, rules.scoring.what_matters(occasion), *bonuses)

    def points(self, bid: int, tricks: int) -> int:
        try:
            return self.scoring.points(bid, tricks, self.occasion) + self.bonus(bid, tricks)
        # Bots also ask about more tricks than the round has, for which no formula was checked.
        except TiaError:
            return 0

    def parts(self, bid: int, tricks: int) -> tuple[int, ...]:
        """The points as a sum to show, with a streak's last."""
        parts = (*self.scoring.parts(bid, tricks, self.occasion), self.bonus(bid, tricks))
        return tuple(filter(None, parts)) or (0,)

    def bonus(self, bid: int, tricks: int) -> int:
        return self.made_bonus if bid == tricks else self.missed_bonus
