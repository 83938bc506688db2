"""A regular: counts the cards, and makes the move whose likely tricks are worth the most points."""

from operator import mul

from tia.bots.simple.aim import aim, leader_after
from tia.bots.simple.counting import Count
from tia.bots.simple.forehead import chance_of_the_trick
from tia.bots.simple.prospects import Prospects, outcomes
from tia.rules import Card, Move, Phase, View


def choose(view: View, seed: int) -> Move:
    """It leaves nothing to chance, so the seed makes no difference."""
    if view.shown:
        return max(view.legal, key=lambda bid: _forehead_worth(view, int(bid)))
    return _best_bid(view) if view.phase is Phase.BID else _best_card(view)


def _forehead_worth(view: View, bid: int) -> float:
    chance, points = chance_of_the_trick(view, bid), view.rules.scoring.points
    return chance * points(bid, 1) + (1 - chance) * points(bid, 0)


def _best_bid(view: View) -> int:
    scoring = view.rules.scoring
    cards = Prospects(Count(view)).card_chances(view.hand)

    def worth(bid: int) -> float:
        leads = leader_after(view, bid) == view.seat
        chances = outcomes(cards, aim(scoring, bid, 0, view.hand_size), leads)
        return sum(chance * scoring.points(bid, tricks) for tricks, chance in enumerate(chances) if chance)

    return max(map(int, view.legal), key=worth)


def _best_card(view: View) -> Card:
    assert view.seat is not None
    count, scoring = Count(view), view.rules.scoring
    prospects = Prospects(count)
    bid, taken, left = view.bids[view.seat] or 0, view.tricks[view.seat], len(view.hand) - 1
    points = [scoring.points(bid, tricks) for tricks in range(taken, taken + left + 2)]
    wanted = [aim(scoring, bid, taken + won, left) - taken - won for won in (0, 1)]

    def worth(card: Card) -> float:
        rest = prospects.card_chances([held for held in view.hand if held is not card])
        wins = count.chance_of_this_trick(card)
        return float(
            sum(
                chance * sum(map(mul, outcomes(rest, wanted[won], bool(won)), points[won:]))
                for won, chance in enumerate((1 - wins, wins))
                if chance
            )
        )

    # Of equal cards it parts with the lowest while it wants tricks, and otherwise with the highest.
    cards = sorted(map(Card, view.legal), reverse=not wanted[0])
    return max(cards, key=lambda card: round(worth(card), 6))
