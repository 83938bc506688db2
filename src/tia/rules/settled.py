"""Whether a seat's choices can still change its tricks, as far as its own view shows."""

from collections.abc import Iterable

from tia.rules.board import Phase
from tia.rules.cards import Card, beats, winning_play
from tia.rules.inference import cards_held, unseen_cards, voids
from tia.rules.view import View


def is_settled(view: View) -> bool:
    """Whether it is the seat's turn, and from here to the round's end any legal card does as well as another.

    That is so if it holds only sure winners, only sure losers, or cards that nothing comes between.
    """
    if view.phase is not Phase.PLAY or not view.legal or len(view.hand) < 2:
        return False
    outlook = _Outlook(view)
    return outlook.wins_all() or outlook.loses_all() or outlook.all_alike()


class _Outlook:
    """Each opponent is feared to hold any unseen card of a suit that it has not shown itself out of."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._unseen, self._voids = view, unseen_cards(view), voids(view)
        others = [(view.seat + step) % view.players for step in range(1, view.players)]
        self._still_to_play = others[: len(others) - len(view.trick)]
        self._out = self._feared_of(others)
        self._best = winning_play(view.trick, view.trump).card if view.trick else None
        self._legal = [card for card in view.hand if card in view.legal]
        # A forced card goes now. Any other may be the one that is kept.
        self._kept = [card for card in view.hand if [card] != self._legal]

    def wins_all(self) -> bool:
        """Having taken this trick, the seat leads to each of the others."""
        return all(map(self._wins_now, self._legal)) and all(
            self._stands(card, self._out) for card in self._kept
        )

    def loses_all(self) -> bool:
        """Having lost this trick, the seat never leads."""
        return all(map(self._loses_now, self._legal)) and not any(
            beats(card, led, self._view.trump) for card in self._kept for led in self._out
        )

    def all_alike(self) -> bool:
        low, *_, high = hand = sorted(self._view.hand, key=lambda card: card.rank)
        rivals = (*self._out, *(play.card for play in self._view.trick))
        return all(card.suit is low.suit for card in hand) and not any(
            card.suit is low.suit and low.rank < card.rank < high.rank for card in rivals
        )

    def _wins_now(self, card: Card) -> bool:
        takes_over = self._best is None or beats(card, self._best, self._view.trump)
        return takes_over and self._stands(card, self._feared_of(self._still_to_play))

    def _loses_now(self, card: Card) -> bool:
        if self._best:
            return not beats(card, self._best, self._view.trump)
        # A lead is sure to lose if somebody must follow it, and has only higher cards to do it with.
        suit = [other for other in self._unseen if other.suit is card.suit]
        undealt = len(self._unseen) - sum(cards_held(self._view)) + len(self._view.hand)
        return len(suit) > undealt and all(other.rank > card.rank for other in suit)

    def _stands(self, card: Card, against: Iterable[Card]) -> bool:
        return not any(beats(other, card, self._view.trump) for other in against)

    def _feared_of(self, seats: list[int]) -> list[Card]:
        lacked = frozenset.intersection(*(self._voids[seat] for seat in seats)) if seats else None
        return [] if lacked is None else [card for card in self._unseen if card.suit not in lacked]
