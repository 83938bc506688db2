"""A beginner: counts high cards to bid, looks only at the trick on the table, and sometimes slips."""

from random import Random

from tia.bots.seeding import decision_seed
from tia.bots.simple.aim import aim
from tia.rules import Card, Move, Phase, View
from tia.rules.cards import ACE, beats, winning_play

SLIPS = 0.15
"""How often it plays its second thought."""
MISCOUNT = 0.15
"""The spread of its error in a bid, for each square root of a card in hand."""


def choose(view: View, seed: int) -> Move:
    chance = Random(decision_seed(view, seed))
    if view.phase is Phase.BID:
        hoped = _hoped_tricks(view) + chance.gauss(0, MISCOUNT * view.hand_size**0.5)
        return min(view.legal, key=lambda bid: abs(int(bid) - hoped))
    first, second, *_ = _cards_by_appeal(view)
    return second if chance.random() < SLIPS else first


def _hoped_tricks(view: View) -> float:
    """A fair share of the tricks, more for a hand with more than its share of high cards and trumps."""
    if view.shown:
        return 0.0 if any(card and card.suit is view.trump for card in view.shown) else 0.4

    def worth(card: Card) -> float:
        height: float = 0.55 ** (ACE - card.rank)
        return 0.4 + 0.6 * height if card.suit is view.trump else 0.75 * height

    pack = view.rules.cards(view.players)
    return sum(map(worth, view.hand)) * len(pack) / sum(map(worth, pack)) / view.players


def _cards_by_appeal(view: View) -> list[Card]:
    assert view.seat is not None
    taken = view.tricks[view.seat]
    wants = aim(view.stakes(), view.bids[view.seat] or 0, taken, len(view.hand)) > taken
    rising = sorted(map(Card, view.legal), key=lambda card: (card.suit is view.trump, card.rank))
    if not view.trick:
        return sorted(rising, key=lambda card: -card.rank) if wants else rising
    best = winning_play(view.trick, view.trump).card
    winners = [card for card in rising if beats(card, best, view.trump)]
    losers = [card for card in rising if card not in winners]
    if not wants:
        return losers[::-1] + winners
    plays_last = len(view.trick) == view.players - 1
    return (winners if plays_last else winners[::-1]) + losers
