"""Whether the coach's figures mean anything. docs/coach.md explains each measure.

python benchmarks/coach_quality.py levels|agreement|calibration [--count N] [--seed N] [--jobs N]
"""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from tia import Game, Record, Rules, choose_move
from tia.bots.kernel.layout import Array
from tia.bots.outcomes import Outcomes
from tia.bots.search import Search
from tia.coach import Decision, Grade, Review, Step, hint, steps, work_out
from tia.coach.judging import BATCHES, contenders, decision_of, weigh, with_rivals
from tia.lab.arena.standing import half_interval
from tia.lab.workers import workers
from tia.rules import Move

PLAYERS = 4
REFERENCE_EFFORT = 20
WELL_FILLED = 400
Run = Callable[..., Iterable]


def playing(game: Game, seat: int, level: str, others: str) -> Iterator[Game]:
    yield game
    while game.to_move:
        mover = game.to_move[0]
        game = game.play(choose_move(game.view(mover), level if mover == seat else others))
        yield game


def choices(level: str, seed: int) -> list[Step]:
    """The level's decisions in a standard game against three `medium` bots."""
    seat = seed % PLAYERS
    *_, game = playing(Game.new(seed=seed), seat, level, "medium")
    return [step for step in steps(Record(game), seat) if step.move is not None]


def review_of(level: str, seed: int) -> Review:
    return Review.of(map(work_out, choices(level, seed)))


def levels(run: Run, seeds: range) -> None:
    print("level   points lost a game   in bidding   " + "   ".join(Grade) + "   sacrifices")
    for level in ("easy", "medium", "strong"):
        reviews = list(run(partial(review_of, level), seeds))
        lost = [review.points_lost for review in reviews]
        bidding = statistics.fmean(review.lost_in_bidding for review in reviews)
        decisions = [decision for review in reviews for decision in review.decisions]
        counts = [sum(decision.grade is grade for decision in decisions) for grade in Grade]
        counts.append(sum(bool(decision.sacrifice) for decision in decisions))
        a_game = "".join(f"{count / len(seeds):10.2f}" for count in counts)
        print(
            f"{level:8}{statistics.fmean(lost):8.1f} ± {half_interval(lost) or 0:<8.1f}{bidding:8.1f}{a_game}"
        )


class CountingSearch(Search):
    playouts = 0

    def play_out(self, deals: Array, moves: Iterable[Move]) -> Outcomes:
        outcomes = super().play_out(deals, moves)
        self.playouts += outcomes.deals * len(outcomes.moves)
        return outcomes


def with_reference(step: Step) -> tuple[Decision, Decision]:
    """Our grade, and one from another seed with 20 times the playouts, or until no rival is left."""
    assert step.move is not None
    ours, other = CountingSearch(step.view), CountingSearch(step.view, seed=1)
    decision, deals = decision_of(weigh(ours, step.move)), REFERENCE_EFFORT * BATCHES[0]
    outcomes = other.run(deals, 0, with_rivals(other, step.move))
    while other.playouts < REFERENCE_EFFORT * ours.playouts and len(rivals := contenders(outcomes)) > 1:
        outcomes += other.run(deals, outcomes.deals, rivals)
    return decision, decision_of(outcomes)


def agreement(run: Run, seeds: range) -> None:
    sample = [step for seed in seeds for step in choices("medium" if seed % 3 == 2 else "easy", seed)]
    pairs = Counter((ours.grade, theirs.grade) for ours, theirs in run(with_reference, sample))
    print(f"{len(sample)} decisions; the review's grade by row, the reference's by column")
    for ours in Grade:
        print(f"{ours:12}" + "".join(f"{pairs[ours, theirs]:6}" for theirs in Grade))

    def count(ours: Iterable[Grade], theirs: Iterable[Grade]) -> int:
        return sum(pairs[a, b] for a in ours for b in theirs)

    grave, blunder = [Grade.MISTAKE, Grade.BLUNDER], [Grade.BLUNDER]
    print(f"mistakes and blunders that stay so: {count(grave, grave)} of {count(grave, Grade)}")
    print(f"the reference's blunders found as blunders: {count(blunder, blunder)} of {count(Grade, blunder)}")


def stated_and_made(others: str, seed: int) -> list[tuple[float, bool]]:
    """A hint at one choice in one round. Each move is then made in the real deal, and `strong` plays on."""
    chance, seat = random.Random(seed), seed % PLAYERS
    rules = Rules(hand_sizes=[chance.choice(Rules().schedule(PLAYERS))])
    moments = playing(Game.new(rules, PLAYERS, seed), seat, "strong", others)
    open_choices = [game for game in moments if len(game.legal_moves(seat)) > 1]
    if not open_choices:
        return []
    game, found = chance.choice(open_choices), []
    view = game.view(seat)
    chances = hint(view).chances
    for move in Search(view).prior:
        *_, end = playing(game.play(move), seat, "strong", others)
        found.append((chances[move], end.sheet[0].bids[seat] == end.sheet[0].tricks[seat]))
    return found


def calibration(run: Run, seeds: range) -> None:
    for others in ("medium", "strong"):
        tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
        for found in run(partial(stated_and_made, others), seeds, chunksize=50):
            for stated, made in found:
                tenths[min(9, round(100 * stated) // 10)].append((stated, made))
        print(f"against {others}: tenth, choices, stated %, made %, gap")
        for tenth, found in enumerate(tenths):
            if found:
                stated, made = (100 * statistics.fmean(column) for column in zip(*found, strict=True))
                note = "" if len(found) >= WELL_FILLED else "  (few)"
                print(f"{10 * tenth:4}{len(found):8}{stated:8.1f}{made:8.1f}{made - stated:+8.1f}{note}")


MEASURES = {"levels": (levels, 50), "agreement": (agreement, 9), "calibration": (calibration, 4000)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach's grades and chances.")
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--count", type=int, help="games, or for calibration rounds")
    parser.add_argument("--seed", type=int, default=600_000, help="the first game's seed")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    measure, count = MEASURES[options.measure]
    with workers(options.jobs) as executor:
        measure(executor.map, range(options.seed, options.seed + (options.count or count)))


if __name__ == "__main__":
    main()
