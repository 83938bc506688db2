"""Who is at the table. A finished round shows every hand, so its moves can be scored under each style."""

from functools import lru_cache

import numpy as np

from tia.bots.kernel.layout import Array
from tia.bots.kernel.setting import copies, fresh_round, give_cards, number_of, replayed
from tia.bots.styles import OWN, PRIOR, STYLES, Company
from tia.rules import Rules, Stakes, View, bidding_order
from tia.rules.past import PastRound
from tia.rules.scoring import Occasion

# No style is anybody's exactly, and its faults repeat: so the evidence counts for less than its face value.
EVIDENCE_WORTH = 0.6


def picture(view: View) -> Array:
    """The chance of each style, by [seat, style]. The view's own seat plays as `strong` does."""
    if view.hand_size == 1 and not view.past:
        # One card has a best play, which is the thing to expect of strangers.
        return np.tile(np.arange(len(STYLES)) == OWN, (view.players, 1)).astype(float)
    evidence = np.zeros((view.players, len(STYLES)))
    for number, round in enumerate(view.past):
        evidence += _evidence(view.rules, number, view.rounds, round)
    evidence[:, PRIOR == 0] = -np.inf
    chances = PRIOR * np.exp(EVIDENCE_WORTH * (evidence - evidence.max(1, keepdims=True)))
    chances[view.seat] = np.arange(len(STYLES)) == OWN
    shares: Array = chances / chances.sum(1, keepdims=True)
    return shares


@lru_cache(maxsize=4096)
def _evidence(rules: Rules, number: int, rounds: int, round: PastRound) -> Array:
    """The log chance of all that each seat did in the round, by [seat, style]."""
    players = len(round.bids)
    size = len(round.history) // players
    stakes = Stakes.of(rules, Occasion(size, players, number + 1, rounds))
    start = fresh_round(
        rules, players, size, round.dealer, rules.trump_in(number, round.turn_up), number, stakes
    )
    give_cards(start, round.history, round.turn_up)
    bids = [round.bids[seat] for seat in bidding_order(round.dealer, players)]
    moves = np.array([*bids, *(number_of(play.card) for play in round.history)])
    before = replayed(start, moves)
    trials = copies(before, np.repeat(np.arange(len(moves)), len(STYLES)))
    trials["styles"] = np.tile(np.arange(len(STYLES)), len(moves))[:, None]
    chances = Company().chances(trials, np.repeat(moves, len(STYLES))).reshape(len(moves), -1)
    evidence = np.zeros((players, len(STYLES)), np.float32)
    np.add.at(evidence, before["turn"], np.log(np.maximum(chances, 1e-9)))
    return evidence
