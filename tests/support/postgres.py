"""A real PostgreSQL of the tests' own, on loopback, in a temporary folder."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.support.server import until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def find_programs():
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    initdb = shutil.which("initdb") or next(iter(installed), None)
    return initdb and Path(initdb).resolve().parent


class Postgres:
    def __init__(self, parent=None):
        self.folder = Path(tempfile.mkdtemp(prefix="tia-postgres-", dir=parent))
        self.port = free_port()
        self.process = None
        self._programs = find_programs()
        self._names = count()
        # PostgreSQL refuses to run as root.
        self._as = {"cwd": self.folder} | ({"user": "nobody"} if os.geteuid() == 0 else {})

    def __enter__(self):
        if "user" in self._as:
            shutil.chown(self.folder, "nobody")
        options = ["--username=tia", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [self._programs / "initdb", "data", *options], check=True, capture_output=True, **self._as
        )
        return self.start()

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = [
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            str(self.folder),
            "-c",
            "shared_buffers=32MB",
        ]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen([self._programs / "postgres", *options], stderr=log, **self._as)
        until(self._answers)
        return self

    def crash(self):
        """Stop with no checkpoint, as a power cut would."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self, encoding="UTF8"):
        name = f"tia_{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://tia:not-for-logs@127.0.0.1:{self.port}/{name}"

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True


@contextmanager
def pooler(postgres, mode):
    """The address of a new database behind PgBouncer, as hosted ones often are."""
    if not (program := shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")):
        pytest.skip("PgBouncer is not installed")
    port, settings = free_port(), postgres.folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=tia\n"
        "[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
    )
    db = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")

    def answers():
        with suppress(psycopg.OperationalError), psycopg.connect(db):
            return True

    with subprocess.Popen([program, "--quiet", settings], **postgres._as) as process:
        try:
            until(answers)
            yield db
        finally:
            process.kill()


@cache
def _one_for_all(config):
    running = Postgres().__enter__()
    config.add_cleanup(running.__exit__)
    return running


@pytest.fixture(scope="session")
def postgres(request):
    if not find_programs():
        pytest.skip("PostgreSQL is not installed")
    return _one_for_all(request.config)


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def db(request, tmp_path):
    """What `--db` takes for an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tia.db")
    return request.getfixturevalue("postgres").new_database()
