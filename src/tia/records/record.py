"""A game with the names of its players: what is saved, downloaded, replayed and reviewed."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import count, islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from tia.records.decoding import Source, opened
from tia.records.format import FORMAT, VERSION, Seat
from tia.records.parsing import parse_json
from tia.records.record_reading import read_record_fields
from tia.records.stream import record_texts
from tia.rules.board import bidding_order
from tia.rules.cards import Move
from tia.rules.errors import TiaError
from tia.rules.game import Game
from tia.rules.names import clean_name
from tia.rules.reading import listed, within
from tia.rules.round import Round
from tia.rules.shuffle import Shuffle
from tia.rules.text import Text


class Turn(NamedTuple):
    """One move, and the game just before it. `turn` counts the round's bids and then its cards."""

    round: int
    turn: int
    seat: int
    move: Move
    before: Game


@dataclass(frozen=True, slots=True)
class Record:
    """A game, finished or not, with its players' names. It holds every hand that has been dealt."""

    game: Game
    players: Sequence[str] = ()
    """A name for each seat. Left out, the seats are numbered from 1."""
    shuffle: Shuffle | None = None
    """Written only if given here, since its secret tells the cards of every round."""
    commitment: str | None = None
    """What the table showed before the game. Left out, it follows from `shuffle`."""
    started: datetime | None = None
    seats: tuple[Seat, ...] | None = None
    deal: Literal["fair", "set"] | None = None
    assisted: bool = False
    covered: frozenset[tuple[int, int]] = frozenset()
    """The `(round, turn)` of each move that a bot made for a person."""
    stood_in: frozenset[tuple[int, int]] = frozenset()
    """The same for each move that a weaker level or a shortened search made for a bot."""

    def __post_init__(self) -> None:
        names = self.players or [str(seat + 1) for seat in range(self.game.players)]
        with within("players", "bad-record"):
            object.__setattr__(self, "players", tuple(map(clean_name, listed(names, self.game.players))))
        if self.shuffle and not self.commitment:
            object.__setattr__(self, "commitment", self.shuffle.commitment)

    @classmethod
    def from_json(cls, data: object) -> "Record":
        """Check a record move by move. An illegal move raises its own code, other faults `bad-record`."""
        return cls(**read_record_fields(data))

    @classmethod
    def loads(cls, data: bytes | str) -> "Record":
        """The record in a JSON text."""
        return cls.from_json(parse_json(data, "bad-record"))

    @classmethod
    def load(cls, source: Source) -> "Record":
        """The one record in a file."""
        first, *others = islice(read_records(source), 2)
        if isinstance(first, TiaError):
            raise first
        if others:
            raise TiaError("bad-record", Text("The file holds more than one record, and only one is wanted."))
        return first

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "format": FORMAT,
            "version": VERSION,
            "rules": self.game.rules.to_json(),
            "players": list(self.players),
            "rounds": [self._round_to_json(index, round) for index, round in enumerate(self.game.rounds)],
        }
        optional = {
            "shuffle": self._shuffle_to_json(),
            "started": self.started and self.started.astimezone(UTC).isoformat().replace("+00:00", "Z"),
            "seats": self.seats
            and [
                {"name": name, **seat._asdict()} for name, seat in zip(self.players, self.seats, strict=True)
            ],
            "deal": self.deal,
            "assisted": self.assisted,
            "ended_early": self.game.ended_early,
        }
        return data | {name: value for name, value in optional.items() if value}

    def _round_to_json(self, index: int, round: Round) -> dict[str, Any]:
        data: dict[str, Any] = {
            "dealer": round.deal.dealer,
            "hands": [[card.code for card in hand] for hand in round.deal.hands],
            "turn_up": round.deal.turn_up and round.deal.turn_up.code,
            "bids": list(round.board.bids),
            "plays": [play.card.code for play in round.board.history],
        }
        for name, marked in (("covered", self.covered), ("stood_in", self.stood_in)):
            if turns := sorted(turn for in_round, turn in marked if in_round == index):
                data[name] = turns
        return data

    def _shuffle_to_json(self) -> dict[str, Any] | None:
        if not self.shuffle:
            return {"commitment": self.commitment} if self.commitment else None
        secret, salts = self.shuffle.secret.hex(), list(self.shuffle.salts)
        return {"commitment": self.commitment, "secret": secret, "salts": salts}

    def dumps(self) -> str:
        """One line of JSON with its line end, so that records joined together make a file of many."""
        return json.dumps(self.to_json(), ensure_ascii=False) + "\n"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record in UTF-8. A file that is there is replaced whole, or not at all."""
        target = Path(path).resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            with draft.open("wb") as file:
                file.write(self.dumps().encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    def finished_rounds(self) -> "Record":
        """This record without the round in progress, whose hands are still secret."""
        done = len(self.game.sheet)
        game = replace(self.game, rounds=self.game.rounds[:done], shuffle=None)
        covered, stood_in = (
            frozenset(turn for turn in marked if turn[0] < done) for marked in (self.covered, self.stood_in)
        )
        return replace(self, game=game, covered=covered, stood_in=stood_in)

    def resume(self, seed: int | None = None) -> Game:
        """The game, ready to go on: dealt by the record's shuffle, or without one by `seed`."""
        game = self.game
        shuffle = self.shuffle or Shuffle.from_seed(seed, game.players)
        # A shuffle also draws the first dealer, so one that takes over is salted until it agrees.
        salts = count()
        while game.rounds and shuffle.first_dealer != game.rounds[0].deal.dealer:
            shuffle = replace(shuffle, salts=(str(next(salts)), *shuffle.salts[1:]))
        return game.dealt_by(shuffle)

    def turns(self) -> Iterator[Turn]:
        """Every move in order. Bids go from the dealer's left, also when they were made at once."""
        game = Game.undealt(self.game.rules, self.game.players)
        for index, round in enumerate(self.game.rounds):
            game = game.deal(round.deal)
            bids = [(seat, round.board.bids[seat]) for seat in bidding_order(round.deal.dealer, game.players)]
            moves: list[tuple[int, Move | None]] = [*bids, *round.board.history]
            for turn, (seat, move) in enumerate(moves):
                if move is not None:
                    yield Turn(index, turn, seat, move, game)
                    game = game.play(move, seat)


def read_records(source: Source) -> Iterator[Record | TiaError]:
    """Each record in a file, or in its place the error that refuses it. One is in memory at a time."""
    with opened(source, "bad-record") as file:
        for line, data in record_texts(file):
            try:
                yield Record.loads(data)
            except TiaError as error:
                yield error.at(Text("Line {line}", line=line)) if line else error
