"""A SQLite file has one server. It holds a lock beside the file, and leaves its address there."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tia.rules import TiaError
from tia.rules.text import Text
from tia.store.engines import reported, unusable
from tia.store.location import Location

_PATIENCE = 10


class AlreadyServedError(TiaError):
    def __init__(self, location: Location, address: str) -> None:
        message = Text("Tía is already running on {name}, at {url}", name=str(location), url=address)
        super().__init__("unavailable", message)
        self.address = address


@contextmanager
def sole_use(location: Location) -> Iterator[None]:
    """Hold the file until the block ends or the process dies. PostgreSQL needs no such thing."""
    if not location.file:
        yield
        return
    note = _beside(location.file, "address")
    try:
        # An open transaction is a lock that works on every system and that no crash can leave behind.
        lock = sqlite3.connect(_beside(location.file, "lock"), timeout=0.2, isolation_level=None)
    except sqlite3.Error as error:
        raise unusable(location, str(error)) from error
    with closing(lock):
        _take(lock, location, note)
        with reported(location):
            note.unlink(missing_ok=True)
        try:
            yield
        finally:
            note.unlink(missing_ok=True)


def leave_address(location: Location, url: str) -> None:
    if location.file:
        with reported(location):
            _beside(location.file, "address").write_text(url, encoding="utf-8")


def _take(lock: sqlite3.Connection, location: Location, note: Path) -> None:
    """The holder may be starting or stopping, so wait until it has an address or lets go."""
    give_up_at = time.monotonic() + _PATIENCE
    while True:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            return
        except sqlite3.Error as error:
            if address := _read(note):
                raise AlreadyServedError(location, address) from None
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise unusable(location, str(error)) from error


def _read(note: Path) -> str:
    try:
        return note.read_text(encoding="utf-8")
    except OSError:
        return ""


def _beside(file: Path, ending: str) -> Path:
    return file.with_name(f"{file.name}.{ending}")
