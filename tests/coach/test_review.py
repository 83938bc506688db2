import json
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.support.games import after, dealt, played_out, redealt
from tia.coach import Decision, Grade, Luck, Review, steps, work_out
from tia.records import Record
from tia.rules import Card, Game


def review(record, seat):
    return Review.of(map(work_out, steps(record, seat)))


def graded(record, seat):
    return [(step.round, step.turn) for step in steps(record, seat) if step.move is not None]


def test_forced_and_covered_turns_are_left_out():
    game = after(dealt("SA H3", "SK D9", "C4 H8", turn_up="HQ"), 1, 0, 2, "SA", "SK", "H8", "C4", "H3", "D9")
    assert [graded(Record(game), seat) for seat in range(3)] == [[(0, 0), (0, 3)], [(0, 1)], [(0, 2), (0, 5)]]
    assert graded(Record(game, covered=frozenset({(0, 0), (0, 5)})), 0) == [(0, 3)]


@pytest.mark.parametrize("rules", [{}, {"bidding": "at-once", "forehead": True, "first_lead": "highest-bid"}])
def test_entries_are_numbered_as_the_record_numbers_its_turns_and_survive_storage(rules):
    record = Record(played_out(Game.new({"hand_sizes": [3, 1], **rules}, 5, seed=2)))
    found = review(record, 3)
    assert [(decision.round, decision.turn) for decision in found.decisions] == graded(record, 3)
    assert [hand.round for hand in found.hands] == [0, 1]
    assert (
        Review.from_json(json.loads(json.dumps(found.to_json())))
        == found
        == pickle.loads(pickle.dumps(found))
    )


def test_an_entry_does_not_depend_on_the_hidden_cards_or_on_what_happened_later():
    game = Game.new({"hand_sizes": [5, 2]}, seed=4)
    seat = game.to_move[0]
    for _ in range(5):
        game = game.play(game.legal_moves()[0])
    so_far = review(Record(game), seat)
    for other in (played_out(game), played_out(redealt(game, seat), seed=1)):
        whole = review(Record(other), seat)
        assert (whole.decisions[:2], whole.hands[:1]) == (so_far.decisions, so_far.hands)


def test_the_summary_splits_the_losses_and_picks_the_three_costliest_errors():
    good = Decision(0, 0, 1, 1, 0.0, Grade.GOOD, 0.5, 0.5, None, 128)
    decisions = [
        replace(good, turn=0, loss=0.7, grade=Grade.INACCURACY),
        replace(good, turn=1, move=Card("SA"), loss=5.0, sacrifice="spoil"),
        replace(good, turn=2, move=Card("SK"), loss=1.6, grade=Grade.MISTAKE),
        replace(good, turn=3, loss=4.1, grade=Grade.BLUNDER),
        replace(good, turn=4, move=Card("SQ"), loss=0.6, grade=Grade.INACCURACY),
    ]
    summary = Review.of([*decisions, Luck(0, 9.1, 7.8), Luck(1, 5.0, 7.0)]).to_json()
    assert (summary["points_lost"], summary["lost_in_bidding"], summary["lost_in_play"]) == (12.0, 4.8, 7.2)
    assert (summary["moments"], summary["luck"]) == ([3, 2, 0], -0.7)


def test_a_hand_is_worth_the_same_whatever_was_bid_and_the_top_trumps_are_lucky():
    game = dealt("SA SK SQ", "H2 H3 H4", "D2 D3 D4", turn_up="S2")
    [wise], [foolish] = (review(Record(game.play(bid)), 0).hands for bid in (3, 0))
    assert wise == foolish
    assert wise.worth == 13
    assert 5 < wise.average < 10


def test_luck_averages_out():
    games = (played_out(Game.new({"hand_sizes": [1]}, seed=seed)) for seed in range(100))
    hands = [
        work_out(step)
        for game in games
        for step in steps(Record(game), (game.rounds[0].deal.dealer + 1) % 4)
        if step.move is None
    ]
    assert abs(Review.of(hands).luck / len(hands)) < 0.5


def test_a_server_can_hold_reviews_without_loading_a_numeric_library():
    script = "import sys, tia.coach; assert not {'numpy', 'numba'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
