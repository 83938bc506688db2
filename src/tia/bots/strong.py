"""`strong`: the network's first choice, with no search."""

from tia.bots.network import Player, shipped_network
from tia.bots.position import Position
from tia.rules import Move, View


def choose(view: View, seed: int) -> Move:
    return next(iter(Position(view).instinct(Player(shipped_network()))))
