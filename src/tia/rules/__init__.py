"""The rules of the game, as immutable values. This package needs the standard library only."""

from tia.rules.board import Board, Phase, Trick, barred_bid, bidding_order
from tia.rules.cards import PACK, Card, Move, Play, Suit, read_move
from tia.rules.deal import Deal
from tia.rules.errors import TiaError
from tia.rules.game import Game
from tia.rules.house import Rules
from tia.rules.names import clean_name
from tia.rules.options import PRESETS
from tia.rules.round import Round, RoundScore
from tia.rules.scoring import SCORINGS, Occasion, Scoring
from tia.rules.shuffle import Shuffle
from tia.rules.stakes import Stakes
from tia.rules.text import Plural, Text
from tia.rules.view import View

__all__ = [
    "PACK",
    "PRESETS",
    "SCORINGS",
    "Board",
    "Card",
    "Deal",
    "Game",
    "Move",
    "Occasion",
    "Phase",
    "Play",
    "Plural",
    "Round",
    "RoundScore",
    "Rules",
    "Scoring",
    "Shuffle",
    "Stakes",
    "Suit",
    "Text",
    "TiaError",
    "Trick",
    "View",
    "barred_bid",
    "bidding_order",
    "clean_name",
    "read_move",
]
