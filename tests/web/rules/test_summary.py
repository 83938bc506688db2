"""What the rules form is told."""

import pytest

from tests.support.players import ok, refusal, request


def summary(server, rules, players, lang="en"):
    body = {"rules": rules, "players": players}
    return request("POST", f"{server.url}/page/house-rules/summary", body, {"Accept-Language": lang})


def test_it_gives_the_rounds_and_a_worked_score_in_the_readers_language(server):
    answer = ok(
        summary(server, {"hand_sizes": {"shape": "up-down", "largest": 11}, "scoring": "podrida"}, 4, "is")
    )
    assert answer["sizes"] == [*range(1, 12), *range(10, 0, -1)]
    assert answer["sentences"][0].startswith("21 umferð.")
    assert [line.split(": ")[1] for line in answer["score"]] == ["19 stig.", "-6 stig.", "10 stig."]


@pytest.mark.parametrize(
    ("rules", "most", "why"),
    [("romanian", 6, "three to six players"), ({"hand_sizes": [1, 13]}, 4, "Round 2 deals 13 cards each")],
)
def test_rules_for_fewer_players_are_described_for_as_many_as_they_seat(server, rules, most, why):
    answer = ok(summary(server, rules, 7))
    assert answer["players"] == answer["most_players"] == most
    assert why in answer["limit"]


@pytest.mark.parametrize(
    ("rules", "players"), [({"hand_sizes": [18]}, 4), ({"hook": 2}, 4), ({}, 2), ({}, -1)]
)
def test_a_game_that_nobody_can_play_is_refused(server, rules, players):
    assert refusal(summary(server, rules, players)) == (422, "bad-rules")
