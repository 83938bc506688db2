"""Bidding with one's own card unseen, and everybody else's in sight."""

from tia.bots.simple.aim import leader_after
from tia.rules import Play, View, bidding_order
from tia.rules.cards import winning_play
from tia.rules.inference import unseen_cards


def chance_of_the_trick(view: View, bid: int) -> float:
    """The share of the unseen cards that would take the trick after this bid."""
    order = bidding_order(leader_after(view, bid) - 1, view.players)
    shown, unseen = view.shown or (), unseen_cards(view)
    winners = (
        winning_play([Play(seat, shown[seat] or card) for seat in order], view.trump).seat for card in unseen
    )
    return sum(winner == view.seat for winner in winners) / len(unseen)
