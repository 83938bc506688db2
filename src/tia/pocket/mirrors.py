"""The package mirrors for pip, which reads its own settings but not uv's."""

import os
import tomllib
from pathlib import Path
from typing import Any

from tia.rules import Text, TiaError


def pip_environment() -> dict[str, str]:
    """This process's variables, and uv's mirrors in those of pip's that are not set."""
    default = [os.environ.get("UV_DEFAULT_INDEX", ""), os.environ.get("UV_INDEX_URL", "")]
    others = [*os.environ.get("UV_INDEX", "").split(), *os.environ.get("UV_EXTRA_INDEX_URL", "").split()]
    for settings in _uv_settings():
        for index in settings.get("index", ()):
            (default if index.get("default") else others).append(index.get("url", ""))
        default.append(settings.get("index-url", ""))
        others += settings.get("extra-index-url", ())
    from_uv = {
        "PIP_INDEX_URL": _address(next(filter(None, default), "")),
        "PIP_EXTRA_INDEX_URL": " ".join(map(_address, others)),
        "PIP_FIND_LINKS": os.environ.get("UV_FIND_LINKS", "").replace(",", " "),
    }
    # Nothing is installed, so the rules for what may be installed on this computer do not apply.
    unbound = {"PIP_CONSTRAINT": os.devnull, "PIP_REQUIRE_VIRTUALENV": "0", "PIP_REQUIRE_HASHES": "0"}
    return {name: value for name, value in from_uv.items() if value} | dict(os.environ) | unbound


def _address(index: str) -> str:
    """uv lets a name go first, as in `name=address`."""
    name, _, address = index.partition("=")
    return address if address and "/" not in name else index


def _uv_settings() -> list[dict[str, Any]]:
    """The tables in uv's files, the one that counts most first."""
    get = os.environ.get
    if os.name == "nt":
        folders = [get("APPDATA", ""), get("PROGRAMDATA", "")]
    else:
        system = get("XDG_CONFIG_DIRS", "/etc/xdg").split(":")
        folders = [get("XDG_CONFIG_HOME") or "~/.config", *system, "/etc"]
    files = [Path(folder, "uv", "uv.toml").expanduser() for folder in folders if folder]
    if given := get("UV_CONFIG_FILE"):
        files = [Path(given)]
    tables = []
    for file in filter(Path.is_file, files):
        try:
            settings = tomllib.loads(file.read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            raise TiaError("unavailable", Text("The settings of `uv` cannot be read.")).at(
                str(file)
            ) from error
        tables += [settings, settings.get("pip", {})]
    return tables
