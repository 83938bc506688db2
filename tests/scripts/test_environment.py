"""`./play` on computers that are stood in for here by what their Python says of itself."""

import platform
import shutil
import sys

import pytest

from scripts import environment


def running_on(monkeypatch, machine, version):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys, "version_info", version)
    monkeypatch.setattr(platform, "machine", lambda: machine)


@pytest.mark.parametrize(
    ("machine", "version", "needed"), [("arm64", (3, 9, 6), "3.11 or later"), ("x86_64", (3, 14, 0), "3.13")]
)
def test_a_python_that_will_not_do_is_told_which_to_get_and_where(monkeypatch, machine, version, needed):
    running_on(monkeypatch, machine, version)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(SystemExit, match=f"{needed}.*https://www.python.org/downloads/"):
        environment.require_python()


def test_an_intel_mac_starts_again_under_a_python_that_numba_has_wheels_for(monkeypatch):
    running_on(monkeypatch, "x86_64", (3, 14, 0))
    monkeypatch.setattr(shutil, "which", {"python3.14": "/new", "python3.13": sys.executable}.get)
    monkeypatch.setattr("os.execv", lambda python, words: sys.exit(python))
    with pytest.raises(SystemExit) as started:
        environment.require_python()
    assert started.value.code == sys.executable
    running_on(monkeypatch, "arm64", (3, 14, 0))
    environment.require_python()


@pytest.mark.parametrize("made_by", ["3.99.0", platform.python_version()])
def test_an_installation_that_failed_under_another_python_is_begun_afresh(monkeypatch, tmp_path, made_by):
    (programs := tmp_path / "bin").mkdir()
    (programs / "python").write_text("#!/bin/sh\n")
    (programs / "python").chmod(0o755)
    (tmp_path / "pyvenv.cfg").write_text(f"home = /usr/bin\nversion = {made_by}\n")
    steps = []
    monkeypatch.setattr(environment, "run_quietly", lambda progress, given: steps.extend(given))
    environment.prepare(str(tmp_path), "play.txt")
    assert ("--clear" in steps[0]) == (made_by == "3.99.0")
