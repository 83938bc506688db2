"""How many tricks a hand will take: the fewest that it can get away with, and the most that it can win."""

from collections.abc import Sequence
from math import comb, exp

from tia.bots.simple.counting import Count
from tia.rules import Card, Suit

# A higher card that is out does not always fall on ours. These say how much each fact helps ours to
# win, as: (always, each other trick left, each lower card of the suit in hand, each higher one,
# each side suit that is short, the rivals' appetite for tricks).
SIDE_WHEN_TRYING = (0.0, 0.03, 0.35, 0.3, 0.0, -0.3)
SIDE_WHEN_DUCKING = (0.0, 0.02, -0.3, 0.1, 0.0, -0.3)
TRUMP_WHEN_TRYING = (0.0, 0.45, 0.3, 0.3, 0.3, -0.3)
TRUMP_WHEN_DUCKING = (0.0, 0.15, -0.1, 0.1, 0.0, -0.3)
# How a side card escapes a trick that it would win: (always, each other trick left, each lower card).
ESCAPE = (0.1, 0.05, 0.4)
DEEPEST_ROUND = 3


class Prospects:
    """Judges the hands that a seat may be left with after its next move."""

    def __init__(self, count: Count) -> None:
        self.count = count
        self.trump = count.view.trump
        unseen = sum(map(len, count.out.values())) or 1
        self.often_led = {suit: len(ranks) / unseen for suit, ranks in count.out.items()}
        self.in_play = {suit: min(1.0, sum(rival.share[suit] for rival in count.rivals)) for suit in Suit}
        self.untrumped = {suit: self._untrumped(suit) for suit in Suit}
        self.appetite = self._appetite()

    def _untrumped(self, suit: Suit) -> list[float]:
        """The chance that nobody trumps the first, second and later rounds of a suit."""
        count, cards = self.count, len(self.count.out[suit])
        chances = [1.0] * (DEEPEST_ROUND + 1)
        if self.trump is None or suit is self.trump:
            return chances
        for rival in count.rivals:
            ruffs = (1 - count.holds_none(rival, self.trump)) * count.trumps_in(rival)
            share, run_out = rival.share[suit], 0.0
            for held in range(DEEPEST_ROUND + 1):
                if held <= cards:
                    run_out += comb(cards, held) * share**held * (1 - share) ** (cards - held)
                chances[held] *= 1 - run_out * ruffs
        return chances

    def _appetite(self) -> float:
        """How far the tricks that the rivals still need are above their fair share."""
        view = self.count.view
        left = view.hand_size - sum(view.tricks)
        needs = [
            max(0, bid - view.tricks[rival.seat]) - left / view.players
            for rival in self.count.rivals
            if (bid := view.bids[rival.seat]) is not None
        ]
        return float(sum(needs) / left**0.5)

    def card_chances(self, hand: Sequence[Card]) -> list[tuple[float, float, float]]:
        """For each card: its chance when ducking, its chance when trying, and that its suit is led to it.

        The hand is in the order of the pack.
        """
        suits: dict[Suit, list[Card]] = {suit: [] for suit in self.in_play}
        for card in hand:
            suits[card.suit].append(card)
        others = len(hand) - 1
        short = sum(
            max(0.0, others / 4 - len(cards)) for suit, cards in suits.items() if suit is not self.trump
        )
        chances = []
        for suit, cards in suits.items():
            is_trump, in_play = suit is self.trump, self.in_play[suit]
            trying = TRUMP_WHEN_TRYING if is_trump else SIDE_WHEN_TRYING
            ducking = TRUMP_WHEN_DUCKING if is_trump else SIDE_WHEN_DUCKING
            for higher, card in enumerate(cards):
                above, lower = self.count.above(card), len(cards) - 1 - higher
                facts = (others, lower, higher, short, self.appetite)
                most = (1 - in_play * _falls_on_ours(trying, *facts)) ** above
                least = (1 - in_play * _falls_on_ours(ducking, *facts)) ** above
                led = 1.0
                if not is_trump:
                    untrumped = self.untrumped[suit][
                        min(DEEPEST_ROUND, higher + min(lower, int(above * in_play)))
                    ]
                    escape = ESCAPE[0] + ESCAPE[1] * others + ESCAPE[2] * lower
                    most, least = most * untrumped, least * untrumped / (1 + escape)
                    led = 1 - (1 - self.often_led[suit]) ** (len(hand) - higher)
                chances.append((min(least, most), most, led))
        return chances

    def outcomes(self, cards: Sequence[tuple[float, float, float]], wanted: int, leads: bool) -> list[float]:
        """The chance of each number of tricks from 0 up, for a player who steers for `wanted`."""
        misses_lead = 0.0 if leads else 1.0
        for _, most, led in cards:
            misses_lead *= 1 - most * led * (len(cards) - 1) / len(cards)
        forced = _successes(
            [least * (1 - (1 - led) * (1 if not leads else 1 - 1 / len(cards))) for least, _, led in cards]
        )
        possible = _successes([most * (1 - (1 - led) * misses_lead) for _, most, led in cards])
        outcomes = [*possible[:wanted], 0.0, *forced[wanted + 1 :]]
        outcomes[wanted] = max(0.0, 1 - sum(outcomes))
        return outcomes


def _falls_on_ours(
    weights: Sequence[float], others: int, lower: int, higher: int, short: float, appetite: float
) -> float:
    always, per_trick, per_lower, per_higher, per_short, per_appetite = weights
    help = always + per_trick * others**0.5 + per_lower * lower**0.5 + per_higher * higher + per_short * short
    return min(1.0, exp(-help - per_appetite * appetite))


def _successes(chances: Sequence[float]) -> list[float]:
    """The chance of each number of successes among independent events."""
    counts = [1.0] + [0.0] * len(chances)
    top = 0
    for chance in chances:
        if chance > 0.002:
            top += 1
            for number in range(top, 0, -1):
                counts[number] += (counts[number - 1] - counts[number]) * chance
            counts[0] *= 1 - chance
    return counts
