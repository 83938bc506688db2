import asyncio
import io

import pytest
from sqlalchemy import MetaData, select

from tests.support.stores import appended, store_at
from tia.rules import TiaError
from tia.store.backup import back_up, restore
from tia.store.engines import make_engine
from tia.store.location import Location
from tia.store.upgrade import REVISIONS, open_database, upgrade


def filled(db, *table_ids):
    async def fill():
        async with store_at(db) as store:
            for table_id in table_ids:
                await store.append(
                    appended(table_id, 1, 2, at=1e9 + 0.25, data="Þór", profiles=frozenset("p"))
                )

    asyncio.run(fill())
    return Location.parse(str(db))


def rows_of(location):
    engine, schema = open_database(location), MetaData()
    with engine.connect() as connection:
        schema.reflect(connection)
        rows = {name: set(connection.execute(select(table))) for name, table in schema.tables.items()}
    engine.dispose()
    return rows


def backup_of(location):
    back_up(location, file := io.BytesIO())
    return io.BytesIO(file.getvalue())


def test_every_row_goes_from_sqlite_to_either_database_and_back(db, tmp_path):
    first, second, third = filled(tmp_path / "first.db", "a", "b"), Location.parse(db), tmp_path / "third.db"
    assert restore(backup_of(first), "backup", second) == 2
    assert restore(backup_of(second), "backup", Location.of_file(third)) == 2
    assert rows_of(first) == rows_of(second) == rows_of(Location.of_file(third))


def test_a_store_with_games_is_overwritten_only_on_request(db, tmp_path):
    source, target = filled(tmp_path / "source.db", "a"), filled(db, "b")
    before = rows_of(target)
    with pytest.raises(TiaError, match="--replace"):
        restore(backup_of(source), "backup", target)
    assert rows_of(target) == before
    restore(backup_of(source), "backup", target, replace=True)
    assert rows_of(target) == rows_of(source)


def test_a_backup_from_an_earlier_release_is_restored(tmp_path):
    old = Location.of_file(tmp_path / "old.db")
    with make_engine(old).connect() as connection:
        upgrade(connection, old, REVISIONS[0])
    restore(backup_of(old), "backup", new := Location.of_file(tmp_path / "new.db"))
    assert rows_of(new)["settings"] == rows_of(old)["settings"]


def test_a_damaged_backup_is_refused_and_the_store_stays(tmp_path):
    target = filled(tmp_path / "tia.db", "a")
    before, sound = rows_of(target), backup_of(target).getvalue()
    for damaged in (b"", b"not a backup", sound[: len(sound) // 2]):
        with pytest.raises(TiaError, match="monday is not a backup"):
            restore(io.BytesIO(damaged), "monday", target, replace=True)
    assert rows_of(target) == before


def test_a_backup_replaces_an_earlier_backup_and_no_other_file(tmp_path):
    store, other = filled(tmp_path / "tia.db", "a"), filled(tmp_path / "other.db", "b")
    (letter := tmp_path / "letter.txt").write_text("Kæra Anna")
    for file in (store.file, other.file, letter):
        before = file.read_bytes()
        with pytest.raises(TiaError, match="exists and is not a backup"):
            back_up(store, file)
        assert file.read_bytes() == before
    assert [back_up(store, tmp_path / "backup") for _ in range(2)] == [1, 1]


def test_a_store_that_is_not_there_is_not_backed_up_as_empty(db, tmp_path):
    with pytest.raises(TiaError, match="no database"):
        back_up(Location.parse(db), tmp_path / "backup")
    assert not list(tmp_path.iterdir())
