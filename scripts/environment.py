"""A private virtual environment for `./play` or `./check`, made or refreshed with nothing but Python.

This file must still parse on an old Python, so that it can look for a newer one.
"""

import hashlib
import itertools
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
# Numba has no wheel there for a later one.
NEWEST_ON_INTEL_MACS = (3, 13)


def in_icelandic() -> bool:
    words = " ".join(sys.argv).replace("=", " ")
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "--lang is" in words or (setting.startswith("is") and "--lang en" not in words)


def pick(english: str, icelandic: str) -> str:
    """The catalogues cannot be read before Babel is installed."""
    return icelandic if in_icelandic() else english


def require_python() -> None:
    """Start again under another Python if this one will not do and that is at hand."""
    intel_mac = sys.platform == "darwin" and platform.machine() == "x86_64"
    newest = NEWEST_ON_INTEL_MACS if intel_mac else (3, 99)
    if OLDEST_PYTHON <= sys.version_info[:2] <= newest:
        return
    for minor in range(OLDEST_PYTHON[1], min(newest[1] + 1, 20)):
        python = shutil.which(f"python3.{minor}")
        if python and subprocess.call([python, "-c", ""], stderr=subprocess.DEVNULL) == 0:
            os.execv(python, [python, *sys.argv])
    if intel_mac:
        needed = pick("On an Intel Mac, Tía needs Python 3.13.", "Á Intel Mac þarf Tía Python 3.13.")
    else:
        needed = pick("Tía needs Python 3.11 or later.", "Tía þarf Python 3.11 eða nýrra.")
    sys.exit(f"{needed} {pick('Get it from', 'Sæktu það á')} https://www.python.org/downloads/")


def made_by_this_python(home: Path) -> bool:
    settings = home / "pyvenv.cfg"
    return settings.exists() and "= {}.{}.".format(*sys.version_info[:2]).encode() in settings.read_bytes()


def prepare(folder: str, lock_file: str) -> Path:
    """Return the environment's folder of programs, after installing whatever has changed."""
    home, lock = ROOT / folder, ROOT / "requirements" / lock_file
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    python = programs / ("python.exe" if os.name == "nt" else "python")
    recipe = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp, wanted = home / "installed", hashlib.sha256(recipe).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return programs

    require_python()
    pip = [str(python), "-m", "pip", "--disable-pip-version-check", "--no-input"]
    moved = (programs / "pip").exists() and os.fsencode(home) not in (programs / "pip").read_bytes()
    steps = [
        [*pip, "install", "--only-binary=numba,llvmlite", "-r", str(lock)],
        [*pip, "install", "--no-deps", "-e", str(ROOT)],
        # pip compiles what it installs, but not a checkout, and Python may have been told not to.
        [str(python), "-m", "compileall", "-q", "src"],
    ]
    usable = python.exists() and made_by_this_python(home) and not moved
    if not usable or subprocess.run([*pip, "--version"], capture_output=True).returncode:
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
