"""Chances allow for the bots at the table, and nothing else does."""

from dataclasses import replace

import pytest

from tests.support.games import played_out
from tia.coach import hint, steps, work_out
from tia.coach.chances import chance_against
from tia.records import Record
from tia.records.record import Seat
from tia.rules import Game

MEDIUM = ["medium"] * 3


@pytest.mark.parametrize("opponents", [[], ["strong", "expert"], [None, None], ["a bot of my own"]])
def test_the_search_is_taken_as_it_is_against_anybody_but_the_simple_levels(opponents):
    assert [chance_against(opponents, step / 100) for step in range(101)] == [n / 100 for n in range(101)]


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_simple_level_raises_an_even_chance_and_keeps_the_order_and_the_ends(level):
    chances = [chance_against([level] * 3, step / 512) for step in range(513)]
    assert chances == sorted(chances)
    assert (chances[0], chances[-1]) == (0, 1)
    assert 0.5 < chance_against([level, "strong", None], 0.5) < chances[256] < 0.6


def test_the_levels_change_the_chances_of_a_hint_and_a_review_but_no_move_or_grade():
    game = played_out(Game.new({"hand_sizes": [5]}, 4, seed=2))
    seats = (Seat(), *(Seat("bot", level) for level in MEDIUM))
    plain, told = (steps(Record(game, seats=known), 0)[0] for known in (None, seats))
    searched, stated = work_out(plain), work_out(told)
    assert stated.best_chance > searched.best_chance
    chances = {name: getattr(searched, name) for name in ("chance", "best_chance", "cards")}
    assert replace(stated, **chances) == searched
    searched, stated = hint(plain.view), hint(plain.view, MEDIUM)
    assert stated.move == searched.move
    assert stated.chances[stated.move] > searched.chances[searched.move]
