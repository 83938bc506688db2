"""Python code run under Pyodide in Node, with the pinned wheels and Tía's source."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import tia
from tia.pocket.downloads import fetch

needs_node = pytest.mark.skipif(not shutil.which("npm"), reason="needs Node")


def under_pyodide(code, *, without=(), **mounts):
    """What the code prints. It may `await`. `data=folder` is seen as `/data`; `without` omits packages."""
    downloads = fetch()
    mounts["src"] = Path(tia.__file__).parents[1]
    job = {
        "runtime": str(downloads.runtime),
        "wheels": [str(wheel) for wheel in downloads.wheels if wheel.name.split("-")[0] not in without],
        "mounts": {f"/{name}": str(folder) for name, folder in mounts.items()},
    }
    command = ["node", Path(__file__).with_suffix(".js"), json.dumps(job)]
    done = subprocess.run(command, input=code, capture_output=True, encoding="utf-8", timeout=240)
    assert done.returncode == 0, done.stderr[-4000:]
    return done.stdout
