"""The finished sets of an unfinished match, a line each, so that the same command can carry on."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress

from platformdirs import user_data_path

import tia
from tia.lab.arena.match import Match, PlayedSet
from tia.lab.arena.timing import Timing


class Journal:
    def __init__(self, match: Match) -> None:
        # The number of games is left out: a set is the same in a longer match.
        players = (match.candidate.fingerprint(), match.opponent.fingerprint())
        terms = (match.rules.to_json(), match.players, match.seed, match.keeps_records)
        identity = json.dumps([tia.__version__, players, *terms])
        name = hashlib.sha256(identity.encode()).hexdigest()[:20]
        self.path = user_data_path("tia", appauthor=False) / "arena" / f"{name}.jsonl"
        self._players = match.players

    def read(self) -> Iterator[PlayedSet]:
        """A line that was cut short or damaged is passed over, and its set is played again."""
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            for line in file:
                with suppress(ValueError, KeyError, TypeError):
                    data = json.loads(line)
                    totals = tuple(tuple(map(int, row)) for row in data["totals"])
                    if [len(row) for row in totals] == [self._players] * self._players:
                        candidate, opponent = map(Timing.from_json, data["timings"])
                        yield PlayedSet(int(data["set"]), totals, candidate, opponent, tuple(data["records"]))

    def write(self, played: PlayedSet) -> None:
        timings = [played.candidate.to_json(), played.opponent.to_json()]
        line = {"set": played.number, "totals": played.totals, "timings": timings, "records": played.records}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a", encoding="ascii") as file:
            # The line end comes first, to close any line that a crash left open.
            file.write("\n" + json.dumps(line))

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
