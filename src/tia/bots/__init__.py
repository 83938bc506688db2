"""The bots. Each is a function of a seat view and a seed, so none can peek.

Importing this package loads no numeric library: `strong` and `expert` load theirs on first use.
"""

from tia.bots.levels import Level, choose_move

__all__ = ["Level", "choose_move"]
