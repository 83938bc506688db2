"""Grades and hints, in positions whose answer does not hang on the network's finer judgement."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.support.games import after, dealt, positions, redealt
from tests.support.positions import CASES
from tia.coach import Grade, hint, scale_of, worded
from tia.coach.grading import grade_of
from tia.coach.judging import BATCHES, judge
from tia.locale import language
from tia.rules import SCORINGS, Card, TiaError, View

LAST_CHANCE = CASES[3]["view"]
"""It needs one trick and plays last: the ten takes this one, and the two does not."""


def view_with(base, **rules):
    return View.from_json(base | {"rules": base["rules"] | rules})


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (0.4, "good"),
        (0.5, "inaccuracy"),
        (1.4, "inaccuracy"),
        (1.5, "mistake"),
        (2.9, "mistake"),
        (3, "blunder"),
    ],
)
def test_each_grade_starts_at_its_loss(loss, grade):
    assert grade_of(loss, scale_of(SCORINGS["tia"])) == grade


def test_throwing_away_the_bid_is_a_blunder_and_keeping_it_is_good():
    view = View.from_json(LAST_CHANCE)
    bad, good = judge(view, Card("H2")), judge(view, Card("HT"))
    assert (bad.round, bad.turn, bad.best, bad.grade) == (0, 7, "HT", Grade.BLUNDER)
    # A made bid of 1 is worth 11, and a missed one 0 or 2.
    assert bad.loss == pytest.approx(11 * (bad.best_chance - bad.chance), abs=1)
    assert (good.best, good.loss, good.grade, good.deals) == ("HT", 0, Grade.GOOD, BATCHES[0])


def test_grades_are_scaled_to_the_scoring():
    tenfold = {"made": {"base": 100, "per_trick": 10}, "missed": {"per_trick": 10}}
    for bid in (0, 2, 3, 4):
        usual, large = (judge(view_with(CASES[0]["view"], scoring=s), bid) for s in ("tia", tenfold))
        assert large.grade == usual.grade
        assert large.loss == pytest.approx(10 * usual.loss, abs=0.6)
    one_point = judge(view_with(LAST_CHANCE, scoring={"made": {"base": 1}, "missed": {}}), Card("H2"))
    assert one_point.grade is Grade.BLUNDER
    assert 0 < one_point.loss <= 1


def test_touching_cards_are_equally_good():
    view = View.from_json(CASES[1]["view"])
    assert [(judge(view, card).best, judge(view, card).loss) for card in view.hand[:2]] == [
        ("HK", 0),
        ("HQ", 0),
    ]


def spoiling(rounds, totals):
    """Its own bid is lost. Ducking costs it a trick or two, and gives seat 0 one too many."""
    game = dealt("SA HK D2", "S2 C2 C3", "S3 HA H2", trump=["none"])
    view = after(game, 1, 0, 3, "SA", "S2", "S3", "HK", "C2").view(2)
    return replace(view, rounds=rounds, totals=totals)


@pytest.mark.parametrize(("rounds", "totals", "kind"), [(9, (0, 0, 0), "spoil"), (1, (50, 0, 55), "win")])
def test_a_sound_sacrifice_is_good_although_it_costs_points(rounds, totals, kind):
    decision = judge(spoiling(rounds, totals), Card("H2"))
    assert (decision.grade, decision.sacrifice, decision.best) == (Grade.GOOD, kind, "HA")
    assert 0.5 <= decision.loss <= 2
    suggested = hint(spoiling(rounds, totals))
    assert suggested.move == "H2"
    assert [each.kind for each in suggested.reason] == [f"{kind}s"]


def test_a_loss_on_the_edge_of_a_grade_gets_more_deals_than_a_clear_one():
    game = dealt("SA", "H2", "H3", turn_up="S2", hook_from=None)

    def missing_the_bonus(base):
        scoring = {"made": {"base": base}, "missed": {"per_trick": 100}}
        return judge(view_with(game.view(0).to_json(), scoring=scoring), 0)

    # The ace of trumps is certain, so bidding 0 loses base - 100. At 165 a blunder starts from 64.3.
    edge, clear = missing_the_bonus(165), missing_the_bonus(1000)
    assert (edge.loss, clear.loss) == (65, 900)
    assert edge.deals > clear.deals


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"][:30])
def test_a_hint_finds_a_good_move_and_gives_a_chance_for_each_choice(case):
    view = View.from_json(case["view"])
    shown = hint(view).to_json(language("is"))
    assert shown["move"] in case["good"]
    assert [choice["move"] for choice in shown["choices"]] == list(view.legal)
    assert shown["reason"] != str(worded(hint(view).reason))


def test_a_bid_that_cannot_be_made_has_no_chance_and_a_certain_one_has_all():
    assert hint(dealt("SA", "H2", "H3", turn_up="S2").view(0)).chances == {0: 0, 1: 1}


def test_no_hint_is_given_out_of_turn():
    with pytest.raises(TiaError, match="not this seat's turn"):
        hint(dealt("SA", "H2", "H3", turn_up="S2").view(1))


@pytest.mark.slow
@settings(max_examples=20)
@given(game=positions())
def test_redealing_the_hidden_cards_changes_no_hint_and_no_grade(game):
    for seat in game.to_move[:1]:
        view, other = game.view(seat), redealt(game, seat).view(seat)
        assert repr(hint(view)) == repr(hint(other))
        assert judge(view, view.legal[-1]) == judge(other, view.legal[-1])
