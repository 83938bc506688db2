"""What people call the columns and rows of a score sheet, in every language."""

import re
import unicodedata
from enum import Enum
from functools import cache

from tia.locale import LANGUAGES
from tia.rules.text import Text


def folded(text: str) -> str:
    """Letters and digits only, in lower case and without accents, with single spaces between words."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold().replace("ð", "d"))
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c))))


class ColumnKind(Enum):
    """The columns that each player has."""

    BID = Text("bid, bids, call, calls, called, bet, tricks bid")
    TRICKS = Text("tricks, trick, won, took, taken, made, got, actual, tricks won, tricks taken, tricks made")
    SCORE = Text("score, scores, points, pts, total, running total, total score")


ROUND = Text("round, rounds, round no, round number, rnd, rd, no, nr, deal, hand")
CARDS = Text(
    "cards, card, cards each, cards dealt, hand size, number of cards, no of cards, number of tricks, no "
    "of tricks"
)
SUMS = Text(
    "total, totals, subtotal, sub total, grand total, total score, total points, final score, sum, sum "
    "of, all, average, mean, winner, place, rank, result, results"
)


@cache
def spellings(words: Text) -> frozenset[str]:
    """One of these lists in all languages, folded. A translation lists its own words, as many as it likes."""
    return frozenset(folded(word) for each in LANGUAGES.values() for word in each.say(words).split(","))


def kind_of(text: str) -> ColumnKind | None:
    word = folded(text)
    return next((kind for kind in ColumnKind if word in spellings(kind.value)), None)
