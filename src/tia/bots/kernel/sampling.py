"""Dealing the unseen cards again.

A row of `holdings` has a set of cards for each hidden hand and, last, one for the undealt cards.
`lacks` has the suits that each of those holders cannot have.
"""

from tia.bots.kernel.bits import any_of, below, count
from tia.bots.kernel.dealing import draw
from tia.bots.kernel.jit import entry, inline
from tia.bots.kernel.layout import SEATS, Array, Record


@inline
def _pool_and_redeal(dice: Record, held: Array, lacks: Array, first: int, end: int, step: int) -> None:
    """Shuffle among these holders the cards that all of them could have."""
    free = -1
    for holder in range(first, end, step):
        free &= ~lacks[holder]
    pool = 0
    for holder in range(first, end, step):
        pool |= held[holder] & free
    for holder in range(first, end, step):
        cards = pool if holder + step >= end else draw(dice, pool, count(held[holder] & free))
        held[holder] = held[holder] & ~free | cards
        pool ^= cards


@inline
def _pass_round(dice: Record, held: Array, lacks: Array, first: int) -> None:
    """Three holders pass a card each, which reaches deals that no exchange between two can."""
    holders = len(held) - first
    one, two, three = first + below(dice, holders), first + below(dice, holders), first + below(dice, holders)
    if one != two and two != three and three != one and held[one] and held[two] and held[three]:
        a, b, c = 1 << any_of(dice, held[one]), 1 << any_of(dice, held[two]), 1 << any_of(dice, held[three])
        if not (a & lacks[two] or b & lacks[three] or c & lacks[one]):
            held[one] ^= a | c
            held[two] ^= b | a
            held[three] ^= c | b


@entry
def redeal(dice: Array, holdings: Array, lacks: Array, first: int) -> None:
    """Shuffle each row's cards among the holders from `first` on, keeping to sizes and voids.

    Without voids that is an exact shuffle. With them it is a step of a Markov chain under which all fitting
    deals are equally likely; when no hand is settled yet, each row carries the chain on from the one above.
    """
    holders, has_voids = len(lacks), False
    for holder in range(first, holders):
        has_voids |= lacks[holder] != 0
    for row in range(len(holdings)):
        held = holdings[row]
        if row and not first:
            for holder in range(holders):
                held[holder] = holdings[row - 1, holder]
        if has_voids:
            _pass_round(dice[0], held, lacks, first)
            for one in range(first, holders):
                for other in range(one + 1, holders):
                    _pool_and_redeal(dice[0], held, lacks, one, other + 1, other - one)
        else:
            _pool_and_redeal(dice[0], held, lacks, first, holders, 1)


@entry
def hand_out(rounds: Array, seats: Array, holdings: Array, styles: Array) -> None:
    """Add each row's hidden cards and styles to its round."""
    for row in range(len(rounds)):
        for seat in range(SEATS):
            rounds[row].styles[seat] = styles[row, seat]
        for holder in range(len(seats)):
            rounds[row].hands[seats[holder]] |= holdings[row, holder]
