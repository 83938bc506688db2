"""Playing out the rest never changes the player's own tricks."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import after, dealt, random_game, redealt, tables
from tia.rules import Game, Phase
from tia.rules.inference import voids
from tia.rules.settled import is_settled


def endings(round, seat):
    """Every line of play from here, as the others' cards and the tricks that the seat ends with.

    At each of the seat's turns, every card must lead to one number of tricks, or else to the same endings.
    """
    if not round.board.to_move:
        return {((), round.board.tricks[seat])}
    [mover] = round.board.to_move
    lines = {card: endings(round.play(mover, card), seat) for card in round.legal_moves(mover)}
    if mover != seat:
        return {((card, *rest), tricks) for card, each in lines.items() for rest, tricks in each}
    together = set().union(*lines.values())
    assert len({tricks for _, tricks in together}) == 1 or all(each == together for each in lines.values())
    return together


def deals_that_look_the_same(game, seat):
    lacks = voids(game.view(seat))
    for other in (game, *(redealt(game, seat, seed) for seed in range(6))):
        hands = other.rounds[-1].hands
        if not any(card.suit in lacks[each] for each, hand in enumerate(hands) for card in hand):
            yield other


@pytest.mark.slow
def test_no_choice_changes_the_tricks_of_a_settled_seat_in_any_line_of_play():
    tried = Counter()

    @settings(max_examples=150, derandomize=True, deadline=None)
    @given(tables(most_rounds=1), st.integers(0, 2**32))
    def check(table, seed):
        rules, players = table
        size = random.Random(seed).choice([2, 3, 5, rules.most_cards(players)])
        for game in random_game(Game.new(replace(rules, hand_sizes=[size]), players, seed=seed), seed):
            view = game.view(game.to_move[0]) if game.phase is Phase.PLAY else None
            if view and len(view.hand) * players <= 14 and is_settled(view):
                for other in deals_that_look_the_same(game, view.seat):
                    more = {
                        tricks - view.tricks[view.seat] for _, tricks in endings(other.rounds[-1], view.seat)
                    }
                    tried["none" if more == {0} else "all" if more == {len(view.hand)} else "some"] += 1

    check()
    assert min(tried[kind] for kind in ("none", "all", "some")) >= 10, tried


@pytest.mark.parametrize(
    ("hands", "trump", "played", "settled"),
    [
        (("HA HK HQ", "S2 S3 S4", "D2 D3 D4"), "H", "", True),
        (("SA DA DK", "S2 S3 S4", "D2 D3 D4"), "none", "", True),
        # Somebody may trump an ace.
        (("SA DA DK", "S2 S3 S4", "D2 D3 D4"), "H", "", False),
        (("SK DA DK", "S2 S3 S4", "D2 D3 D4"), "none", "", False),
        # The last to play takes this trick with either spade, but only the ace is sure to take the next.
        (("S5 D5", "S6 D6", "SA S9"), "none", "S5 S6", False),
        (("S5 D5", "S9 DA", "S6 D6"), "none", "S5", False),
        (("S5 D5", "S6 D6", "S9 DA"), "none", "S5 S6", True),
        (("S9 D5 D6", "S2 C2 C3", "S6 D7 D8"), "H", "S9", True),
        # The three is still out, and may be led to the four.
        (("S9 D5 D6", "S2 C2 C4", "S6 D7 D8"), "H", "S9", False),
        # The lowest trump takes a trick in another suit.
        (("S9 D5 D6", "S2 C2 H2", "S6 D7 D8"), "H", "S9", False),
        (("S8 S7", "S2 C2", "S6 D7"), "H", "", True),
        (("S9 S7", "S2 C2", "S6 D7"), "H", "", False),
        (("S8 D5", "S9 S7", "S6 D7"), "H", "S8", False),
        # Both of the others have shown that they have no trump.
        (("HA SA DA", "S2 S3 S4", "D2 D3 D4"), "H", "HA S2 D2", True),
    ],
)
def test_sure_winners_sure_losers_and_touching_cards_are_settled(hands, trump, played, settled):
    game = after(dealt(*hands, trump=[trump], hook_from=None), 0, 0, 0, *played.split())
    assert is_settled(game.view(game.to_move[0])) is settled


def test_nothing_is_settled_while_bidding_out_of_turn_or_for_a_spectator():
    game = dealt("HA HK", "S2 S3", "D2 D3", trump=["H"])
    assert not is_settled(game.view(0))
    assert [is_settled(after(game, 0, 0, 0).view(seat)) for seat in (0, 1, None)] == [True, False, False]
