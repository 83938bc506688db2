"""Copies of a whole store. A backup is a SQLite file, whichever database it came from or goes back to."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from sqlalchemy import Connection, Engine, MetaData, Table, delete, func, insert, inspect, select

from tia.rules import Text, TiaError
from tia.store.engines import make_engine, reported
from tia.store.location import Location
from tia.store.sole_server import sole_use
from tia.store.upgrade import open_database, revision_of, upgrade, vet
from tia.store.wakeups import nobody_listens

_ROWS_AT_A_TIME = 5_000
_HOUSEKEEPING = ("settings", "presence")


def back_up(location: Location, to: Path | BinaryIO) -> int:
    """Copy the store as of one moment, while servers go on using it. Gives the number of tables of play."""
    if location.file and not location.file.exists():
        raise _no_store(location)
    if isinstance(to, Path):
        _check_replaceable(to, location)
    vet(location)
    # The copy is made beside its place and moved there whole, so a failure spoils no earlier backup.
    with _scratch_file(to.parent if isinstance(to, Path) else None) as copy:
        with _connected(make_engine(location), location) as source:
            _begin_snapshot(source)
            if not (revision := revision_of(source, location)):
                raise _no_store(location)
            with _connected(make_engine(copy), location) as target:
                upgrade(target, copy, revision)
                count = _copy(source, target)
        assert copy.file
        if isinstance(to, Path):
            copy.file.replace(to)
        else:
            with copy.file.open("rb") as file:
                shutil.copyfileobj(file, to)
    return count


def restore(backup: BinaryIO, name: str, location: Location, replace: bool = False) -> int:
    """Fill the store from a backup of this or an earlier release, entirely or not at all."""
    with _scratch_file(None) as copy:
        assert copy.file
        with copy.file.open("wb") as file:
            shutil.copyfileobj(backup, file)
        if not _is_backup(copy):
            raise TiaError(
                "bad-request", Text("{name} is not a backup from Tía, or it is damaged.", name=name)
            )
        named = Location(copy.url, name)
        with _connected(open_database(named), named) as source:
            vet(location)
            with sole_use(location), _connected(open_database(location), location) as target:
                _lift_time_limits(target)
                if not location.file and not nobody_listens(target):
                    raise TiaError(
                        "unavailable", Text("Stop the servers that use {name} first.", name=str(location))
                    )
                if not replace and _holds_games(target):
                    message = Text("{name} is not empty. Add --replace to overwrite it.", name=str(location))
                    raise TiaError("bad-request", message)
                return _copy(source, target)


def _copy(source: Connection, target: Connection) -> int:
    """The schemas say what there is to copy, so no table can be forgotten. Only the backup's are touched."""
    tables = [table for table in _tables_of(target) if inspect(source).has_table(table.name)]
    for table in reversed(tables):
        target.execute(delete(table))
    for table in tables:
        for rows in source.execute(select(table).execution_options(yield_per=_ROWS_AT_A_TIME)).partitions():
            target.execute(insert(table), [row._asdict() for row in rows])
        if target.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            target.execute(select(func.setval(sequence, func.max(serial))))
    count = target.execute(select(func.count()).select_from(tables[0].metadata.tables["tables"])).scalar_one()
    target.commit()
    return count


def _tables_of(connection: Connection) -> list[Table]:
    """Each after those that it refers to."""
    schema = MetaData()
    schema.reflect(connection, only=lambda name, _: name != "alembic_version")
    return schema.sorted_tables


def _holds_games(connection: Connection) -> bool:
    tables = [table for table in _tables_of(connection) if table.name not in _HOUSEKEEPING]
    return any(connection.execute(select(table).limit(1)).first() for table in tables)


def _is_backup(location: Location) -> bool:
    """Whether it is sound and ours. One from a newer release is, and is refused later in so many words."""
    try:
        with _connected(make_engine(location), location) as connection:
            sound = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok"
            return sound and "sitters" in [table.name for table in _tables_of(connection)]
    except TiaError:
        return False


def _check_replaceable(path: Path, location: Location) -> None:
    """An earlier backup may be replaced. A store in use has a write-ahead log, which a backup never has."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return
    with path.open("rb") as file:
        write_ahead = file.read(20)[18:] == b"\2\2"
    if write_ahead or path.resolve() == location.file or not _is_backup(Location.of_file(path)):
        raise TiaError(
            "bad-request", Text("{name} exists and is not a backup. Choose another name.", name=str(path))
        )


def _begin_snapshot(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.execution_options(isolation_level="REPEATABLE READ")
        _lift_time_limits(connection)


def _lift_time_limits(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0")


def _no_store(location: Location) -> TiaError:
    return TiaError("not-found", Text("There is no database of Tía's at {name}", name=str(location)))


@contextmanager
def _connected(engine: Engine, location: Location) -> Iterator[Connection]:
    try:
        with reported(location), engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _scratch_file(folder: Path | None) -> Iterator[Location]:
    with tempfile.TemporaryDirectory(prefix=".tia-", dir=folder) as scratch:
        file = Path(scratch) / "copy.db"
        file.touch(mode=0o600)
        yield Location.of_file(file)
