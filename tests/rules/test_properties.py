"""What holds under any rules."""

import pickle
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import new_games, played_out, positions, redealt
from tia.rules import PACK, TiaError
from tia.rules.inference import cards_held, unseen_cards, voids


@given(new_games(), st.integers())
def test_games_end_and_no_card_or_point_is_lost(game, seed):
    game = played_out(game, seed)
    assert game.is_over
    assert tuple(sum(row.tricks) for row in game.sheet) == game.hand_sizes
    assert game.totals == tuple(map(sum, zip(*(row.points for row in game.sheet), strict=True)))
    for round, row in zip(game.rounds, game.sheet, strict=True):
        dealt = [(seat, card) for seat, hand in enumerate(round.deal.hands) for card in hand]
        assert sorted(round.board.history) == sorted(dealt)
        assert len({card for _, card in dealt} - {round.deal.turn_up}) == len(dealt)
        assert not (game.rules.hooks(sum(row.tricks)) and sum(row.bids) == sum(row.tricks))


@given(positions())
def test_exactly_the_legal_moves_are_accepted_and_the_game_is_never_changed(game):
    before = pickle.dumps(game)
    for seat in range(game.players):
        view, accepted, codes = game.view(seat), set(), {}
        for move in (*range(-1, 19), *PACK):
            try:
                game.play(move, seat)
                accepted.add(move)
            except TiaError as error:
                codes[move] = error.code
        assert accepted == set(view.legal) == set(game.legal_moves(seat))
        assert bool(accepted) == (seat in game.to_move)
        assert view.barred.items() <= codes.items()
    assert pickle.loads(before) == game


@given(positions(), st.integers())
def test_a_view_does_not_change_when_the_hidden_cards_are_redealt(game, seed):
    for seat in (None, *range(game.players)):
        assert redealt(game, seat, seed).view(seat) == game.view(seat)


@given(positions())
def test_no_view_spells_a_card_that_its_seat_may_not_see(game):
    round = game.rounds[-1]
    blind = None in round.board.bids and game.rules.bids_blind(round.board.hand_size)
    for seat in (None, *range(game.players)):
        visible = [s for s in range(game.players) if seat is not None and (s == seat) != blind]
        allowed = {round.deal.turn_up, *(p.card for p in round.board.history)}
        allowed.update(card for s in visible for card in round.hands[s])
        # The finished rounds were seen by all, and `test_past.py` holds them to that.
        view = replace(game.view(seat), past=())
        text = f"{view.to_json()} {view!r}"
        assert {card for card in PACK if f"'{card.code}'" in text} <= allowed


@given(positions())
def test_what_is_inferred_from_a_view_is_true(game):
    view, hands = game.view(None), game.rounds[-1].hands
    assert cards_held(view) == tuple(map(len, hands))
    for hand, lacks in zip(hands, voids(view), strict=True):
        assert set(hand) <= set(unseen_cards(view))
        assert not lacks & {card.suit for card in hand}
