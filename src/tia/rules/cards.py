"""Suits, cards and moves, and the ways people spell them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from tia.rules.errors import TiaError
from tia.rules.text import Text, quoted

RANKS = "23456789TJQKA"
ACE = 14


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"["SHDC".index(self)]


class Card(str):
    """A card. It equals its code (`"HT"`), which is what JSON holds, and prints for people (`♥10`).

    `Card("10h")` reads any usual spelling. Cards compare by rank, and then by suit.
    """

    suit: Suit
    rank: int
    """From 2 to 14, the ace."""
    code: str

    def __new__(cls, spelling: object) -> "Card":
        card = None
        if isinstance(spelling, str):
            card = _SPELLINGS.get(spelling) or _SPELLINGS.get(plain_spelling(spelling))
        if card is None:
            message = Text("{value} is not a card. Write one like SA, H10 or 7♣.", value=quoted(spelling))
            raise TiaError("bad-request", message)
        return card

    def __str__(self) -> str:
        return self.suit.symbol + self.code[1].replace("T", "10")

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card({self.code!r})"

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (self.code,)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card cannot be changed")

    def __lt__(self, other: str) -> bool:
        that = Card(other)
        return (self.rank, self.suit) < (that.rank, that.suit)

    def __gt__(self, other: str) -> bool:
        return Card(other) < self

    def __le__(self, other: str) -> bool:
        return not self > other

    def __ge__(self, other: str) -> bool:
        return not self < other


Move: TypeAlias = int | Card
"""A bid or a card."""


class Play(NamedTuple):
    seat: int
    card: Card


def _make_card(suit: Suit, rank: int) -> Card:
    code = suit + RANKS[rank - 2]
    card = str.__new__(Card, code)
    vars(card).update(suit=suit, rank=rank, code=code)
    return card


PACK = tuple(_make_card(suit, rank) for suit in Suit for rank in range(ACE, 1, -1))
"""All 52 cards, suit by suit and high to low."""

_PLACES = {card: place for place, card in enumerate(PACK)}
_SPELLINGS = {spelling: card for card in PACK for spelling in (card.code, card.code[::-1])}
# Phones follow a suit symbol with a variation selector.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def plain_spelling(spelling: str) -> str:
    """Capitals for suits and ranks, in place of symbols, lower case, spaces and `10`."""
    return "".join(spelling.translate(_SYMBOLS).upper().split()).replace("10", "T")


def sorted_hand(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards in the order of the pack, so that a hand does not tell how it was dealt."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def read_move(value: object) -> Move:
    """A whole number is a bid, and text is a card."""
    if type(value) is Card or type(value) is int:
        return value
    if isinstance(value, str):
        return Card(value)
    # NumPy's integers are not `int`s, but index like them.
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        return int(value.__index__())
    message = Text("{value} is not a move. A move is a whole number or a card.", value=quoted(value))
    raise TiaError("bad-request", message)


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes over a trick that `best` is winning."""
    return card.rank > best.rank if card.suit is best.suit else card.suit is trump


def winning_play(trick: Iterable[Play], trump: Suit | None) -> Play:
    """The highest trump, or with none the highest card of the suit led."""
    best, *others = trick
    for play in others:
        if beats(play.card, best.card, trump):
            best = play
    return best
