"""The lowest versions that `pyproject.toml` states are enough."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support.players import make_table, ok, play_out, receive_until, request
from tests.support.server import Server

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_the_lowest_stated_versions_serve_a_table(tmp_path):
    def uv(*words):
        done = subprocess.run([find_uv_bin(), "--quiet", *words], capture_output=True, text=True, cwd=ROOT)
        assert done.returncode == 0, done.stderr

    uv("venv", "--python", sys.executable, home := tmp_path / "lowest")
    lowest = ["--resolution=lowest-direct", "--only-binary=:all:", "--requirements=pyproject.toml"]
    uv("pip", "install", "--python", python := home / "bin/python", *lowest)
    env = {"PYTHONPATH": str(ROOT / "src"), "NUMBA_CACHE_DIR": str(tmp_path / "compiled"), "TIA_METRICS": "1"}
    compiling = [python, "-c", "from tia.bots.warming import warm_up; warm_up()"]
    subprocess.run(compiling, env=os.environ | env, check=True)
    with Server(tmp_path, python=python, env=env, timing={"BOT_DEADLINE": 300, "SILENCE": 3}) as server:
        silent = socket.create_connection(("127.0.0.1", server.port), timeout=60)
        anna = make_table(server, ["me", "strong", "expert"], sizes=[3])
        with anna.socket(after=1) as watching:
            ok(anna.post("/start"))
            last = play_out(anna)
            receive_until(watching, lambda state: state["status"] == "over")
        assert [seat["stand_ins"] for seat in last["seats"]] == [0, 0, 0]
        assert "Spila" in request("GET", f"{server.url}/?lang=is").text
        workbook = anna.page("sheet.xlsx", "GET").content
        ok(request("POST", f"{server.url}/page/sheets/upload?rules=tia", content=workbook))
        assert "tia_tables 1.0" in request("GET", f"{server.url}/metrics").text
        with silent:
            assert silent.recv(1) == b""
        assert server.stop() == 0
    assert '"error"' not in server.log()
