import json
from collections import Counter
from pathlib import Path

import pytest

from tia.rules import Game, Rules, Shuffle, TiaError
from tia.rules.shuffle import read_salt

CASE = json.loads((Path(__file__).parents[1] / "cases" / "shuffle.json").read_text())
SHUFFLE = Shuffle(bytes.fromhex(CASE["secret"]), tuple(CASE["salts"]))


def test_the_worked_example():
    assert SHUFFLE.commitment == CASE["commitment"]
    for index, round in enumerate(CASE["rounds"]):
        deal = SHUFFLE.deal(Rules.from_json(CASE["rules"]), index)
        assert {"dealer": deal.dealer, "hands": list(map(list, deal.hands)), "turn_up": deal.turn_up} == round


def test_any_one_salt_changes_the_deal():
    for seat in range(4):
        salts = tuple(salt + "0" * (other == seat) for other, salt in enumerate(SHUFFLE.salts))
        assert Shuffle(SHUFFLE.secret, salts).deal(Rules(), 0).hands != SHUFFLE.deal(Rules(), 0).hands


def test_a_seed_repeats_a_game_and_no_seed_does_not():
    assert Game.new(seed=0) == Game.new(seed=0) != Game.new(seed=1)
    assert Game.new() != Game.new()


def test_a_seed_deals_the_same_cards_in_every_release():
    assert Game.new(seed=1).view(0).hand == ("S4", "HA", "HT", "H7", "DA", "DJ", "CK", "CQ", "C5", "C4")


def test_every_card_is_turned_up_about_as_often():
    counts = Counter(Shuffle.from_seed(seed, 4).deal(Rules(), 0).turn_up for seed in range(1560))
    chi_squared = sum((count - 30) ** 2 / 30 for count in counts.values())
    assert len(counts) == 52
    assert chi_squared < 88  # the 0.1% point for 51 degrees of freedom


def test_printing_a_shuffle_does_not_show_its_secret():
    assert "secret" not in repr(SHUFFLE)


@pytest.mark.parametrize("salt", ["A1", "xyz", "a" * 65, "a,b", "a1\n", 12, None])
def test_a_salt_is_up_to_64_lower_case_hex_digits(salt):
    assert [read_salt(good) for good in ("", "f" * 64)] == ["", "f" * 64]
    with pytest.raises(TiaError, match="salt"):
        read_salt(salt)
