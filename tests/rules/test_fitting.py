import pytest

from tia.rules import SCORINGS, Occasion, Rules
from tia.rules.fitting import Example, scorings_that_fit

ROUNDS = [Occasion(cards, 4, number, 3) for number, cards in enumerate((5, 4, 3), 1)]


def examples_of(scoring):
    return [
        Example(bid, tricks, points, occasion)
        for occasion in ROUNDS
        for bid, row in enumerate(scoring.table(occasion))
        for tricks, points in enumerate(row)
    ]


def fits(*examples, **options):
    return [
        each.name or each.to_json() for each in scorings_that_fit([Example(*e) for e in examples], **options)
    ]


@pytest.mark.parametrize("name", SCORINGS)
def test_a_named_scoring_is_found_alone(name):
    assert fits(*examples_of(SCORINGS[name])) == [name]


def test_named_scorings_come_before_terms():
    assert fits((3, 3, 13), (2, 1, 0))[:2] == ["blackout", "plump"]
    first = fits((3, 3, 11), (0, 0, 5), (3, 1, -4), (0, 1, -2))[0]
    assert Rules(scoring=first) == Rules(
        scoring={"made": {"base": 5, "per_trick": 2}, "missed": {"per_off": -2}}
    )


@pytest.mark.parametrize(
    ("made", "missed"),
    [
        ("10 + tricks^2", "-5 * off * (off + 1) / 2"),
        ("10 + tricks + (bid = 0) * (cards - 4)", "tricks"),
        ("10 * tricks + 10 * (bid = 0)", "tricks - 2 * tricks * (tricks > bid)"),
        ("5 + tricks", "-5"),
        ("cards + tricks", "-bid"),
    ],
)
def test_a_simple_formula_is_found_where_no_terms_fit(made, missed):
    examples = examples_of(Rules(scoring={"made": made, "missed": missed}).scoring)
    found = scorings_that_fit(examples, borne_out=True)
    assert found
    assert all(examples_of(Rules(scoring=each.to_json()).scoring) == examples for each in found)


def test_results_that_contradict_each_other_fit_nothing():
    assert fits((1, 1, 11), (1, 1, 12)) == []


def test_one_slip_is_not_explained_away():
    slip = [(0, 1, 1), (0, 1, 1), (1, 2, 2), (1, 0, 0), (2, 1, 1), (0, 2, 2), (3, 0, 0), (2, 3, 3), (1, 3, 3)]
    assert fits(*slip[:5], (3, 3, 13), borne_out=True)[0] == "tia"
    assert fits(*slip[2:], (0, 1, 7), borne_out=True) == []
    assert fits((1, 0, -5), (2, 0, -5), (0, 1, -5), (0, 3, -5))[0]["missed"] == "-5"
