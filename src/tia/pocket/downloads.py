"""Pyodide and the wheels that run under it: pinned by hash, fetched by npm and pip, and kept in a cache."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from tia.pocket.mirrors import pip_environment
from tia.rules import Text, TiaError

# Each file's name and its SHA-256, as `scripts/lock` writes them.
PINS = Path(__file__).with_name("pins.json")
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"


@dataclass(frozen=True)
class Downloads:
    runtime: Path
    """The folder that holds `pyodide.mjs` and its files, inside a `node_modules` with all that it imports."""
    wheels: tuple[Path, ...]

    def platform(self) -> dict[str, str]:
        """Pyodide's account of itself, such as the version of its Python."""
        return dict(json.loads((self.runtime / "pyodide-lock.json").read_bytes())["info"])


def fetch(pins: Path = PINS) -> Downloads:
    """Every pinned file, checked. Only one that the cache lacks, or holds damaged, needs the network."""
    hashes: dict[str, str] = json.loads(pins.read_text(encoding="utf-8"))
    tarballs = [name for name in hashes if name.endswith(".tgz")]
    wheels = [name for name in hashes if name.endswith(".whl")]
    with cache() as folder:
        missing = {name: pinned for name, pinned in hashes.items() if sha256(folder / name) != pinned}
        if wanted := {name: missing[name] for name in tarballs if name in missing}:
            with _checked(folder, wanted) as arriving:
                npm_pack(("@".join(Path(name).stem.rsplit("-", 1)) for name in wanted), arriving)
        for platform in sorted({_platform(name) for name in wheels if name in missing}):
            wanted = {name: pinned for name, pinned in missing.items() if _platform(name) == platform}
            with _checked(folder, wanted) as arriving:
                pip_download(("==".join(name.split("-")[:2]) for name in wanted), platform, arriving)
        modules = folder / "+".join(Path(name).stem for name in tarballs) / "node_modules"
        for name in tarballs:
            _unpack(folder / name, modules / name.rpartition("-")[0])
        return Downloads(modules / "pyodide", tuple(folder / name for name in wheels))


@contextmanager
def cache() -> Iterator[Path]:
    folder = user_cache_path("tia", appauthor=False) / "pocket"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield folder
    except OSError as error:
        message = Text("The cache in {folder} cannot be used: {cause}", folder=str(folder), cause=str(error))
        raise TiaError("unavailable", message) from error


def sha256(file: Path) -> str | None:
    return hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else None


def node_program(name: str) -> str:
    """Where `node` or `npm` is."""
    if found := shutil.which(name):
        return found
    message = Text(
        "Building the site needs Node.js 20 or later, but `{name}` was not found. Install it and try again.",
        name=name,
    )
    raise TiaError("unavailable", message)


def npm_pack(packages: Iterable[str], folder: Path) -> None:
    options = ["--ignore-scripts", "--loglevel=error", f"--pack-destination={folder}"]
    _download("npm", [node_program("npm"), "pack", *packages, *options], os.environ)


def pip_download(requirements: Iterable[str], platform: str, folder: Path) -> None:
    target = [f"--platform={platform}", f"--python-version={PYTHON}", "--implementation=cp"]
    options = ["--quiet", "--no-input", "--no-deps", "--only-binary=:all:", f"--dest={folder}", *target]
    _download("pip", [sys.executable, "-m", "pip", "download", *options, *requirements], pip_environment())


def _download(client: str, command: list[str], environment: Mapping[str, str]) -> None:
    done = subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        message = Text(
            "A download failed. Check the network and the mirror that `{client}` uses. It said: {cause}",
            client=client,
            cause=last_lines(done.stderr),
        )
        raise TiaError("unavailable", message)


def last_lines(output: str) -> str:
    return "".join(f"\n  {line}" for line in output.strip().splitlines()[-10:])


def _platform(wheel: str) -> str:
    return wheel.removesuffix(".whl").rpartition("-")[2]


@contextmanager
def _checked(folder: Path, hashes: Mapping[str, str]) -> Iterator[Path]:
    """A place to download to, from which only files with the right hashes move into the folder."""
    with tempfile.TemporaryDirectory(dir=folder) as arriving:
        yield Path(arriving)
        for name, pinned in hashes.items():
            if sha256(Path(arriving, name)) != pinned:
                message = Text(
                    "The download of {name} does not have the hash that Tía expects, so it was not used.",
                    name=name,
                )
                raise TiaError("unavailable", message)
            Path(arriving, name).replace(folder / name)


def _unpack(tarball: Path, folder: Path) -> None:
    """Write out an npm package. A file that has gone or changed is put back."""
    with tarfile.open(tarball) as archive, tempfile.TemporaryDirectory(dir=tarball.parent) as arriving:
        for member in archive:
            if source := archive.extractfile(member):
                file, content = folder / member.name.partition("/")[2], source.read()
                if not file.is_file() or file.read_bytes() != content:
                    file.parent.mkdir(parents=True, exist_ok=True)
                    Path(arriving, file.name).write_bytes(content)
                    Path(arriving, file.name).replace(file)
