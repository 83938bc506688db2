"""Whether the coach's figures mean anything. docs/measurements.md explains each measure.

python benchmarks/coach_quality.py agreement|calibration|fit [--count N] [--seed N] [--jobs N]
"""

import argparse
import random
import statistics
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from tia import Game, Record, Rules, choose_move
from tia.bots.outcomes import Outcomes
from tia.bots.search import Search
from tia.coach import Grade, ReviewStep, hint, steps
from tia.coach.grading import LEAST_LOSS
from tia.coach.judging import PLAYED, contenders, decision_of, weigh
from tia.lab.workers import workers
from tia.rules import Move

PLAYERS = 4
REFERENCE_EFFORT = 20
REFERENCE_DEALS = 2560
GRAVE = (Grade.MISTAKE, Grade.BLUNDER)
WELL_FILLED = 400
FITTING_OFFSET = 100_000
Run = Callable[..., Iterable[Any]]


def playing(game: Game, seat: int, level: str, others: str) -> Iterator[Game]:
    yield game
    while game.to_move:
        mover = game.to_move[0]
        game = game.play(choose_move(game.view(mover), level if mover == seat else others))
        yield game


def choices(level: str, seed: int) -> list[ReviewStep]:
    """The level's decisions in a standard game against three `medium` bots."""
    seat = seed % PLAYERS
    *_, game = playing(Game.new(seed=seed), seat, level, "medium")
    return [step for step in steps(Record(game), seat) if step.move is not None]


class CountingSearch(Search):
    playouts = 0

    def run(self, deals: int, batch: int = 0, moves: Iterable[Move] | None = None) -> Outcomes:
        outcomes = super().run(deals, batch, moves)
        self.playouts += outcomes.deals * len(outcomes.moves)
        return outcomes


class Checked(NamedTuple):
    grade: Grade
    reference: Grade
    effort: float
    """The reference's playouts for each of ours."""


def with_reference(step: ReviewStep) -> Checked:
    """The reference has another seed. It stops short of its playouts only where neither grade can count."""
    assert step.move is not None
    ours, other = CountingSearch(step.view), CountingSearch(step.view, seed=1)
    grade, deals = decision_of(weigh(ours, step.move)).grade, REFERENCE_DEALS
    outcomes = other.run(deals, 0, [step.move, *(m for m in other.prior if m != other.stand_in(step.move))])
    gains, errors = outcomes.gains(outcomes.points, PLAYED)
    counts = grade in GRAVE or (gains + 5 * errors).max() >= LEAST_LOSS[Grade.BLUNDER]
    while counts and other.playouts < REFERENCE_EFFORT * ours.playouts:
        outcomes += other.run(deals, outcomes.deals, contenders(outcomes))
    return Checked(grade, decision_of(outcomes).grade, other.playouts / ours.playouts)


def agreement(run: Run, seeds: range) -> None:
    checked: list[Checked] = []
    for games, seed in enumerate(seeds, 1):
        checked += run(with_reference, choices("medium" if seed % 3 == 2 else "easy", seed))
        errors = [one for one in checked if one.grade in GRAVE]
        blunders = [one for one in checked if one.reference is Grade.BLUNDER]
        stay = sum(one.reference in GRAVE for one in errors)
        effort = min((one.effort for one in errors + blunders), default=0)
        print(
            f"{games} games, {len(checked)} decisions.",
            f"Mistakes and blunders that stay so: {stay} of {len(errors)}.",
            f"Blunders found: {sum(one.grade is Grade.BLUNDER for one in blunders)} of {len(blunders)}.",
            f"Least effort among them: {effort:.0f} times.",
        )


def stated_and_made(others: str, told: bool, seed: int) -> list[tuple[float, bool]]:
    """A hint at one choice in one round. Each move is then made in the real deal, and `strong` plays on."""
    chance, seat = random.Random(seed), seed % PLAYERS
    rules = Rules(hand_sizes=[chance.choice(Rules().schedule(PLAYERS))])
    moments = playing(Game.new(rules, PLAYERS, seed), seat, "strong", others)
    open_choices = [game for game in moments if len(game.legal_moves(seat)) > 1]
    if not open_choices:
        return []
    game, found = chance.choice(open_choices), []
    view = game.view(seat)
    chances = hint(view, [others] * (PLAYERS - 1) if told else ()).chances
    for move in Search(view).prior:
        *_, end = playing(game.play(move), seat, "strong", others)
        found.append((chances[move], end.sheet[0].bids[seat] == end.sheet[0].tricks[seat]))
    return found


def calibration(run: Run, seeds: range) -> None:
    for others in ("easy", "medium", "strong"):
        tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
        for found in run(partial(stated_and_made, others, True), seeds, chunksize=50):
            for stated, made in found:
                tenths[min(9, round(100 * stated) // 10)].append((stated, made))
        print(f"against {others}: tenth, choices, stated %, made %, gap")
        for tenth, found in enumerate(tenths):
            if found:
                stated, made = (100 * statistics.fmean(column) for column in zip(*found, strict=True))
                note = "" if len(found) >= WELL_FILLED else "  (few)"
                print(f"{10 * tenth:4}{len(found):8}{stated:8.1f}{made:8.1f}{made - stated:+8.1f}{note}")


def print_curve(others: str, pairs: list[tuple[float, bool]]) -> None:
    searched, happened = np.array([pair for pair in pairs if 0 < pair[0] < 1]).T
    terms = np.column_stack([np.log(searched / (1 - searched)), np.ones_like(searched)])
    curve = np.zeros(2)
    for _ in range(25):
        chances = 1 / (1 + np.exp(-terms @ curve))
        curve += np.linalg.solve(terms.T * (chances * (1 - chances)) @ terms, terms.T @ (happened - chances))
    print(f"against {others}: slope {curve[0]:.2f}, shift {curve[1]:.2f}, from {len(happened)} chances")


def fit(run: Run, seeds: range) -> None:
    """The curves in `tia.coach.chances`, by logistic regression on other rounds than `calibration`'s."""
    own_seeds = [seed - FITTING_OFFSET for seed in seeds]
    for others in ("easy", "medium"):
        rounds = run(partial(stated_and_made, others, False), own_seeds, chunksize=50)
        print_curve(others, [pair for found in rounds for pair in found])


MEASURES = {
    "agreement": (agreement, 21),
    "calibration": (calibration, 4000),
    "fit": (fit, 4000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach's grades and chances.")
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--count", type=int, help="games, or rounds for calibration and fit")
    parser.add_argument("--seed", type=int, default=800_000, help="the first game's seed")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    measure, count = MEASURES[options.measure]
    with workers(options.jobs) as executor:
        measure(executor.map, range(options.seed, options.seed + (options.count or count)))


if __name__ == "__main__":
    main()
