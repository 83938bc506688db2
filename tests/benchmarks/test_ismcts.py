import json
import subprocess
import sys
from collections import Counter

import pyspiel
import pytest

from benchmarks import ismcts
from tests.support.games import after, dealt, random_game
from tests.support.positions import CASES
from tia.rules import Game, TiaError
from tia.rules.inference import unseen_cards


def choices(players):
    games = random_game(Game.new({"hand_sizes": [7, 2]}, players, seed=players))
    return [game.view(game.to_move[0]) for game in games if len(game.legal_moves()) > 1]


def sample(state):
    chance = pyspiel.UniformProbabilitySampler(1, 0, 1)
    return state.resample_from_infostate(state.current_player(), chance).history()


@pytest.mark.parametrize("players", [3, 4, 7])
def test_the_state_fits_the_view_and_the_stand_ins_make_no_difference(players):
    for view in choices(players):
        one, other = (ismcts.state_of(view, unseen_cards(view)[::step]) for step in (1, -1))
        assert one.current_player() == view.seat
        assert one.legal_actions() == sorted(map(ismcts.action_of, view.legal))
        assert one.information_state_string() == other.information_state_string()
        assert sample(one) == sample(other)


def test_samples_keep_what_was_seen_and_draw_evenly_on_the_rest_even_across_a_void():
    game = dealt("SA H2 D3", "C2 C3 C4", "S3 H4 D4", turn_up="H9")
    view = after(game, 1, 0, 0, "SA", "C2", "S3").view(0)
    state = ismcts.state_of(view, unseen_cards(view))
    chance, held_by_next = pyspiel.UniformProbabilitySampler(1, 0, 1), Counter()
    for _ in range(4600):
        deal = [ismcts.CARDS[action] for action in state.resample_from_infostate(0, chance).history()[2:12]]
        assert (set(deal[0:9:3]), deal[1], deal[2], deal[9]) == ({"SA", "H2", "D3"}, "C2", "S3", "H9")
        held_by_next.update(deal[4:9:3])
    assert set(held_by_next) == set(unseen_cards(view))
    assert all(150 < times < 250 for times in held_by_next.values())


def test_it_refuses_rules_that_openspiel_does_not_have():
    game = Game.new("blackout", seed=1)
    with pytest.raises(TiaError, match="only the standard rules"):
        ismcts.choose(game.view(game.to_move[0]), 0, 10)


def test_as_an_engine_it_finds_good_moves_and_remembers_the_same_ones(tmp_path):
    lines = "".join(json.dumps(case["view"]) + "\n" for case in CASES[2:4] * 2)
    call = [sys.executable, ismcts.__file__, "--memory", tmp_path / "moves.db"]
    done = subprocess.run(call, input=lines, capture_output=True, text=True, check=True)
    moves = [json.loads(line)["move"] for line in done.stdout.splitlines()]
    assert moves == ["CA", "HT"] * 2
