"""Chances against the bots at the table, from the search's chances against strong play."""

import math
from collections.abc import Sequence
from statistics import fmean

from tia.bots import Level

Curves = dict[str | None, tuple[float, float]]
Opponents = Sequence[str | None]
"""The level of each other seat, or `None` for a person."""

# The simple levels seldom spoil a bid on purpose. Each has a slope and a shift for the log odds,
# as `benchmarks/coach_quality.py fit` prints them.
BID_CURVES: Curves = {Level.EASY: (0.81, 0.27), Level.MEDIUM: (0.93, 0.26)}
# The same for a card's chance of a trick, as `benchmarks/coach_teaching.py fit` prints them.
CARD_CURVES: Curves = {Level.EASY: (1.21, -0.06), Level.MEDIUM: (1.06, -0.01)}
_AS_SEARCHED = (1.0, 0.0)


def chance_against(opponents: Opponents, searched: float, by_level: Curves = BID_CURVES) -> float:
    """To a whole per cent. What is certain or impossible stays so, and chances keep their order."""
    if not opponents or searched in (0, 1):
        return round(searched, 2)
    curves = [by_level.get(level, _AS_SEARCHED) for level in opponents]
    log_odds = math.log(searched / (1 - searched))
    return round(1 / (1 + math.exp(-fmean(slope * log_odds + shift for slope, shift in curves))), 2)
