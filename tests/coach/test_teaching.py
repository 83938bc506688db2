"""The verdict and the puzzles."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.support.games import dealt
from tia.coach import THEMES, Decision, Grade, Review, puzzle_of
from tia.coach.puzzles import SUIT_ORDERS, Puzzle, starters
from tia.coach.verdict import USUAL_LOSS, level_played
from tia.locale import language
from tia.rules import View

GOOD = Decision(0, 0, 1, 1, 0.0, Grade.GOOD, 0.5, 0.5, None, 96)


def test_habits_are_summed_by_theme_with_the_costliest_first():
    slips = [("duck", 1.0), ("overbid", 2.5), ("duck", 2.0)]
    review = Review.of([GOOD, *(replace(GOOD, theme=theme, loss=loss) for theme, loss in slips)])
    assert review.to_json()["habits"] == [
        {"theme": "duck", "count": 2, "loss": 3.0},
        {"theme": "overbid", "count": 1, "loss": 2.5},
    ]


@pytest.mark.parametrize(("level", "loss"), [*USUAL_LOSS.items(), ("expert", 0), ("beginner", 2)])
@pytest.mark.parametrize("scale", [1, 6])
def test_a_level_is_told_by_the_loss_a_decision_under_any_scoring(level, loss, scale):
    decisions = [replace(GOOD, loss=loss * scale, grade=Grade.INACCURACY)] * 40
    assert (level_played(decisions, scale), level_played(decisions[:5], scale)) == (level, None)


def test_a_clear_slip_makes_a_puzzle_and_a_good_move_makes_none():
    view = dealt("SA SK", "H2 H3", "D2 D3", turn_up="S2").view(0)
    puzzle = puzzle_of(view, 0)
    assert (puzzle.best, set(puzzle.wrong), puzzle.theme) == (2, {0, 1}, "underbid")
    assert Puzzle.from_json(puzzle.to_json()) == puzzle
    assert puzzle_of(view, 2) is None


def test_the_starters_cover_every_theme_and_are_what_the_search_still_says():
    puzzles = list(map(Puzzle.from_json, starters()))
    assert Counter(each.theme for each in puzzles) == dict.fromkeys(THEMES, 5)
    for each in puzzles[::5]:
        again = puzzle_of(each.view, each.slip)
        assert again is None or each.best not in again.wrong


@pytest.mark.parametrize("order", range(len(SUIT_ORDERS)))
def test_with_the_suits_changed_it_is_the_same_legal_position(order):
    puzzle = Puzzle.from_json(starters()[2 * order])
    shown = puzzle.shown(language("is"), "ABCD", order)
    view = View.from_json(shown["view"])
    assert (view.tricks, sorted(card.rank for card in view.hand)) == (
        puzzle.view.tricks,
        sorted(card.rank for card in puzzle.view.hand),
    )
    assert {shown["best"], *(each["move"] for each in shown["wrong"])} <= set(view.legal)
    assert shown["view"]["trump"] == view.trump == SUIT_ORDERS[order]["SHDC".index(puzzle.view.trump)]
