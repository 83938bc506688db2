"""One seat's game as steps that can be worked out one by one, and the review that they add up to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tia.coach.grading import Decision, Grade
from tia.coach.verdict import Habit, habits_in
from tia.records import Record
from tia.rules import Move, View
from tia.rules.reading import whole_number, within

MOMENTS = 3


class ReviewStep(NamedTuple):
    """A move to be graded, or with `move` as `None` a hand to be valued."""

    round: int
    turn: int
    view: View
    move: Move | None
    opponents: Sequence[str | None] = ()
    """The level of each other seat, or `None` for a person."""


class Luck(NamedTuple):
    round: int
    worth: float
    """The hand's expected points at its turn to bid."""
    average: float
    """The same for any hand of that size in that seat."""

    @property
    def luck(self) -> float:
        return _total([self.worth, -self.average])


def steps(record: Record, seat: int) -> tuple[ReviewStep, ...]:
    """Each choice that the seat made for itself, and each hand that it bid on, in the order of the game."""
    with within("seat"):
        whole_number(seat, 0, record.game.players - 1)
    opponents = tuple(sitter.level for place, sitter in enumerate(record.seats or ()) if place != seat)
    found = []
    for turn in record.turns():
        if turn.seat == seat:
            view = turn.before.view(seat)
            if len(view.legal) > 1 and (turn.round, turn.turn) not in record.covered:
                found.append(ReviewStep(turn.round, turn.turn, view, turn.move, opponents))
            if isinstance(turn.move, int):
                found.append(ReviewStep(turn.round, turn.turn, view, None))
    return tuple(found)


def work_out(step: ReviewStep) -> Decision | Luck:
    from tia.coach.judging import judge
    from tia.coach.luck import average_worth, worth

    if step.move is None:
        return Luck(step.round, round(worth(step.view), 2), round(average_worth(step.view), 2))
    return judge(step.view, step.move)


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Decision, ...]
    hands: tuple[Luck, ...]

    @classmethod
    def of(cls, findings: Iterable[Decision | Luck]) -> "Review":
        """The review of the steps worked out so far."""
        found = list(findings)
        return cls(
            tuple(finding for finding in found if isinstance(finding, Decision)),
            tuple(finding for finding in found if isinstance(finding, Luck)),
        )

    @property
    def points_lost(self) -> float:
        return _total(decision.loss for decision in self.decisions)

    @property
    def lost_in_bidding(self) -> float:
        return _total(decision.loss for decision in self.decisions if isinstance(decision.move, int))

    @property
    def lost_in_play(self) -> float:
        return _total([self.points_lost, -self.lost_in_bidding])

    @property
    def luck(self) -> float:
        return _total(hand.luck for hand in self.hands)

    @property
    def habits(self) -> list[Habit]:
        return habits_in(self.decisions)

    @property
    def moments(self) -> tuple[Decision, ...]:
        """The errors that cost most, the costliest first."""
        errors = [decision for decision in self.decisions if decision.grade is not Grade.GOOD]
        return tuple(sorted(errors, key=lambda decision: -decision.loss)[:MOMENTS])

    def to_json(self) -> dict[str, Any]:
        return {
            "decisions": [decision.to_json() for decision in self.decisions],
            "points_lost": self.points_lost,
            "lost_in_bidding": self.lost_in_bidding,
            "lost_in_play": self.lost_in_play,
            "moments": [self.decisions.index(moment) for moment in self.moments],
            "hands": [hand._asdict() | {"luck": hand.luck} for hand in self.hands],
            "luck": self.luck,
            "habits": [habit._asdict() for habit in self.habits],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Review":
        """Read back what `to_json` wrote."""
        hands = (Luck(*(hand[name] for name in Luck._fields)) for hand in data["hands"])
        return cls(tuple(map(Decision.from_json, data["decisions"])), tuple(hands))


def explained(review: Review, its_steps: Sequence[ReviewStep]) -> Review:
    """A review that was stored without reasons, with them."""
    from tia.coach.judging import explain

    by_turn = {(step.round, step.turn): step for step in its_steps}
    decisions = (
        explain(step.view, each) if (step := by_turn.get((each.round, each.turn))) else each
        for each in review.decisions
    )
    return Review(tuple(decisions), review.hands)


def _total(figures: Iterable[float]) -> float:
    """A sum without the crumbs of binary fractions, and never minus zero."""
    return round(sum(figures), 6) + 0.0
