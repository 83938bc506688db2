"""A round of one card is small enough to solve, and `expert` bids it as best play does."""

import numpy as np
import pytest

from tia.bots import choose_move
from tia.rules import View

PLAYERS, DEALS = 4, 200_000
RANKS = "23456789TJQKA"
# Spades are trump, and the eight is turned up. The three other suits are alike to a bidder.
PACK = [suit + rank for suit in "SHDC" for rank in RANKS if suit + rank != "S8"]


def solve():
    """Each bidder's gain in margin from bidding 1, and how often it is so placed, by bids heard and card."""
    cards = np.random.default_rng(0).random((DEALS, len(PACK))).argsort(1)[:, :PLAYERS]
    suits, ranks = (
        np.array([names.index(card[at]) for card in PACK])[cards] for at, names in enumerate(("SHDC", RANKS))
    )
    power = ranks + 26 * (suits == 0) + 13 * (suits == suits[:, :1])
    tricks, holds = power == power.max(1, keepdims=True), ranks + 13 * (suits == 0)
    plans = [np.tile(np.arange(26) >= 13, (2**seat, 1)) for seat in range(PLAYERS)]

    def outcome(seat, forced):
        heard, bids = np.zeros(DEALS, int), np.zeros((DEALS, PLAYERS), int)
        for each in range(PLAYERS):
            if each == seat:
                place = heard * 26 + holds[:, each]
            bids[:, each] = forced if each == seat else plans[each][heard, holds[:, each]]
            if each == PLAYERS - 1:
                bids[:, each] ^= bids.sum(1) == 1
            heard = heard * 2 + bids[:, each]
        points = tricks + 10 * (bids == tricks)
        return place, (points[:, seat] * PLAYERS - points.sum(1)) / (PLAYERS - 1)

    found = {}
    for _ in range(3):
        for seat in reversed(range(PLAYERS)):
            (place, low), (_, high) = outcome(seat, 0), outcome(seat, 1)
            met = np.bincount(place, minlength=2**seat * 26).reshape(-1, 26)
            gains = np.bincount(place, high - low, met.size).reshape(-1, 26) / np.maximum(met, 1)
            plans[seat], found[seat] = np.where(met > 0, gains > 0, plans[seat]), (gains, met)
    return found


def view_of(seat, heard, held):
    bids = [heard >> (seat - 1 - each) & 1 for each in range(seat)]
    return View.from_json(
        {
            "rules": {"preset": "tia"},
            "players": PLAYERS,
            "seat": seat,
            "round": 9,
            "dealer": PLAYERS - 1,
            "turn_up": "S8",
            "hand": ["HS"[held // 13] + RANKS[held % 13]],
            "bids": bids + [None] * (PLAYERS - seat),
            "plays": [],
            "totals": [0] * PLAYERS,
        }
    )


@pytest.mark.slow
def test_with_no_past_expert_bids_one_card_as_best_play_does():
    lost, clear = 0, 0
    for seat, (gains, met) in solve().items():
        for heard, held in np.argwhere(met >= 200).tolist():
            view, gain = view_of(seat, heard, held), gains[heard, held]
            if choose_move(view, "expert") != (gain > 0) and len(view.legal) > 1:
                assert abs(gain) < 1.5, f"a bid of 1 gains {gain:.1f}\n{view}"
                lost += abs(gain) * met[heard, held] / DEALS / PLAYERS
            clear += abs(gain) >= 1.5
    assert clear > 100
    assert lost < 0.02, "points a bid"
