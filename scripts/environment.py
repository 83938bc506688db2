"""A private virtual environment for `./play` or `./check`, made or refreshed with nothing but Python.

This file must still parse on an old Python, so that it can look for a newer one.
"""

import hashlib
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)


def in_icelandic() -> bool:
    words = " ".join(sys.argv).replace("=", " ")
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "--lang is" in words or (setting.startswith("is") and "--lang en" not in words)


def pick(english: str, icelandic: str) -> str:
    """The catalogues cannot be read before Babel is installed."""
    return icelandic if in_icelandic() else english


def require_python() -> None:
    """Start again under a newer Python if this one is too old and another is at hand."""
    if sys.version_info >= OLDEST_PYTHON:
        return
    for minor in range(OLDEST_PYTHON[1], 20):
        python = shutil.which(f"python3.{minor}")
        if python and subprocess.call([python, "-c", ""], stderr=subprocess.DEVNULL) == 0:
            os.execv(python, [python, *sys.argv])
    sys.exit(pick("Tía needs Python 3.11 or later.", "Tía þarf Python 3.11 eða nýrra."))


def prepare(folder: str, lock_file: str) -> Path:
    """Return the environment's folder of programs, after installing whatever has changed."""
    require_python()
    home, lock = ROOT / folder, ROOT / "requirements" / lock_file
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    python = programs / ("python.exe" if os.name == "nt" else "python")
    recipe = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp, wanted = home / "installed", hashlib.sha256(recipe).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return programs

    pip = [str(python), "-m", "pip", "--disable-pip-version-check", "--no-input"]
    moved = (programs / "pip").exists() and os.fsencode(home) not in (programs / "pip").read_bytes()
    steps = [
        [*pip, "install", "-r", str(lock)],
        [*pip, "install", "--no-deps", "-e", str(ROOT)],
        # pip compiles what it installs, but not a checkout, and Python may have been told not to.
        [str(python), "-m", "compileall", "-q", "src"],
    ]
    if moved or not python.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        steps.insert(0, [sys.executable, "-m", "venv", "--clear", str(home)])
    run_quietly(
        pick(
            "Setting up Tía. The first time takes a minute…", "Set Tíu upp. Það tekur mínútu í fyrsta sinn…"
        ),
        steps,
    )
    # Written last, so that an interrupted installation is taken up again.
    stamp.write_text(wanted)
    return programs


def run_quietly(progress: str, steps: "list[list[str]]") -> None:
    """Show one line of progress, and a step's own output only if it fails."""
    print(progress, end=" ", file=sys.stderr, flush=True)
    spinner = itertools.cycle("|/-\\")
    for step in steps:
        with tempfile.TemporaryFile() as log:
            process = subprocess.Popen(step, stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=ROOT)
            while process.poll() is None:
                if sys.stderr.isatty():
                    print(next(spinner), end="\b", file=sys.stderr, flush=True)
                time.sleep(0.15)
            if process.returncode:
                log.seek(0)
                print(" \n" + log.read().decode(errors="replace")[-3000:], file=sys.stderr)
                sys.exit(
                    pick(
                        "Setting up failed; the cause is above. Mend it and run this again.",
                        "Uppsetningin mistókst; ástæðan er hér að ofan. Lagaðu það og reyndu aftur.",
                    )
                )
    print(pick("done.", "tilbúið."), file=sys.stderr)
