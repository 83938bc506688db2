"""“Play my cards”: a finished game dealt again, with a friend in the sender's seat."""

import hashlib
from dataclasses import replace
from typing import NamedTuple

from tia.bots import Level
from tia.records import Record
from tia.rules import Deal, Rules, Text, TiaError

STAND_IN = Level.STRONG
"""Who takes the seats where other people sat."""


def cards_of(deal: Deal) -> str:
    """The same for any two games that began with this deal."""
    hands = [sorted(card.code for card in hand) for hand in deal.hands]
    return hashlib.sha256(ascii([hands, deal.turn_up and deal.turn_up.code]).encode()).hexdigest()[:32]


class Challenge(NamedTuple):
    rules: Rules
    deals: tuple[Deal, ...]
    seats: tuple[str, ...]
    """`me`, and the level of each opponent."""

    @classmethod
    def of(cls, record: Record, seat: int) -> "Challenge":
        """The finished rounds, and no more: a game that was ended early is that much shorter."""
        game = record.game
        rounds = len(game.sheet)
        if not (game.is_over and rounds):
            raise TiaError("wrong-phase", Text("Only a finished game can be sent to a friend."))
        levels = [each.level for each in record.seats] if record.seats else [None] * game.players
        scoring = game.rules.scoring.with_numbers(rounds=len(game.hand_sizes))
        return cls(
            replace(game.rules, hand_sizes=game.hand_sizes[:rounds], scoring=scoring),
            tuple(round.deal for round in game.rounds[:rounds]),
            tuple("me" if index == seat else level or STAND_IN.value for index, level in enumerate(levels)),
        )
