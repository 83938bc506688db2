"""The licence of everything that the pocket site carries."""

import json
import re
import zipfile
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import tia
from tia.pocket.downloads import Downloads

_LICENCE_FILE = re.compile(r"(^|/)[^/]*(LICEN[CS]E|COPYING|NOTICE|AUTHORS)[^/]*$")

_PYODIDE = """\
This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of the MPL
was not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.

The source is at https://github.com/pyodide/pyodide/tree/{version}. Pyodide's runtime is here unchanged, and
its Python modules are compiled to bytecode. The runtime is built with Emscripten, whose licence is at
https://github.com/emscripten-core/emscripten/blob/main/LICENSE."""

_PYTHON = """\
Copyright (c) 2001 Python Software Foundation; All Rights Reserved

This is Python as Pyodide builds it, with these changes: the standard library is compiled to bytecode without
docstrings or assertions, and tools, network clients and encodings that Tía does not use are left out. The
packages below are trimmed and compiled in the same way. The licences of the software that Python includes
are at https://docs.python.org/3/license.html.

{terms}"""


class Licence(NamedTuple):
    name: str
    version: str
    text: str


def licences(downloads: Downloads) -> list[Licence]:
    packages = {licence.name: licence for licence in map(_of_wheel, downloads.wheels)}
    pyodide = json.loads((downloads.runtime / "package.json").read_bytes())["version"]
    # Pyodide comes with no licence file. typing_extensions is a part of Python, and has Python's in full.
    python = _PYTHON.format(terms=packages["typing_extensions"].text)
    return [
        Licence("Tía", tia.__version__, distribution("tia-cards").read_text("licenses/LICENSE") or "MIT"),
        Licence("Pyodide", pyodide, _PYODIDE.format(version=pyodide)),
        Licence("Python", downloads.platform()["python"], python),
        *packages.values(),
    ]


def _of_wheel(wheel: Path) -> Licence:
    with zipfile.ZipFile(wheel) as archive:
        texts = (
            archive.read(path).decode().strip() for path in archive.namelist() if _LICENCE_FILE.search(path)
        )
        name, version, *_ = wheel.name.split("-")
        return Licence(name, version, "\n\n\n".join(dict.fromkeys(texts)))
