import json
from pathlib import Path

import pytest

from tests.support.records import sample
from tia import Game, Record, Rules
from tia.cli.main import run

CASE = json.loads((Path(__file__).parents[1] / "cases/shuffle.json").read_text())


@pytest.fixture
def record():
    """The worked example of the shuffle, with its first round played and its second just dealt."""
    rounds = json.loads(json.dumps(CASE["rounds"]))
    data = sample(rules=CASE["rules"], players=["Anna", "Björn", "Dóra", "Einar"], rounds=rounds[:1])
    game = Record.from_json(data).game
    while game.to_move:
        game = game.play(game.legal_moves()[0])
    data["rounds"] = [*Record(game).to_json()["rounds"], rounds[1]]
    return data | {"shuffle": {name: CASE[name] for name in ("commitment", "secret", "salts")}}


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(data, *flags):
        (tmp_path / "game.json").write_text(json.dumps(data))
        status = run(["verify", str(tmp_path / "game.json"), *flags])
        return status, capsys.readouterr()[status != 0]

    return verify


def test_the_worked_example_verifies_against_what_a_player_noted(record, verify):
    status, said = verify(record, "--commitment", CASE["commitment"].upper(), "--salt", "00FF")
    assert status == 0
    assert "2 rounds follow from the shuffle" in said
    assert "Salt 00ff: Dóra" in said
    assert "so the server did not pick the cards" in said


def test_without_notes_it_does_not_claim_that_the_cards_were_not_picked(record, verify):
    status, said = verify(record)
    assert status == 0
    assert "did not pick" not in said


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--commitment", "0" * 64], "not the one you noted"),
        (["--commitment", CASE["commitment"][:8]], "not 64 of the digits"),
        (["--salt", "a1"], "The salt a1 was not used"),
        (["--salt", ""], "empty salt"),
    ],
)
def test_notes_that_do_not_fit_fail(record, verify, flags, words):
    status, said = verify(record, *flags)
    assert status == 1
    assert words in said


@pytest.mark.parametrize(
    ("part", "change", "words"),
    [
        ("round", {"hands": [["S8"], ["SA"], ["D9"], ["S9"]]}, "Round 2, Björn: The shuffle deals ♣10, but"),
        ("round", {"turn_up": "S4"}, "Round 2: The shuffle turns up ♠3"),
        ("shuffle", {"secret": "1" * 64}, "secret does not fit the commitment"),
        ("shuffle", {"salts": ["a1b2", "", "00fe", ""]}, "Round 1"),
        ("record", {"shuffle": None}, "no shuffle"),
    ],
)
def test_a_record_that_was_tampered_with_fails(record, verify, part, change, words):
    {"round": record["rounds"][1], "shuffle": record["shuffle"], "record": record}[part].update(change)
    status, said = verify(record)
    assert status == 1
    assert words in said


def test_a_first_dealer_who_was_picked_fails(verify):
    game = Game.new(Rules("romanian"), 3, seed=1)
    data = Record(game, shuffle=game.shuffle).to_json()
    assert verify(data)[0] == 0
    data["rounds"][0]["dealer"] = (game.shuffle.first_dealer + 1) % 3
    assert "By the shuffle the dealer is" in verify(data)[1]
