"""Counting and picking bits, and random numbers."""

from tia.bots.kernel.jit import inline, instructions
from tia.bots.kernel.layout import Record

count, lowest, highest = instructions.count, instructions.lowest, instructions.highest


@inline
def _nth_by_deposit(mask: int, place: int) -> int:
    return lowest(instructions.deposit(1 << place, mask))


@inline
def _nth_by_clearing(mask: int, place: int) -> int:
    for _ in range(place):
        mask &= mask - 1
    return lowest(mask)


# The number of the set bit that has `place` set bits below it.
nth = _nth_by_deposit if instructions.HAS_DEPOSIT else _nth_by_clearing


@inline
def below(round: Record, limit: int) -> int:
    """A random whole number from 0 up to `limit`, from the round's own generator (wyrand)."""
    state = instructions.wrapping_sum(round.random, 0x2D358DCCAA6C78A5)
    round.random = state
    return instructions.high_product(instructions.folded_product(state, state ^ 0x4B33A62ED433D4A3), limit)


@inline
def luck_of_turn(round: Record) -> float:
    """A number from 0 up to 1 for the move now due. It is the same in every line of play of a round."""
    turn = (round.left * 8 + round.turn) * 2 + (round.to_bid > 0)
    state = instructions.folded_product(round.random ^ turn, 0x2D358DCCAA6C78A5)
    mixed = instructions.folded_product(state, state ^ 0x4B33A62ED433D4A3)
    return instructions.high_product(mixed, 1 << 24) / (1 << 24)


@inline
def any_of(round: Record, mask: int) -> int:
    """One of the set bits, at random."""
    return nth(mask, below(round, count(mask)))
