"""Databases as the outside world has them."""

import sqlite3

import psycopg
import pytest
from sqlalchemy import inspect

from tests.support.postgres import pooler
from tia.rules import TiaError
from tia.store import fitness, settings
from tia.store.engines import make_engine
from tia.store.location import Location
from tia.store.upgrade import open_database


def holds(given, name="Łukasz"):
    engine = open_database(Location.parse(given))
    with engine.begin() as connection:
        settings.write(connection, "name", name)
        found = settings.read(connection, "name")
    engine.dispose()
    return found == name


def tables_in(given):
    engine = make_engine(Location.parse(given))
    names = inspect(engine).get_table_names()
    engine.dispose()
    return names


def test_sqlite_is_told_to_flush_a_macs_drive(tmp_path):
    engine = open_database(Location.of_file(tmp_path / "tia.db"))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()


def test_a_sqlite_without_returning_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(TiaError, match=r"needs SQLite 3\.35"):
        open_database(Location.of_file(tmp_path / "tia.db"))


@pytest.mark.postgres
@pytest.mark.parametrize(
    "form",
    [
        "host=127.0.0.1 port={port} user=tia password='hush hush' dbname={name}",
        "postgresql://tia:hush@127.0.0.2:{port},127.0.0.1:{port}/{name}",
        "host=127.0.0.2,127.0.0.1 port={port} user=tia password=hush dbname={name}",
        "postgres://tia:hush@{folder}:{port}/{name}",
    ],
)
def test_every_address_that_libpq_takes_is_taken_and_its_password_is_not_shown(postgres, form):
    name, folder = postgres.new_database().rpartition("/")[2], str(postgres.folder).replace("/", "%2F")
    given = form.format(port=postgres.port, name=name, folder=folder)
    assert holds(given)
    assert name in str(Location.parse(given))
    assert "hush" not in str(Location.parse(given))


@pytest.mark.postgres
def test_another_programs_database_is_left_untouched(postgres):
    with psycopg.connect(db := postgres.new_database()) as other:
        other.execute("CREATE TABLE recipes (name text)")
    with pytest.raises(TiaError, match="another program"):
        holds(db)
    assert tables_in(db) == ["recipes"]


@pytest.mark.postgres
def test_an_encoding_must_hold_every_name_unless_the_database_has_games_already(postgres, monkeypatch):
    assert holds(postgres.new_database("SQL_ASCII"))
    with pytest.raises(TiaError, match="encoding LATIN1"):
        holds(latin := postgres.new_database("LATIN1"))
    assert tables_in(latin) == []
    with monkeypatch.context() as as_the_first_release:
        as_the_first_release.setattr(fitness, "_WHOLE_ENCODINGS", ["LATIN1"])
        assert holds(latin, "Þóra")
    assert holds(latin, "Þóra")


@pytest.mark.postgres
@pytest.mark.slow
def test_a_pooler_must_be_in_session_mode(postgres):
    with pooler(postgres, "transaction") as db, pytest.raises(TiaError, match="session mode"):
        holds(db)
    with pooler(postgres, "session") as db:
        assert holds(db)
