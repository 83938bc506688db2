"""Tía and the baseline, each as a process on a free port."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import psutil

from benchmarks.server.clients import Line

TIA = ("-m", "tia", "--no-browser", "--db", "{file}", "--port", "{port}")
SERVE = ("-m", "tia", "serve", "--db", "{file}", "--port", "{port}")
BARE = (str(Path(__file__).with_name("bare.py")), "{file}", "{port}")


@dataclass(frozen=True)
class Running:
    port: int
    process: psutil.Process
    seconds_to_first_page: float

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    async def open_table(self, level: str) -> None:
        """A table that waits, which makes the server get its bots ready."""
        line = await Line.open(self.port)
        await line.ask(
            "POST /api/tables", 0, json.dumps({"name": "Anna", "seats": ["me", level, level]}).encode()
        )
        line.writer.close()

    def megabytes(self) -> float:
        held = 0
        for each in [self.process, *self.process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                held += each.memory_info().rss
        return held / 1e6


@contextmanager
def running(
    words: tuple[str, ...], file: Path | str, python: str = sys.executable, log: IO[bytes] | int | None = None
) -> Iterator[Running]:
    """With another `python`, it is the Tía that is installed there."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [python, *(word.format(file=file, port=port) for word in words)]
    began = time.perf_counter()
    env = os.environ | {"TIA_RATE_LIMIT": "off"} | ({} if python == sys.executable else {"PYTHONPATH": ""})
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=log, env=env) as process:
        try:
            while not _serves_its_page(port):
                if process.poll() is not None or time.perf_counter() - began > 60:
                    raise RuntimeError("the server did not start")
                time.sleep(0.01)
            yield Running(port, psutil.Process(process.pid), time.perf_counter() - began)
        finally:
            process.terminate()


def _serves_its_page(port: int) -> bool:
    with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", "/")
        return connection.getresponse().status == 200
    return False
