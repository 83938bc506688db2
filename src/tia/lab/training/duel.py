"""One network against a table of another, inside the kernel: a quick yardstick for training."""

import numpy as np

from tia.bots.network import Network, Player, undecided
from tia.lab.training.curriculum import whole_game
from tia.rules import Rules

STANDARD = Rules()


def duel(
    candidate: Network, opponent: Network, sets: int, seed: int = 0, rules: Rules = STANDARD, players: int = 4
) -> tuple[float, float]:
    """The margin in a game and its standard error, over sets of deals played from every seat."""
    game = whole_game(rules, players)
    kinds = np.tile(np.arange(len(game.rounds)), sets)
    one, others = Player(candidate), Player(opponent)
    margins = np.zeros(len(kinds))
    for seat in range(players):
        rounds = game.deal(kinds, np.random.default_rng(seed))
        rows = np.arange(len(rounds))
        while len(rows := undecided(rounds, rows)):
            mine = rounds["turn"][rows] == seat
            one.move(rounds, rows[mine])
            others.move(rounds, rows[~mine])
        margins += game.margins(kinds, rounds)[:, seat] / players
    by_set = margins.reshape(sets, -1).sum(1)
    return float(by_set.mean()), float(by_set.std(ddof=1) / sets**0.5)
