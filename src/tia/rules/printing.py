"""Games and views as a programmer sees them in `print`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tia.rules.cards import Card

if TYPE_CHECKING:
    from tia.rules.view import View


def picture(view: "View", hands: Mapping[int, Sequence[Card]]) -> str:
    """A line for the round and one for each seat. Seats count from 0, as they do in calls."""
    trump = view.turn_up or (view.trump.symbol if view.trump else "none")
    lines = [f"Round {view.round + 1} of {view.rounds}, trump {trump}, dealer {view.dealer}: {view.phase}"]
    for seat, bid in enumerate(view.bids):
        mark = ">" if seat in view.to_move else "*" if seat in view.winners else " "
        standing = f"bid {'-' if bid is None else bid}, took {view.tricks[seat]}, total {view.totals[seat]}"
        lines.append(f"{mark} seat {seat}: {standing}  {' '.join(map(str, hands.get(seat, ())))}".rstrip())
    if view.trick:
        lines.append("Trick: " + " ".join(str(play.card) for play in view.trick))
    return "\n".join(lines)
