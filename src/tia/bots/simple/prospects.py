"""How many tricks a hand will take: the fewest that it can get away with, and the most that it can win."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import comb, exp, prod
from operator import attrgetter
from typing import NamedTuple

from tia.bots.simple.counting import Count
from tia.rules import Card, Suit


class Shelter(NamedTuple):
    """A higher card that is out need not fall on ours. These weigh what keeps it off; self-play set them."""

    always: float
    other_tricks: float
    lower_cards: float
    higher_cards: float
    rivals_appetite: float

    def exposure(self, others: int, lower: int, higher: int, appetite: float) -> float:
        """The chance that a higher card in a rival's hand is played on ours."""
        shelter = (
            self.always
            + self.other_tricks * others**0.5
            + self.lower_cards * lower**0.5
            + self.higher_cards * higher
            + self.rivals_appetite * appetite
        )
        return exp(-shelter) if shelter > 0 else 1.0


SIDE_WHEN_TRYING = Shelter(-0.8, 0.48, -0.15, -0.03, -0.55)
SIDE_WHEN_DUCKING = Shelter(-0.63, 0.41, 0.1, 0.39, -0.85)
TRUMP_WHEN_TRYING = Shelter(-0.18, 0.29, 1.05, 0.09, -0.84)
TRUMP_WHEN_DUCKING = Shelter(0.36, 0.08, 0.16, 0.09, -0.5)
ESCAPE = (0.18, 0.59)
"""The odds of being rid of a side card before it wins: for any card, and for each lower one of its suit."""
LUCK = 0.02
"""Even the poorest card now and then takes a trick for a player who tries."""
DEEPEST_ROUND = 3


class Chances(NamedTuple):
    """A card's chance of a trick if its suit is led, and the chance that a rival leads it."""

    ducking: float
    trying: float
    led: float


class Prospects:
    """Judges the hands that a seat may be left with after its next move."""

    def __init__(self, count: Count) -> None:
        self._count = count
        self._trump = count.view.trump
        self._unseen = sum(map(len, count.out.values())) or 1
        self._appetite = self._rivals_appetite()
        self._untrumped = {suit: self._rounds_untrumped(suit) for suit in {c.suit for c in count.view.hand}}
        self._known: dict[tuple[tuple[Card, ...], int], list[Chances]] = {}

    def _rivals_appetite(self) -> float:
        """How far the tricks that the rivals still need are above their fair share."""
        view = self._count.view
        left = view.hand_size - sum(view.tricks)
        needs = [
            max(0, bid - view.tricks[rival.seat]) - left / view.players
            for rival in self._count.rivals
            if (bid := view.bids[rival.seat]) is not None
        ]
        return float(sum(needs) / left**0.5)

    def _rounds_untrumped(self, suit: Suit) -> list[float]:
        """The chance that nobody trumps the first, second and later rounds of a suit."""
        count, cards = self._count, len(self._count.out[suit])
        chances = [1.0] * (DEEPEST_ROUND + 1)
        if self._trump is None or suit is self._trump:
            return chances
        for rival in count.rivals:
            ruffs = (1 - count.holds_none(rival, self._trump)) * count.trumps_in(rival)
            share, run_out = rival.share[suit], 0.0
            for held in range(DEEPEST_ROUND + 1):
                if held <= cards:
                    run_out += comb(cards, held) * share**held * (1 - share) ** (cards - held)
                chances[held] *= 1 - run_out * ruffs
        return chances

    def card_chances(self, hand: Sequence[Card]) -> list[Chances]:
        """The chances of each card of a hand that is in the order of the pack."""
        chances = []
        for _, cards in groupby(hand, attrgetter("suit")):
            holding = (tuple(cards), len(hand))
            if holding not in self._known:
                self._known[holding] = list(self._suit_chances(*holding))
            chances += self._known[holding]
        return chances

    def _suit_chances(self, cards: tuple[Card, ...], held: int) -> Iterable[Chances]:
        count, suit = self._count, cards[0].suit
        is_trump = suit is self._trump
        when_trying = TRUMP_WHEN_TRYING if is_trump else SIDE_WHEN_TRYING
        when_ducking = TRUMP_WHEN_DUCKING if is_trump else SIDE_WHEN_DUCKING
        in_play = min(1.0, sum(rival.share[suit] for rival in count.rivals))
        for higher, card in enumerate(cards):
            above, lower = count.above(card), len(cards) - 1 - higher
            trying = (1 - in_play * when_trying.exposure(held - 1, lower, higher, self._appetite)) ** above
            ducking = (1 - in_play * when_ducking.exposure(held - 1, lower, higher, self._appetite)) ** above
            led = 1.0
            if not is_trump:
                round = min(DEEPEST_ROUND, higher + min(lower, int(above * in_play)))
                trying *= self._untrumped[suit][round]
                ducking *= self._untrumped[suit][round] / (1 + ESCAPE[0] + ESCAPE[1] * lower)
                led -= (1 - len(count.out[suit]) / self._unseen) ** (held - higher)
            yield Chances(min(ducking, trying), trying + LUCK * (1 - trying), led)


def outcomes(cards: Sequence[Chances], wanted: int, leads: bool) -> list[float]:
    """The chance of each number of tricks from 0 up, for a player who steers for `wanted`."""
    not_this_card = 1 - 1 / max(len(cards), 1)
    never_leads = 0.0 if leads else prod(1 - trying * led * not_this_card for _, trying, led in cards)
    kept_back = not_this_card if leads else 1.0
    forced = _successes([ducking * (1 - (1 - led) * kept_back) for ducking, _, led in cards], len(cards))
    possible = _successes([trying * (1 - (1 - led) * never_leads) for _, trying, led in cards], wanted - 1)
    chances = [*possible, 0.0, *forced[wanted + 1 :]]
    chances[wanted] = max(0.0, 1 - sum(chances))
    return chances


def _successes(chances: Sequence[float], most: int) -> list[float]:
    """The chance of each number of successes up to `most`, among independent events."""
    if most < 0:
        return []
    counts = [1.0] + [0.0] * most
    top = 0
    for chance in chances:
        if chance > 0.002:
            top += top < most
            for number in range(top, 0, -1):
                counts[number] += (counts[number - 1] - counts[number]) * chance
            counts[0] *= 1 - chance
    return counts
