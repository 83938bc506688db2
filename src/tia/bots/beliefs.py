"""Deals and styles that fit a view, each drawn about as often as the others' bids and plays make it likely.

A player's moves depend on their own hand alone, so the hidden hands are settled one at a time: deal one
in every particle, weigh it by that player's moves, draw the particles again by weight, and go on to the
next. That needs far fewer particles than finding a deal in which all the hands fit at once.
"""

import numpy as np

from tia.bots.kernel.layout import SEATS, SUIT, Array
from tia.bots.kernel.sampling import hand_out, redeal
from tia.bots.kernel.setting import copies, seed_rounds
from tia.bots.position import EarlierMove, Position
from tia.bots.styles import STYLES, VOICES, Company, Source
from tia.rules.inference import cards_held

# People err: any move is taken to have been a random one at least this often.
SLACK = 0.03
SHARPEST = 1.5
PARTICLES_A_DEAL = 8
FEWEST_PARTICLES = 256

# Weighing hands is the larger part of the work and needs less exactness, so the small network does it all.
SKETCHES = STYLES.copy()
SKETCHES["voice"][STYLES["network"] != Source.COPIES] = VOICES.index(("network",))
SKETCHES["network"] = Source.COPIES
SKETCHES["sharpness"] = np.minimum(STYLES["sharpness"], SHARPEST)
SKETCHES["slack"] = np.maximum(STYLES["slack"], SLACK)


class Beliefs:
    def __init__(self, position: Position, company: Company, picture: Array) -> None:
        self._position, self._company, self._picture = position, company, picture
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
        """The present round, that many times with every hand and style filled in, and each deal's family.

        The deals of a family descend from one particle, so they have at least one hidden hand in common.
        """
        particles = max(deals * PARTICLES_A_DEAL, FEWEST_PARTICLES)
        holdings, families = np.tile(self._start, (particles, 1)), np.arange(particles)
        dice = copies(self._position.round, np.zeros(1, np.int64))
        seed_rounds(dice, random)
        styles = np.zeros((particles, SEATS), np.uint8)
        for seat, chances in enumerate(self._picture):
            styles[:, seat] = random.permutation(_even_draw(chances, particles, random))
        for holder in range(len(self._seats)):
            redeal(dice, holdings, self._lacks, holder)
            if evidence := self._evidence(holder):
                survivors = self._survivors(holdings, styles, evidence, random)
                holdings, styles, families = holdings[survivors], styles[survivors], families[survivors]
        drawn = _even_draw(np.ones(particles), deals, random)
        rounds = self._filled(self._position.round, holdings[drawn], styles[drawn])
        seed_rounds(rounds, random)
        return rounds, families[drawn]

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
        self, holdings: Array, styles: Array, evidence: list[EarlierMove], random: np.random.Generator
    ) -> Array:
        """As many rows as there are, drawn by how well each explains the evidence."""
        alive, weights = np.arange(len(holdings)), np.ones(len(holdings))
        for step in evidence:
            # Most light particles are dropped and the rest carry their weight: less work, and no bias.
            floor = weights.mean() / 2
            kept = random.random(len(alive)) * floor < weights
            alive, weights = alive[kept], np.maximum(weights[kept], floor)
            rounds = self._filled(step.before, holdings[alive], styles[alive])
            weights *= self._company.chances(rounds, np.full(len(rounds), step.move), SKETCHES)
        survivors: Array = alive[_even_draw(weights, len(holdings), random)]
        return survivors

    def _filled(self, round: Array, holdings: Array, styles: Array) -> Array:
        rounds = copies(round, np.zeros(len(holdings), np.int64))
        hand_out(rounds, self._seats, holdings, styles)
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
