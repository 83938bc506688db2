"""One seat against a table of another bot, on duplicate deals."""

from tia.lab.arena.match import Match
from tia.lab.arena.players import Player
from tia.lab.arena.running import run_match
from tia.lab.arena.standing import Standing

__all__ = ["Match", "Player", "Standing", "run_match"]
