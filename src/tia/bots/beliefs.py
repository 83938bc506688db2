"""Deals that fit a view, each drawn about as often as the others' bids and plays make it likely.

A player's moves depend on their own hand alone, so the hidden hands are settled one at a time: deal one
in every particle, weigh it by that player's moves, draw the particles again by weight, and go on to the
next. That needs far fewer particles than finding a deal in which all the hands fit at once.
"""

import numpy as np

from tia.bots.kernel.layout import SUIT, Array
from tia.bots.kernel.sampling import chances_of, hand_out, keep_choices, redeal
from tia.bots.kernel.setting import copies, seed_rounds
from tia.bots.network import Player, blocks
from tia.bots.position import EarlierMove, Position
from tia.rules.inference import cards_held

# People err: any move is taken to have been a random one this often.
SLACK = 0.1
PARTICLES_A_DEAL = 4
FEWEST_PARTICLES = 256


class Beliefs:
    def __init__(self, position: Position, player: Player) -> None:
        self._position, self._player = position, player
        round, view = position.round[0], position.view
        hidden = [
            held - int(known).bit_count()
            for held, known in zip(cards_held(view), round["hands"], strict=False)
        ]
        # The hands with most to explain go last, where they are not thinned out by later draws.
        seats = sorted(
            (seat for seat in range(view.players) if hidden[seat]), key=lambda s: len(self._moves_of(s))
        )
        self._seats = np.array(seats, np.int64)
        self._lacks = np.append(round["voids"][self._seats], 0)
        unseen = int(round["unplayed"] & ~np.bitwise_or.reduce(round["hands"]))
        sizes = [hidden[seat] for seat in seats]
        self._start = _any_fitting_deal(
            unseen, [*sizes, unseen.bit_count() - sum(sizes)], self._lacks.tolist()
        )

    def sample(self, deals: int, random: np.random.Generator) -> tuple[Array, Array]:
        """The present round, that many times over with every hand filled in, and each deal's family.

        The deals of a family descend from one particle, so they have at least one hidden hand in common.
        """
        particles = max(deals * PARTICLES_A_DEAL, FEWEST_PARTICLES)
        holdings, families = np.tile(self._start, (particles, 1)), np.arange(particles)
        dice = copies(self._position.round, np.zeros(1, np.int64))
        seed_rounds(dice, random)
        for holder in range(len(self._seats)):
            redeal(dice, holdings, self._lacks, holder)
            if evidence := self._evidence(holder):
                survivors = self._survivors(holdings, holder, evidence, random)
                holdings, families = holdings[survivors], families[survivors]
        drawn = _even_draw(np.ones(particles), deals, random)
        return self._filled(self._position.round, holdings[drawn]), families[drawn]

    def _moves_of(self, seat: int) -> list[EarlierMove]:
        return [step for step in self._position.earlier_moves if step.seat == seat]

    def _evidence(self, holder: int) -> list[EarlierMove]:
        """The moves that can be judged once this holder's cards are settled."""
        position = self._position
        if not position.round["forehead"][0]:
            return self._moves_of(self._seats[holder])
        # A forehead bid depends on every card but the bidder's.
        is_last = holder == len(self._seats) - 1
        return [step for step in position.earlier_moves if is_last and step.seat != position.seat]

    def _survivors(
        self, holdings: Array, holder: int, evidence: list[EarlierMove], random: np.random.Generator
    ) -> Array:
        """As many rows as there are, drawn by how well each explains the evidence."""
        alive, weights = np.arange(len(holdings)), np.ones(len(holdings))
        # Rows in which the holder has the same hand are weighed once.
        hands = alive if self._position.round["forehead"][0] else holdings[:, holder]
        _, examples, kinds = np.unique(hands, return_index=True, return_inverse=True)
        for step in evidence:
            # Most light particles are dropped and the rest carry their weight: less work, and no bias.
            floor = weights.mean() / 2
            kept = random.random(len(alive)) * floor < weights
            alive, weights = alive[kept], np.maximum(weights[kept], floor)
            wanted, chances = np.bincount(kinds[alive]).nonzero()[0], np.empty(len(examples))
            chances[wanted] = self._chances(step, holdings[examples[wanted]])
            weights *= chances[kinds[alive]]
        survivors: Array = alive[_even_draw(weights, len(holdings), random)]
        return survivors

    def _chances(self, step: EarlierMove, holdings: Array) -> Array:
        rounds, found = self._filled(step.before, holdings), np.ones(len(holdings))
        every = np.arange(len(rounds))
        for rows in blocks(every[: keep_choices(rounds, every)]):
            chances_of(rounds, rows, self._player.consider(rounds, rows).choices, step.move, SLACK, found)
        return found

    def _filled(self, round: Array, holdings: Array) -> Array:
        rounds = copies(round, np.zeros(len(holdings), np.int64))
        hand_out(rounds, self._seats, holdings)
        return rounds


def _even_draw(weights: Array, number: int, random: np.random.Generator) -> Array:
    """Systematic resampling: rows in proportion to their weights, with as few repeats as can be."""
    edges = np.cumsum(weights)
    marks = (np.arange(number) + random.random()) * (edges[-1] / number)
    rows: Array = np.minimum(np.searchsorted(edges, marks), len(weights) - 1)
    return rows


def _any_fitting_deal(unseen: int, sizes: list[int], lacks: list[int]) -> Array:
    """One way to share out the unseen cards, found as a bipartite matching."""
    held = [0] * len(sizes)

    def place(card: int, tried: set[int]) -> bool:
        holders = [holder for holder in range(len(held)) if holder not in tried and not card & lacks[holder]]
        tried.update(holders)
        for holder in holders:
            if held[holder].bit_count() < sizes[holder]:
                held[holder] |= card
                return True
        for holder in holders:
            for start in range(0, 64, 16):
                cards = held[holder] & SUIT << start
                if cards and place(cards & -cards, tried):
                    held[holder] ^= cards & -cards | card
                    return True
        return False

    if not all(place(1 << card, set()) for card in range(64) if unseen >> card & 1):
        raise ValueError("no deal fits this view")
    return np.array(held, np.int64)
