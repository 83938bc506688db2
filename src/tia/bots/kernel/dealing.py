"""Dealing from each round's own generator."""

from tia.bots.kernel.bits import any_of, count
from tia.bots.kernel.jit import entry, inline
from tia.bots.kernel.layout import PACK, Array, Record
from tia.bots.kernel.moves import suit_of


@inline
def draw(round: Record, stock: int, number: int) -> int:
    """That many cards of the stock, at random."""
    rest = stock
    for _ in range(number):
        rest ^= 1 << any_of(round, rest)
    return stock ^ rest


@inline
def _apply_trump(round: Record) -> None:
    # Until trump is known, `ruff` and `leads` say only whether their rule is in force.
    round.ruff &= round.trump
    round.leads |= PACK & ~round.trump
    round.wanted = round.leads


@entry
def deal(rounds: Array) -> None:
    """Deal each of these fresh rounds its hands and its turn-up."""
    for row in range(len(rounds)):
        round = rounds[row]
        stock = round.unplayed
        for seat in range(round.players):
            round.hands[seat] = draw(round, stock, round.size)
            stock ^= round.hands[seat]
        if round.turns_up:
            card = any_of(round, stock)
            round.unplayed ^= 1 << card
            round.trump = suit_of(card)
        _apply_trump(round)


@entry
def deal_others_again(rounds: Array) -> None:
    """Give all but the seat in turn as many new cards as they hold, with no regard to voids."""
    for row in range(len(rounds)):
        round = rounds[row]
        stock = round.unplayed & ~round.hands[round.turn]
        for seat in range(round.players):
            if seat != round.turn:
                round.hands[seat] = draw(round, stock, count(round.hands[seat]))
                stock ^= round.hands[seat]


@entry
def settle_trump(rounds: Array) -> None:
    """Ready fresh rounds for play when the caller supplies the cards."""
    for row in range(len(rounds)):
        _apply_trump(rounds[row])
