"""What is certain in a position, whoever holds the unseen cards."""

from itertools import pairwise

from tia.rules import Card, View
from tia.rules.cards import beats, winning_play
from tia.rules.inference import unseen_cards, voids


class Facts:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.unseen = unseen_cards(view)
        self.bid, self.taken = view.bids[view.seat] or 0, view.tricks[view.seat]
        self.needs = self.bid - self.taken
        played = {view.seat, *(play.seat for play in view.trick)}
        self._lacks_to_come = [lacks for seat, lacks in enumerate(voids(view)) if seat not in played]

    def higher(self, card: Card) -> int:
        """How many unseen cards of its suit are higher."""
        return sum(other.suit is card.suit and other.rank > card.rank for other in self.unseen)

    def loses(self, card: Card) -> bool:
        """Whether a card on the table already beats it."""
        trick, trump = self.view.trick, self.view.trump
        return bool(trick) and not beats(card, winning_play(trick, trump).card, trump)

    def wins(self, card: Card) -> bool:
        """Whether nobody still to play can hold a card that beats it."""
        threats = {other.suit for other in self.unseen if beats(other, card, self.view.trump)}
        return not self.loses(card) and all(threats <= lacks for lacks in self._lacks_to_come)

    def is_last(self, card: Card) -> bool:
        """Whether it is the only card of a side suit in the hand."""
        same = [other for other in self.view.hand if other.suit is card.suit]
        return same == [card] and card.suit is not self.view.trump

    @property
    def bid_is_lost(self) -> bool:
        return not 0 <= self.needs <= len(self.view.hand)

    def tricks_pay(self) -> int:
        """1 if every further trick adds to the score, -1 if every one costs, and otherwise 0."""
        reachable = range(self.taken, self.taken + len(self.view.hand) + 1)
        points = [self.view.stakes().points(self.bid, tricks) for tricks in reachable]
        signs = {(more > fewer) - (more < fewer) for fewer, more in pairwise(points)}
        return signs.pop() if len(signs) == 1 else 0

    def all_alike(self) -> bool:
        """Whether the legal cards are of one suit, with no card between them that is still to count."""
        cards = sorted(map(Card, self.view.legal))
        low, high = cards[0], cards[-1]
        same_suit = all(card.suit is low.suit for card in cards)
        return same_suit and self.higher(low) == self.higher(high) and self.loses(low) == self.loses(high)
