"""Since when this server has been able to take moves. Nobody is held to the time before that."""

from tia.tables import timing


class Uptime:
    def __init__(self, now: float) -> None:
        self.since = now
        self._beat = now

    def beat(self, now: float) -> None:
        """The database has just answered. A long gap means that it failed, or that the computer slept."""
        if now - self._beat > timing.OUTAGE:
            self.since = now
        self._beat = now
