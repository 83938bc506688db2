import json
import os
import re
import shutil
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.pyodide import needs_node, under_pyodide
from tia import TiaError
from tia.locale import language
from tia.pocket import downloads
from tia.pocket.downloads import PINS, fetch
from tia.pocket.mirrors import pip_environment
from tia.store.upgrade import REVISIONS

PINNED = json.loads(PINS.read_text(encoding="utf-8"))
[SMALL] = (name for name in PINNED if name.startswith("et_xmlfile"))


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A computer with an empty cache and no mirrors."""
    for name in list(os.environ):
        if name.upper().startswith(("PIP_", "UV_")):
            monkeypatch.delenv(name)
    monkeypatch.setattr(downloads, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
    return tmp_path


@pytest.fixture(scope="module")
def fetched():
    return fetch()


@pytest.fixture
def mirror(fetched, home):
    """An index in a folder with one small wheel, and pins that ask for only that."""
    page = home / "index" / "et-xmlfile"
    page.mkdir(parents=True)
    shutil.copy(fetched.wheels[0].with_name(SMALL), page)
    (page / "index.html").write_text(f'<!doctype html><a href="{SMALL}">{SMALL}</a>')
    (home / "pins.json").write_text(json.dumps({SMALL: PINNED[SMALL]}))
    return page.parent


def refusal(*pins):
    with pytest.raises(TiaError) as refused:
        fetch(*pins)
    assert language("is").say(refused.value.text) != str(refused.value)
    return str(refused.value)


def test_the_pins_have_the_versions_that_the_tests_run_on():
    lock = (Path(__file__).parents[2] / "requirements" / "check.txt").read_text(encoding="utf-8")
    locked = set(re.findall(r"^(\S+)==(\S+)", lock.replace("-", "_"), re.MULTILINE))
    wheels = {tuple(name.split("-")[:2]) for name in PINNED if name.endswith(".whl")}
    assert {name for name, _ in wheels - locked} & dict(locked).keys() <= {"numpy"}


@pytest.mark.slow
@needs_node
class TestFetching:
    def test_every_package_imports_under_pyodide_and_alembic_upgrades_a_file(self, tmp_path):
        code = """
import anyio, babel.dates, chardet, defusedxml, jinja2, msgspec, numpy, openpyxl, segno
import starlette.applications
from tia.store.location import Location
from tia.store.upgrade import open_database
open_database(Location.parse("/tmp/tia.db")).dispose()
open("/data/tia.db", "wb").write(open("/tmp/tia.db", "rb").read())
print(jinja2.Template("{{ a | e }}").render(a=msgspec.json.decode('"<"')))
"""
        assert under_pyodide(code, data=tmp_path) == "&lt;\n"
        with closing(sqlite3.connect(tmp_path / "tia.db")) as database:
            assert database.execute("SELECT * FROM alembic_version").fetchall() == [(REVISIONS[-1],)]

    def test_a_full_cache_needs_no_client_and_mends_its_unpacked_files(self, fetched, home, monkeypatch):
        (cache := home / "cache" / "pocket").mkdir(parents=True)
        for name in PINNED:
            shutil.copy(fetched.wheels[0].with_name(name), cache)
        monkeypatch.setenv("PATH", "")
        monkeypatch.setenv("PIP_NO_INDEX", "1")
        (fetch().runtime / "pyodide.mjs").write_text("damaged")
        assert (fetch().runtime / "pyodide.mjs").read_bytes() == (
            fetched.runtime / "pyodide.mjs"
        ).read_bytes()

    @pytest.mark.parametrize("setting", ["PIP_INDEX_URL", "UV_DEFAULT_INDEX", "pip.conf", "uv.toml"])
    def test_wheels_come_through_the_computers_mirror(self, mirror, home, monkeypatch, setting):
        if setting == "pip.conf":
            (home / setting).write_text(f"[global]\nindex-url = {mirror.as_uri()}\nextra-index-url =")
            monkeypatch.setenv("PIP_CONFIG_FILE", str(home / setting))
        elif setting == "uv.toml":
            (home / setting).write_text(f'[[index]]\nurl = "{mirror.as_uri()}"\ndefault = true')
        else:
            monkeypatch.setenv(setting, mirror.as_uri())
        (cache := home / "cache" / "pocket").mkdir(parents=True)
        (cache / SMALL).write_text("damaged")
        [wheel] = fetch(home / "pins.json").wheels
        assert wheel.read_bytes() == (mirror / "et-xmlfile" / SMALL).read_bytes()

    def test_a_file_with_another_hash_is_refused_and_not_kept(self, mirror, home, monkeypatch):
        monkeypatch.setenv("PIP_INDEX_URL", mirror.as_uri())
        with (mirror / "et-xmlfile" / SMALL).open("ab") as wheel:
            wheel.write(b"\0")
        assert f"{SMALL} does not have the hash" in refusal(home / "pins.json")
        assert list((home / "cache" / "pocket").iterdir()) == []

    def test_a_mirror_that_does_not_answer_is_reported_with_its_client(self, mirror, home, monkeypatch):
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            address = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
            settings = {"PIP_INDEX_URL": address, "PIP_RETRIES": "0", "npm_config_registry": address}
            settings |= {"npm_config_fetch_retries": "0", "npm_config_cache": str(home / "npm")}
            for name, value in settings.items():
                monkeypatch.setenv(name, value)
            assert re.search("the mirror that `npm` uses.*ECONNREFUSED", refusal(), re.DOTALL)
            assert "the mirror that `pip` uses" in refusal(home / "pins.json")


def test_a_computer_without_node_is_told_to_install_it(home, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "needs Node.js 20 or later" in refusal()


def test_a_cache_that_cannot_be_made_is_named(home):
    (home / "cache").write_text("a file")
    assert str(home / "cache") in refusal()


def test_pips_own_variables_win_over_uvs_and_names_are_dropped(home, monkeypatch):
    monkeypatch.setenv("UV_DEFAULT_INDEX", "file:///uv")
    monkeypatch.setenv("PIP_INDEX_URL", "file:///pip")
    monkeypatch.setenv("UV_INDEX", "work=file:///a file:///b?key=1")
    (home / "uv.toml").write_text('[pip]\nextra-index-url = ["file:///c"]')
    assert pip_environment()["PIP_INDEX_URL"] == "file:///pip"
    assert pip_environment()["PIP_EXTRA_INDEX_URL"] == "file:///a file:///b?key=1 file:///c"
