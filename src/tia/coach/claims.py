"""What a sentence of the coach says, as data that can be checked against the position."""

from typing import Literal, NamedTuple

from tia.rules import Move

Happening = Literal["this", "card", "any", "made", "over", "under", "trumps", "stuck", "rival", "win"]
"""In the rest of the round, the seat:

- `this`: takes the present trick
- `card`: takes a trick with the card that is the subject
- `any`: takes a trick at all
- `made`, `over`, `under`: makes its bid, takes too many or too few
- `trumps`: takes a later trick by trumping in
- `stuck`: takes a later trick that it had to lead, and ends with too many
- `rival`: sees the seat that is the subject make its bid
- `win`: wins the game
"""

USUALLY, SELDOM = 0.7, 0.3


class Event(NamedTuple):
    happening: Happening
    after: Move
    subject: Move | None = None


class Claim(NamedTuple):
    """`sure` and `never` hold whoever has the unseen cards. These rest on playouts: `usually`, `seldom`,
    `may` (one of the events happens now and then), `about` (an event and its per cent), `more` (the first
    event is likelier than the second), `richer` (the first move brings more points) and `even` (two moves
    bring about as many). The rest are plain facts.
    """

    kind: str
    terms: tuple[Event | Move | None, ...] = ()
