"""People's usual faults, laid over a network's chances."""

from tia.bots.kernel.features import CARD_OUTPUTS
from tia.bots.kernel.jit import inline
from tia.bots.kernel.layout import Record


@inline
def _misjudge_bid(choice: Record, boldness: float) -> None:
    """Move a share of each bid's chance to the next open bid above, or if it is negative below."""
    step = 1 if boldness > 0 else -1
    place = choice.count - 1 if boldness > 0 else 0
    for _ in range(choice.count - 1):
        moved = abs(boldness) * choice.chances[place - step]
        choice.chances[place] += moved
        choice.chances[place - step] -= moved
        place -= step


@inline
def _is_top(choice: Record, place: int) -> bool:
    return bool((choice.outputs[place, 0] - CARD_OUTPUTS) % 13 == 0)


@inline
def _cash_aces(choice: Record, haste: float) -> None:
    """Move a share of the chances to the cards that are the highest left in their suit."""
    tops = 0
    for place in range(choice.count):
        tops += _is_top(choice, place)
    for place in range(choice.count if tops else 0):
        choice.chances[place] += haste * (_is_top(choice, place) / tops - choice.chances[place])


@inline
def add_habits(round: Record, choice: Record, style: Record) -> None:
    if round.to_bid:
        if style.boldness:
            _misjudge_bid(choice, style.boldness)
    elif style.haste and round.to_play == round.players and round.bids[round.turn] > round.tricks[round.turn]:
        _cash_aces(choice, style.haste)
    for place in range(choice.count):
        choice.chances[place] += style.slack * (1 / choice.count - choice.chances[place])
