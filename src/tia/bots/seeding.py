"""Chance that repeats: a seed for one decision, the same in every process."""

import hashlib

from tia.rules import View


def decision_seed(view: View, seed: int) -> int:
    """A 63-bit seed from the caller's seed and the position, without the fields that a view may leave out."""
    cards = "".join(card.code if card else "-" for card in (view.turn_up, *view.hand, *(view.shown or ())))
    plays = "".join(play.card.code for play in view.history)
    position = f"{seed}:{view.round}:{view.seat}:{view.dealer}:{view.bids}:{cards}:{plays}"
    return int.from_bytes(hashlib.blake2b(position.encode(), digest_size=8).digest()) >> 1
