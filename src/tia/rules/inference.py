"""What follows from a view about the cards that it does not show."""

from tia.rules.cards import Card, Suit
from tia.rules.view import View


def unseen_cards(view: View) -> tuple[Card, ...]:
    """The cards that may be in a hidden hand or undealt, in the order of the pack."""
    seen = {*view.hand, *view.plays, *(view.shown or ()), view.turn_up}
    return tuple(card for card in view.rules.cards(view.players) if card not in seen)


def voids(view: View) -> tuple[frozenset[Suit], ...]:
    """For each seat, the suits that its plays have shown it to be out of."""
    lacks: list[set[Suit]] = [set() for _ in range(view.players)]
    trump, broken = view.trump, False
    for turn, (seat, card) in enumerate(view.history):
        led = view.history[turn - turn % view.players].card.suit
        if card.suit is not led:
            lacks[seat].add(led)
            if view.rules.must_trump and trump and card.suit is not trump:
                lacks[seat].add(trump)
        elif view.rules.break_trump and card.suit is trump and not broken:
            lacks[seat].update(suit for suit in Suit if suit is not trump)
        broken = broken or card.suit is trump
    return tuple(map(frozenset, lacks))


def cards_held(view: View) -> tuple[int, ...]:
    """How many cards each seat still holds."""
    played = {play.seat for play in view.trick}
    return tuple(view.hand_size - sum(view.tricks) - (seat in played) for seat in range(view.players))
