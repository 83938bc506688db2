"""Checking a record's deals against its shuffle."""

from collections.abc import Sequence

from tia.records.record import Record
from tia.records.round_reading import place
from tia.rules.cards import Card, sorted_hand
from tia.rules.deal import Deal
from tia.rules.errors import TiaError
from tia.rules.reading import refused
from tia.rules.shuffle import Shuffle
from tia.rules.text import Text


def check_shuffle(record: Record, commitment: str | None = None, salts: Sequence[str] = ()) -> Shuffle:
    """The shuffle, if it gave every deal and fits what a player noted. If not, raises `bad-record`."""
    shuffle = record.shuffle
    if shuffle is None:
        message = Text(
            "The record has no shuffle to check. One is added when a game with a fair deal is over."
        )
        raise TiaError("bad-record", message)
    if shuffle.commitment != record.commitment:
        raise TiaError("bad-record", Text("The secret does not fit the commitment in the record."))
    if commitment is not None and commitment != record.commitment:
        message = Text("The record's commitment is {found}, not the one you noted.", found=record.commitment)
        raise TiaError("bad-record", message)
    for salt in salts:
        if salt not in shuffle.salts:
            raise TiaError("bad-record", Text("The salt {salt} was not used in the shuffle.", salt=salt))
    for index, round in enumerate(record.game.rounds):
        _compare(round.deal, shuffle.deal(record.game.rules, index), index + 1, record.players)
    return shuffle


def _compare(found: Deal, due: Deal, round: int, names: Sequence[str]) -> None:
    if found.dealer != due.dealer:
        message = Text(
            "By the shuffle the dealer is {due}, not {found}.",
            due=names[due.dealer],
            found=names[found.dealer],
        )
        raise refused(message).at(place(round), "bad-record")
    for name, hand, due_hand in zip(names, found.hands, due.hands, strict=True):
        if set(hand) != set(due_hand):
            message = Text(
                "The shuffle deals {due}, but the record has {found}.",
                due=_others(due_hand, hand),
                found=_others(hand, due_hand),
            )
            raise refused(message).at(place(round, name), "bad-record")
    if found.turn_up != due.turn_up:
        message = Text(
            "The shuffle turns up {due}, but the record has {found}.", due=due.turn_up, found=found.turn_up
        )
        raise refused(message).at(place(round), "bad-record")


def _others(hand: Sequence[Card], shared: Sequence[Card]) -> str:
    return " ".join(str(card) for card in sorted_hand(hand) if card not in shared)
