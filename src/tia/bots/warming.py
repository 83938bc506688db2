"""Compiling ahead of need. Importing this module loads no numeric library."""

from tia.bots.levels import Level, choose_move
from tia.rules import Game, Rules


def warm_up() -> None:
    """Load all that `strong`, `expert` and the search need: seconds at first, and then from a cache."""
    from tia.bots.search import Search

    game = Game.new(Rules(hand_sizes=[3]), 3, seed=0)
    game = game.play(choose_move(game.view(game.to_move[0]), Level.STRONG))
    Search(game.view(game.to_move[0])).run(deals=1)
