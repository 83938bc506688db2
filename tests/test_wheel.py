"""A built wheel works away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support.players import request
from tests.support.server import Server

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_serves_the_game(tmp_path, monkeypatch):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")

    def files(folder):
        paths = (folder / "tia").rglob("*")
        return {
            path.relative_to(folder) for path in paths if path.is_file() and "__pycache__" not in path.parts
        }

    assert files(site) == files(ROOT / "src")
    assert (site / "tia/bots/weights.npz").stat().st_size <= 3_000_000
    assert "tia = tia.cli.main:main" in next(site.glob("*.dist-info/entry_points.txt")).read_text()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.fspath(site))
    found = subprocess.check_output([sys.executable, "-c", "import tia; print(tia.__file__)"], text=True)
    assert Path(found.strip()).is_relative_to(site)
    with Server(tmp_path) as server:
        home = request("GET", f"{server.url}/?lang=is").text
    assert 'data-action="play-now"' in home
    assert "Spila við vini" in home
