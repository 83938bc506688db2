import pytest

from tia.rules import PRESETS, Rules, TiaError
from tia.rules.options import MOST_ROUNDS
from tia.rules.paper import packs_needed, paper_schedule, paper_trump
from tia.rules.shapes import SHAPES


@pytest.mark.parametrize("preset", PRESETS)
def test_a_table_that_fits_on_screen_has_the_same_rounds_on_paper(preset):
    for players in range(3, 7):
        assert paper_schedule(Rules(preset), players) == Rules(preset).schedule(players)


@pytest.mark.parametrize(
    ("rules", "players", "given", "largest", "packs"),
    [
        (Rules(), 2, None, 10, 1),
        (Rules(), 7, None, 7, 1),
        (Rules(), 7, 2, 10, 2),
        (Rules(), 9, None, 10, 2),
        (Rules(), 9, 1, 5, 1),
        (Rules(), 12, None, 8, 2),
        (Rules(hand_sizes=[4, 1]), 12, None, 4, 1),
        (Rules(hand_sizes=[10]), 6, None, 10, 2),
        (Rules("romanian"), 7, None, 8, 2),
    ],
)
def test_two_packs_are_used_when_one_is_too_few(rules, players, given, largest, packs):
    sizes = paper_schedule(rules, players, given)
    assert (max(sizes), packs_needed(rules, players, sizes)) == (largest, packs)


@pytest.mark.parametrize(("sizes", "players"), [([9], 12), ([1], 13), ([1], 1)])
def test_what_two_packs_or_a_table_cannot_hold_is_refused(sizes, players):
    with pytest.raises(TiaError) as caught:
        paper_schedule(Rules(hand_sizes=sizes), players)
    assert caught.value.code == "bad-rules"


def test_no_shape_has_too_many_rounds():
    for shape in SHAPES:
        rules = Rules(hand_sizes={"shape": shape, "largest": 99})
        assert max(len(paper_schedule(rules, players, 2)) for players in range(2, 13)) <= MOST_ROUNDS


def test_a_card_is_turned_up_unless_every_card_is_dealt():
    rules = Rules(trump="turn-up H")
    assert [paper_trump(rules, 0, 4, 13, packs) for packs in (1, 2)] == ["none", None]
    assert paper_trump(rules, 1, 4, 13, 1) == "H"
