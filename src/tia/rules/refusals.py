"""Why a move is refused, in words."""

from tia.rules.cards import Move
from tia.rules.errors import TiaError
from tia.rules.text import Text, quoted

_REASONS = {
    "not-your-turn": Text("It is another player's turn."),
    "bid-out-of-range": Text("A bid runs from 0 to the number of cards in a hand."),
    "bid-barred": Text("The last bidder may not make the bids add up to the number of tricks."),
    "not-in-hand": Text("That card is not in the hand."),
    "must-follow-suit": Text("A player who holds the suit led must play it."),
    "must-trump": Text("A player who cannot follow suit must play a trump."),
    "trump-not-broken": Text("Trump may not be led until one has been played."),
    "wrong-phase": Text("Bids are made first, then cards are played, and neither outside a round."),
}


def explain(code: str) -> Text:
    """The rule behind the code of a refused move."""
    return _REASONS[code]


def illegal_move(move: Move, code: str) -> TiaError:
    if isinstance(move, int):
        return TiaError(code, Text("{bid} cannot be bid. {reason}", bid=quoted(move), reason=explain(code)))
    return TiaError(code, Text("{card} cannot be played. {reason}", card=move, reason=explain(code)))
