"""Counting cards: what is still out, who may hold it, and who wants tricks."""

from bisect import bisect
from typing import NamedTuple

from tia.bots.simple.aim import aim
from tia.rules import Card, Suit, View
from tia.rules.cards import beats, winning_play
from tia.rules.inference import cards_held, unseen_cards, voids

EAGER = 0.8
OTHERWISE = 0.63
"""How often a player who could duck a trick is reckoned to take it: wanting tricks, and otherwise."""
_SUITS = tuple(Suit)


class Rival(NamedTuple):
    seat: int
    share: dict[Suit, float]
    """The chance that they hold any one unseen card of each suit."""
    eagerness: float


class Count:
    def __init__(self, view: View) -> None:
        self.view = view
        self.out: dict[Suit, list[int]] = {suit: [] for suit in _SUITS}
        """The unseen ranks of each suit, rising."""
        for card in reversed(unseen := unseen_cards(view)):
            self.out[card.suit].append(card.rank)
        self.rivals = []
        for seat, (held, lacks) in enumerate(zip(cards_held(view), voids(view), strict=True)):
            if seat != view.seat:
                possible = len(unseen) - sum([len(self.out[suit]) for suit in lacks])
                share = dict.fromkeys(_SUITS, held / max(possible, held, 1)) | dict.fromkeys(lacks, 0.0)
                self.rivals.append(Rival(seat, share, self._eagerness(seat)))

    def _eagerness(self, seat: int) -> float:
        view = self.view
        if (bid := view.bids[seat]) is None:
            return OTHERWISE
        taken = view.tricks[seat]
        wanted = aim(view.stakes(seat), bid, taken, view.hand_size - sum(view.tricks)) - taken
        return EAGER if wanted else OTHERWISE

    def above(self, card: Card) -> int:
        """How many unseen cards of its suit beat this one."""
        ranks = self.out[card.suit]
        return len(ranks) - bisect(ranks, card.rank)

    def holds_none(self, rival: Rival, suit: Suit, cards: int | None = None) -> float:
        """The chance that a rival holds none of so many unseen cards of a suit, by default all."""
        return (1 - rival.share[suit]) ** (len(self.out[suit]) if cards is None else cards)

    def trumps_in(self, rival: Rival) -> float:
        """The chance that a rival who holds a trump and cannot follow suit plays it."""
        return 1.0 if self.view.rules.must_trump else rival.eagerness

    def chance_of_this_trick(self, card: Card) -> float:
        view, trump = self.view, self.view.trump
        if view.trick and not beats(card, winning_play(view.trick, trump).card, trump):
            return 0.0
        led = view.trick[0].card.suit if view.trick else card.suit
        played = {play.seat for play in view.trick}
        chance = 1.0
        for rival in self.rivals:
            if rival.seat not in played:
                chance *= 1 - self._overtakes(rival, card, led)
        return chance

    def _overtakes(self, rival: Rival, card: Card, led: Suit) -> float:
        trump, above = self.view.trump, self.above(card)
        can = 1 - self.holds_none(rival, card.suit, above)
        cannot_duck = self.holds_none(rival, card.suit, len(self.out[card.suit]) - above)
        by_rank = can * (rival.eagerness + (1 - rival.eagerness) * cannot_duck)
        if card.suit is not led:
            return self.holds_none(rival, led) * can * self.trumps_in(rival)
        if trump is None or led is trump:
            return by_rank
        ruffs = self.holds_none(rival, led) * (1 - self.holds_none(rival, trump)) * self.trumps_in(rival)
        return by_rank + ruffs
