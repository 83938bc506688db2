"""The deal at a table with real cards, which seats more and fewer than one on screen."""

from collections.abc import Sequence

from tia.rules.cards import PACK
from tia.rules.errors import TiaError
from tia.rules.house import MOST_PLAYERS, SHORT_PACK_EACH, Rules, check_sizes
from tia.rules.reading import refused, whole_number, within
from tia.rules.scoring import occasions
from tia.rules.shapes import Shape
from tia.rules.text import Text

FEWEST_ON_PAPER = 2
MOST_ON_PAPER = 12
_LARGEST_IN_A_SHAPE = 26
"""Beyond this, some shapes would have more rounds than a game may."""


def check_paper_players(players: int) -> None:
    if not FEWEST_ON_PAPER <= players <= MOST_ON_PAPER:
        raise refused(Text("A game on paper has from 2 to 12 players, not {found}.", found=players))


def paper_schedule(rules: Rules, players: int, packs: int | None = None) -> tuple[int, ...]:
    """The cards each, round by round. Raises `bad-rules` if that many cannot play these rules.

    Unless `packs` says otherwise, a shape is lowered to fit one pack for up to seven players, as on screen,
    and two for more. A list of sizes takes two packs if it needs them.
    """
    with within(Text("Players"), "bad-rules"):
        whole_number(players, FEWEST_ON_PAPER, MOST_ON_PAPER)
    if isinstance(rules.hand_sizes, Shape):
        packs = packs or (1 if players <= MOST_PLAYERS and rules.pack == "full" else 2)
        most = min(_most_cards(rules, players, packs), _LARGEST_IN_A_SHAPE)
        sizes = rules.hand_sizes.hand_sizes(players, most)
    else:
        sizes = rules.hand_sizes
        check_sizes(sizes, players, _most_cards(rules, players, packs or 2))
    rules.scoring.check(occasions(sizes, players))
    return sizes


def packs_needed(rules: Rules, players: int, sizes: Sequence[int]) -> int:
    each = SHORT_PACK_EACH if rules.pack == "short" else max(sizes, default=0)
    return 1 if players * each <= len(PACK) else 2


def paper_trump(rules: Rules, round: int, players: int, size: int, packs: int) -> str | None:
    """A suit's letter or `none` where the rules say, and None where a card is turned up."""
    cards = players * SHORT_PACK_EACH if rules.pack == "short" else packs * len(PACK)
    if rules.trump_source(round) == "turn-up" and players * size != cards:
        return None
    suit = rules.trump_in(round, None)
    return suit.value if suit else "none"


def _most_cards(rules: Rules, players: int, packs: int) -> int:
    if rules.pack == "full":
        return packs * len(PACK) // players
    if players * SHORT_PACK_EACH > packs * len(PACK):
        raise TiaError("bad-rules", Text("The short pack is for three to six players."))
    return SHORT_PACK_EACH
