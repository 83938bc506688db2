"""Where the store's blocking work runs. The application's host decides."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class StoreThreads(Protocol):
    def write(self, work: Callable[[], T]) -> Awaitable[T]:
        """Run one such piece of work at a time. What it committed is kept for good when this is done."""

    def read(self, work: Callable[[], T]) -> Awaitable[T]:
        """Run work that need not wait for the writer."""

    def listen(self, work: Callable[[], object]) -> None:
        """Run work that blocks for as long as the store is open. Only PostgreSQL has any."""

    def stop(self) -> None: ...
