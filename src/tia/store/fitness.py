"""What Tía needs of a database, checked at the start so that it does not fail in the middle of a game."""

import logging
import secrets
import sqlite3
from typing import Any

from sqlalchemy import Connection, Engine

from tia.rules import Text, TiaError
from tia.store.location import Location

# The first with RETURNING.
_OLDEST_SQLITE = (3, 35)
# The second stores any bytes as they are.
_WHOLE_ENCODINGS = ("UTF8", "SQL_ASCII")
_ECHO_SECONDS = 3

logger = logging.getLogger(__name__)


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        message = Text(
            "Tía needs SQLite 3.35 or later, and this Python has {found}. Install a newer Python.",
            found=sqlite3.sqlite_version,
        )
        raise TiaError("unavailable", message)


def check_encoding(connection: Connection, location: Location, in_use: bool) -> None:
    """A database that already holds games must still open, if only to be backed up."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding in _WHOLE_ENCODINGS:
        return
    if in_use:
        logger.error("the database cannot hold every name: move it to UTF8", extra={"encoding": encoding})
        return
    message = Text(
        "The database {name} has the encoding {found}, which cannot hold every name. Make one with UTF8.",
        name=str(location),
        found=encoding,
    )
    raise TiaError("unavailable", message)


def check_sessions(engine: Engine, location: Location) -> None:
    """A pooler that lends out single transactions loses LISTEN, and the lock that guards `restore`."""
    if location.file:
        return
    channel = f"tia_{secrets.token_hex(8)}"
    with engine.connect() as listener, engine.connect() as caller:
        listener.exec_driver_sql(f"LISTEN {channel}")
        listener.commit()
        caller.exec_driver_sql(f"NOTIFY {channel}")
        caller.commit()
        driver: Any = listener.connection.driver_connection
        heard = list(driver.notifies(timeout=_ECHO_SECONDS, stop_after=1))
        listener.exec_driver_sql(f"UNLISTEN {channel}")
        listener.commit()
    if not heard:
        message = Text(
            "The database {name} does not pass on LISTEN. Use a direct address or a pooler in session mode.",
            name=str(location),
        )
        raise TiaError("unavailable", message)
