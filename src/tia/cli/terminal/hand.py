"""One's own cards, drawn large."""

from collections.abc import Collection, Sequence

from rich.text import Text as Styled

from tia.cli.terminal.screen import Screen, ink
from tia.rules import Card, Move, Suit, Text

_WIDTH = 5
_COLOURS_ALTERNATING = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def arranged(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (_COLOURS_ALTERNATING.index(card.suit), -card.rank))


def show_hand(screen: Screen, hand: Sequence[Card], barred: Collection[Move]) -> None:
    """Without colour the hand is one line of text, which also suits a screen reader."""
    cards = arranged(hand)
    if not screen.has_colour or screen.console.options.ascii_only:
        screen.line(Text("Your hand: {cards}", cards=" ".join(map(str, cards))))
        return
    in_a_row = max(1, (screen.console.width - 2) // (_WIDTH + 1))
    for start in range(0, len(cards), in_a_row):
        faces = [_face(card, card in barred) for card in cards[start : start + in_a_row]]
        for strips in zip(*faces, strict=True):
            screen.console.print(Styled("  ") + Styled(" ").join(strips))
        screen.line()


def _face(card: Card, dimmed: bool) -> list[Styled]:
    suit, rank = card.suit.symbol, str(card)[1:]
    style = f"bold {ink(suit)} on color({245 if dimmed else 231})"
    return [Styled(strip, style) for strip in (rank.ljust(_WIDTH), suit.center(_WIDTH), rank.rjust(_WIDTH))]
