"""The cards of one round, as they were dealt."""

from dataclasses import dataclass

from tia.rules.cards import Card
from tia.rules.house import Rules
from tia.rules.reading import refused, whole_number, within
from tia.rules.text import Plural, Text


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    turn_up: Card | None

    def check(self, rules: Rules, players: int, hand_size: int, round: int) -> None:
        """Refuse a deal that could not have come from the pack."""
        with within("dealer"):
            whole_number(self.dealer, 0, players - 1)
        if len(self.hands) != players:
            raise refused(
                Text("There must be {players} hands, not {found}.", players=players, found=len(self.hands))
            )
        for seat, hand in enumerate(self.hands):
            if len(hand) != hand_size:
                raise refused(wrong_hand_size(hand_size, len(hand))).at(Text("Seat {seat}", seat=seat + 1))
        check_turn_up(rules, players, hand_size, round, self.turn_up)
        check_cards(rules, players, [*(card for hand in self.hands for card in hand), self.turn_up])


def wrong_hand_size(hand_size: int, found: int) -> Text:
    return Plural(
        "The hand must hold {n} card, not {found}.",
        "The hand must hold {n} cards, not {found}.",
        hand_size,
        found=found,
    )


def check_turn_up(rules: Rules, players: int, hand_size: int, round: int, turn_up: Card | None) -> None:
    turns_up = rules.turns_up(players, hand_size, round)
    if turns_up and turn_up is None:
        raise refused(Text("The card turned up for trump is missing."))
    if turn_up is not None and not turns_up:
        raise refused(Text("No card is turned up in this round, but {card} is given.", card=turn_up))


def check_cards(rules: Rules, players: int, cards: list[Card | None]) -> None:
    """Refuse a card that stands twice, or that the pack does not hold."""
    pack = rules.cards(players)
    left = set(pack)
    for card in filter(None, cards):
        if card in left:
            left.remove(card)
        elif card in pack:
            raise refused(Text("{card} is dealt twice.", card=card))
        else:
            raise refused(Text("{card} is not in the short pack.", card=card))
