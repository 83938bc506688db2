import pytest

from tests.support.games import cards, played_out
from tia import Game, Record, Rules, TiaError, View
from tia.rules import Deal, Phase, Suit


def points_of(takes, sizes=None, **streak):
    """Seat 0 bids 0 in every round, and takes every trick or none."""
    sizes = sizes or [1] * len(takes)
    rules = Rules("blackout", hand_sizes=sizes, trump="S", hook_from=None, streak=streak)
    game = Game.undealt(rules, 3)
    for number, (size, took) in enumerate(zip(sizes, takes, strict=True)):
        hands = [cards(f"{suit}2 {suit}3")[:size] for suit in ("SHD" if took else "HSD")]
        game = game.deal(Deal(number % 3, tuple(hands), None))
        while game.to_move:
            game = game.play(0 if game.phase is Phase.BID else game.legal_moves()[0])
    assert Record.loads(Record(game).dumps()).game == game
    return [row.points[0] for row in game.sheet]


def test_a_run_adds_its_points_and_the_count_starts_again():
    assert points_of([0, 0, 0, 1, 1], length=2, made=10, missed=-3) == [10, 20, 10, 0, -3]


def test_a_miss_breaks_a_run():
    assert points_of([0, 1, 0, 0], length=2, made=10) == [10, 0, 10, 20]


def test_a_round_of_too_few_cards_neither_counts_nor_breaks_a_run():
    assert points_of([0, 0, 1, 0], [2, 1, 1, 2], length=2, made=7, least_cards=2) == [10, 10, 0, 17]


def test_no_streak_is_not_written():
    assert "streak" not in Rules(streak=None).to_json()
    assert Rules(streak={"length": 5}).to_json()["streak"] == {
        "length": 5,
        "made": 0,
        "missed": 0,
        "least_cards": 1,
    }


@pytest.mark.parametrize("streak", [{}, {"length": 1}, {"length": 61}, {"length": 2, "bonus": 1}, 5, True])
def test_a_wrong_streak_is_refused(streak):
    with pytest.raises(TiaError, match="Rules: streak: "):
        Rules(streak=streak)


@pytest.mark.parametrize("trump", [["turn-up", "Turn up", "none"], "turn-up, turn up, none"])
def test_a_list_of_trumps_may_turn_a_card_and_the_deal_is_otherwise_the_same(trump):
    game, plain = (played_out(Game.new(Rules(hand_sizes=[2] * 4, trump=t), 3, 1)) for t in (trump, "turn-up"))
    turned = [round.deal.turn_up for round in plain.rounds]
    assert [round.deal.turn_up for round in game.rounds] == [*turned[:2], None, turned[3]]
    assert [round.board.trump for round in game.rounds[1:3]] == [Suit(turned[1].suit), None]
    assert [round.deal.hands for round in game.rounds] == [round.deal.hands for round in plain.rounds]
    assert game.rules.to_json()["trump"] == ["turn-up", "turn-up", "none"]
    assert View.from_json(game.view(0).to_json()) == game.view(0)
