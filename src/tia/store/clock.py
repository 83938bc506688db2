"""The database's clock, which all servers share, carried forward between readings."""

import time

from sqlalchemy import Connection, text

_NOW = text("SELECT extract(epoch FROM clock_timestamp())")


class Clock:
    _ahead = 0.0

    def now(self) -> float:
        return time.time() + self._ahead

    def set_by(self, connection: Connection) -> None:
        """SQLite runs in this process, so its clock is ours already."""
        if connection.dialect.name != "sqlite":
            before = time.time()
            reading = float(connection.scalar(_NOW))
            self._ahead = reading - (before + time.time()) / 2
