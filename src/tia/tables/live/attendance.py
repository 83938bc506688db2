"""When this server, or any other, last saw each person at one table."""

from collections.abc import Iterable

from tia.store.presence import Sighting
from tia.tables import timing
from tia.tables.table import Table


class Attendance:
    def __init__(self, sightings: Iterable[Sighting] = ()) -> None:
        self._seen: dict[int, float] = {}
        self._stored: dict[int, float] = {}
        self._said: dict[int, float] = {}
        self.learn(sightings)

    def see(self, person: int, now: float) -> None:
        self._seen[person] = now

    def hear(self, person: int, now: float) -> None:
        self._said[person] = now

    def learn(self, sightings: Iterable[Sighting]) -> list[Sighting]:
        """Take in the stored rows. Gives those with a phrase that has not been heard here."""
        unheard = []
        for sighting in sightings:
            person = sighting.person
            self._seen[person] = max(self._seen.get(person, 0.0), sighting.seen_at)
            self._stored[person] = max(self._stored.get(person, 0.0), sighting.seen_at)
            if sighting.said_at and sighting.said_at > self._said.get(person, 0.0):
                self._said[person] = sighting.said_at
                unheard.append(sighting)
        return unheard

    def away(self, table: Table, now: float) -> frozenset[int]:
        """Somebody with no row yet has only just sat down, perhaps through another server."""
        since = now - timing.AWAY
        people = (seat.person for seat in table.seats if seat.person is not None)
        return frozenset(person for person in people if self._seen.get(person, table.reseated_at) < since)

    def unstored(self, table_id: str, now: float) -> list[Sighting]:
        """Rows to write. Each is renewed three times in its life, not on every request."""
        since = now - timing.AWAY / 3
        return [
            Sighting(table_id, person, seen_at)
            for person, seen_at in self._seen.items()
            if self._stored.get(person, 0.0) < min(seen_at, since)
        ]

    def is_news(self, sighting: Sighting) -> bool:
        """Whether other servers have this person down as away."""
        return sighting.seen_at - self._stored.get(sighting.person, 0.0) > timing.AWAY
