"""OpenSpiel's `oh_hell` is one round under the standard rules, written by other people: a referee."""

import random

import pyspiel
import pytest

from tia.rules import Game


def action(move):
    return 52 + move if isinstance(move, int) else (move.rank - 2) * 4 + "CDSH".index(move.suit)


@pytest.mark.slow
@pytest.mark.parametrize("players", range(3, 8))
def test_400_rounds_agree_on_every_turn_legal_move_and_score(players):
    referee, chance = pyspiel.load_game("oh_hell", {"players": players}), random.Random(players)
    for seed in range(400):
        # OpenSpiel always turns a card up, so one must be left over.
        hand_size = chance.randint(1, 51 // players)
        game = Game.new({"hand_sizes": [hand_size]}, players, seed)
        deal, state = game.rounds[0].deal, referee.new_initial_state()
        dealt = [hand[place] for place in range(hand_size) for hand in deal.hands]
        for step in (hand_size, deal.dealer, *map(action, [*dealt, deal.turn_up])):
            state.apply_action(step)
        while not game.is_over:
            assert game.to_move == (state.current_player(),)
            assert sorted(map(action, game.legal_moves())) == state.legal_actions()
            move = chance.choice(game.legal_moves())
            game = game.play(move)
            state.apply_action(action(move))
        assert state.is_terminal()
        assert list(game.totals) == state.returns()
