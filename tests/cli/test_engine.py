import json
import subprocess

import pytest

from tests.support.commands import TIA, tia
from tests.support.games import played_out, random_game
from tests.support.positions import CASES
from tia.bots import choose_move
from tia.rules import Game

VIEW = CASES[3]["view"]


def answers(done):
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_view_gets_the_move_that_the_library_gives():
    views = [game.view(game.to_move[0]) for game in random_game(Game.new("plump", 5, 3)) if game.to_move][::5]
    lines = "".join(json.dumps(view.to_json()) + "\n" for view in views)
    done = tia("engine", "--level", "easy", "--seed", 9, input=lines)
    assert answers(done) == [{"move": choose_move(view, "easy", 9)} for view in views]


def test_a_bad_line_gets_an_error_and_the_engine_carries_on():
    bad = {
        "not json": "bad-view",
        "[1]": "bad-view",
        "[" * 100: "bad-view",
        json.dumps(VIEW | {"hand": ["HT", "H9"]}): "bad-view",
        json.dumps(VIEW | {"rules": {"preset": "bridge"}}): "bad-view",
        json.dumps(VIEW | {"plays": ["H9"]}): "not-your-turn",
        json.dumps(VIEW | {"seat": None, "hand": []}): "not-your-turn",
        json.dumps(played_out(Game.new({"hand_sizes": [1]}, seed=1)).view(0).to_json()): "wrong-phase",
        "x" * 3_000_000: "too-large",
    }
    *errors, last = answers(tia("engine", input="\n".join([*bad, json.dumps(VIEW)])))
    assert [answer["error"]["code"] for answer in errors] == list(bad.values())
    assert last == {"move": "HT"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_views_read_the_same_however_they_were_saved(encoding):
    line = json.dumps(VIEW | {"hand": ["10♥", "2h"], "note": "Björn"}, ensure_ascii=False)
    assert answers(tia("engine", input=f"{line}\r\n\r\n{line}\r\n".encode(encoding))) == [{"move": "HT"}] * 2


def test_an_answer_comes_before_the_input_ends():
    with subprocess.Popen(
        [*TIA, "engine", "--lang", "is"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as engine:

        def ask(view):
            engine.stdin.write(json.dumps(view).encode() + b"\n")
            engine.stdin.flush()
            return json.loads(engine.stdout.readline())

        assert ask(VIEW) == {"move": "HT"}
        assert "ekki er komið að" in ask(VIEW | {"plays": []})["error"]["message"]
    assert engine.returncode == 0
