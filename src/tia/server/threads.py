"""The threads that keep the database's work off the event loop."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tia.store.engines import CONNECTIONS

T = TypeVar("T")


class Threads:
    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(CONNECTIONS - 2, "reader")

    def write(self, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self._writer, work)

    def read(self, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self._readers, work)

    def listen(self, work: Callable[[], object]) -> None:
        threading.Thread(target=work, name="wakeups", daemon=True).start()

    def stop(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
