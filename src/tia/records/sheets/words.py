"""What people call the columns and rows of a score sheet, in English and Icelandic."""

import re
import unicodedata
from enum import Enum


def folded(text: str) -> str:
    """Letters and digits only, in lower case and without accents, with single spaces between words."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold().replace("ð", "d"))
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c))))


def _words(text: str) -> frozenset[str]:
    return frozenset(map(folded, text.split(",")))


class ColumnKind(Enum):
    """The columns that each player has."""

    BID = _words("bid, bids, call, calls, called, bet, tricks bid, sögn, sagnir, sagt, sagði, boð")
    TRICKS = _words(
        "tricks, trick, won, took, taken, made, got, actual, tricks won, tricks taken, tricks made, "
        "slagir, slagur, slagi, fékk, tók, fengið"
    )
    SCORE = _words("score, scores, points, pts, total, running total, total score, stig, samtals, staða")


ROUND = _words(
    "round, rounds, round no, round number, rnd, rd, no, nr, deal, hand, umferð, umferð nr, umf, gjöf"
)
CARDS = _words(
    "cards, card, cards each, cards dealt, hand size, number of cards, no of cards, number of tricks, "
    "no of tricks, spil, spil á mann, spil á hendi, fjöldi spila, spilafjöldi, fjöldi slaga"
)
SUMS = _words(
    "total, totals, subtotal, sub total, grand total, total score, total points, final score, sum, sum of, "
    "all, average, mean, winner, place, rank, result, results, samtals, alls, summa, samtala, stig samtals, "
    "stig alls, heild, meðaltal, sigurvegari, sæti, staða, lokastaða, úrslit"
)


def kind_of(text: str) -> ColumnKind | None:
    word = folded(text)
    return next((kind for kind in ColumnKind if word in kind.value), None)
