"""Each sentence is held to what then happens in the real deal, under random rules and random play."""

import random
import re

import pytest
from hypothesis import given, settings

from tests.support.games import after, dealt, new_games, random_game
from tia.coach import reason
from tia.locale import language
from tia.rules import Card
from tia.rules.inference import unseen_cards


def tricks_won_with(game, seat):
    history, players = game.rounds[0].board.history, game.players
    winners = [play.seat for play in history[players::players]] + [game.rounds[0].board.last_trick.winner]
    return {play.card for turn, play in enumerate(history) if play.seat == seat == winners[turn // players]}


def check(game, seat, move, seed):
    view = game.view(seat)
    text = reason(view, move)
    sentence, named = str(text), text.values.get("cards")
    assert "{" not in language("is").say(text)
    end = next(later for later in random_game(game.play(move, seat), seed) if later.sheet)
    won, row = tricks_won_with(end, seat), end.sheet[0]
    needs = row.bids[seat] - view.tricks[seat]

    def unseen_ranks(card):
        return [other.rank - card.rank for other in unseen_cards(view) if other.suit is card.suit]

    if count := re.match(r"You need (?:only )?(\d+)", sentence):
        assert int(count[1]) == needs > 0
    if "want no more" in sentence or "exactly the tricks" in sentence:
        assert needs == 0
    if "sure to take this" in sentence or "takes this one" in sentence:
        assert move in won
    if "cannot take this" in sentence or "without taking one" in sentence:
        assert move not in won
    if "can count on" in sentence or "are sure of" in sentence:
        assert set(named) <= won
        assert len(named) == needs
    if "no longer be made" in sentence:
        assert row.bids[seat] != row.tricks[seat]
    if "no unseen card of its suit" in sentence:
        assert all(gap < 0 for gap in unseen_ranks(move))
    if "every unseen card" in sentence:
        assert min(unseen_ranks(move)) > 0
    if "This keeps" in sentence:
        assert all(
            card in view.hand and card != move and max(unseen_ranks(card), default=0) <= 0 for card in named
        )
    if "can still lose" in sentence:
        assert all(max(unseen_ranks(card)) > 0 for card in named)
    if "hold no trump" in sentence:
        assert all(card.suit is not view.trump for card in view.hand)
    if "can be trumped" in sentence:
        assert any(card.suit is view.trump for card in unseen_cards(view))
    if "you can trump" in sentence:
        assert any(card.suit is view.trump for card in view.hand)
    if "may not say" in sentence:
        assert view.barred[text.values["barred"]] == "bid-barred"
    if "as good as each other" in sentence:
        assert len({tuple(gap > 0 for gap in unseen_ranks(card)) for card in view.legal}) == 1


@settings(max_examples=40)
@given(game=new_games(most_rounds=1))
def test_every_sentence_is_true(game):
    chance = random.Random(0)
    for moment in random_game(game):
        for seat in moment.to_move[:1]:
            check(moment, seat, chance.choice(moment.legal_moves(seat)), chance.random())


@pytest.mark.parametrize(
    ("moves", "move", "sentence"),
    [
        ([], 1, "No unseen trump beats ♠K, so you are sure of 1 trick."),
        ([2, 0, 0], "SK", "You need 2 more tricks, and ♠K is sure to take this one."),
        ([1, 0, 0], "D4", "You need 1 more trick, and can count on ♠K for that later."),
        ([2, 0, 0], "HA", "You need 2 more tricks, and no unseen card of its suit is higher than ♥A."),
        (
            [2, 0, 0, "HA"],
            "HQ",
            "You want no more tricks, and ♥Q is your highest card that cannot take this one.",
        ),
        ([2, 0, 2, "HA", "HQ"], "S3", "You need 2 more tricks, and ♠3 is sure to take this one."),
        (
            [3, 0, 1, "HA", "HQ", "S3", "C9"],
            "D4",
            "Your bid can no longer be made, but each trick still adds to your score.",
        ),
    ],
)
def test_the_sentence_names_the_fact_that_matters(moves, move, sentence):
    game = after(dealt("SK HA D4", "HQ H5 C2", "S3 C9 D8", turn_up="SA"), *moves)
    assert str(reason(game.view(game.to_move[0]), move if isinstance(move, int) else Card(move))) == sentence


def test_a_forehead_bid_counts_the_cards_that_would_win():
    game = dealt("D7", "SK", "H3", turn_up="S5", forehead=True)
    assert str(reason(game.view(0), 0)) == "Of the 49 cards that you cannot see, 1 would take the trick."
