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
    return _printed(code, job)


def under_bundle(code, folder, manifest, *parts):
    """What the code prints, when Python starts from the bundle in the folder and these parts are mounted."""
    # Node looks for what Pyodide imports in the folders above.
    if not (modules := folder.parent / "node_modules").exists():
        modules.symlink_to(fetch().runtime.parent)
        (folder.parent / "package.json").write_text('{"type": "module"}')
    job = {"bundle": str(folder), "manifest": json.loads(manifest.to_json()), "parts": parts}
    return _printed(code, job)


def _printed(code, job):
    command = ["node", Path(__file__).with_suffix(".js"), json.dumps(job)]
    done = subprocess.run(command, input=code, capture_output=True, encoding="utf-8", timeout=240)
    assert done.returncode == 0, done.stderr[-4000:]
    return done.stdout
