import copy
import json
import pickle

import pytest

from tia.rules import Card, TiaError


@pytest.mark.parametrize(
    "spelling", ["HT", "TH", "ht", "h10", "10H", "♥10", "10♥", "♥\ufe0fT", " 10 h ", "♡T"]
)
def test_a_card_reads_in_any_usual_spelling(spelling):
    assert Card(spelling) is Card("HT")


@pytest.mark.parametrize("spelling", ["", "H", "H1", "H11", "HH", "SAS", "X5", 10, None, ["HT"]])
def test_anything_else_is_not_a_card(spelling):
    with pytest.raises(TiaError, match="is not a card"):
        Card(spelling)


def test_people_see_10_and_programs_see_the_code():
    ten = Card("HT")
    assert (str(ten), f"{ten:>4}", repr(ten)) == ("♥10", " ♥10", "Card('HT')")
    assert json.dumps(ten) == '"HT"'
    assert ten == "HT"


def test_cards_compare_by_rank():
    assert sorted(map(Card, ["SA", "ST", "S2", "SK"])) == ["S2", "ST", "SK", "SA"]
    assert Card("CA") > Card("SK") >= Card("SK")


def test_a_card_is_one_unchanging_object():
    ace = Card("SA")
    assert pickle.loads(pickle.dumps(ace)) is ace is copy.deepcopy(ace)
    with pytest.raises(AttributeError):
        ace.rank = 2
