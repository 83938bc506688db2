import pytest
from hypothesis import given

from tests.support.games import tables
from tia.locale import language
from tia.rules import Rules
from tia.rules.wording import describe, summary


def said(rules, players=4, code="en"):
    return [language(code).say(sentence) for sentence in summary(rules, players)]


def test_the_summary_gives_the_rounds_and_a_worked_score():
    assert said(Rules()) == [
        "19 rounds. Cards each: 10 … 1 … 10.",
        "Bid 3, took 3: 13 points.",
        "Bid 3, took 1: 1 point.",
        "Bid 0, took 0: 10 points.",
    ]
    assert said(Rules("plump"), 3, "is")[0] == "21 umferð. Spil á mann: 10 … 2, 3 × 1, 2 … 10."


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"hand_sizes": "short"}, "10, 8, 6, 4, 2, 4, 6, 8, 10"),
        ({"pack": "short"}, "cards below 7"),
        ({"trump": "none"}, "There is no trump"),
        ({"trump": "S"}, "always spades"),
        ({"trump": "H D none"}, "hearts, diamonds and no trump"),
        ({"hand_sizes": [13]}, "whole pack is dealt"),
        ({"hook_from": 4}, "With 4 or more cards"),
        ({"hook_from": None}, "No bid is barred"),
        ({"bidding": "at-once"}, "at once"),
        ({"first_lead": "dealer"}, "The dealer leads"),
        ({"first_lead": "highest-bid"}, "highest bidder leads"),
        ({"must_trump": True}, "must play a trump"),
        ({"break_trump": True}, "may not be led"),
        ({"forehead": True}, "but your own"),
        ({"scoring": "penalty"}, "took 1: -2 points"),
        ({"trump": "turn-up turn-up none"}, "a card turned up, a card turned up and no trump"),
        ({"scoring": {"made": "5 + cards", "missed": "-5"}}, "made scores 5 + cards"),
        ({"scoring": {"made": "5 + cards", "missed": "-5"}}, "hand size is 10: Bid 3, took 3: 15 points"),
        ({"streak": {"length": 5, "missed": -10}}, "5 bids missed in a row: -10"),
    ],
)
def test_the_summary_names_each_house_rule(options, words):
    assert words in " ".join(said(Rules(**options)))
    assert words not in " ".join(said(Rules()))


@given(tables())
def test_any_rules_can_be_described_in_icelandic(table):
    for sentences in describe(*table).values():
        assert sentences
        assert all(language("is").say(sentence) != str(sentence) for sentence in sentences)
