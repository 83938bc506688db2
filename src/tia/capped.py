"""Reading other people's files in processes that are killed when they pass a cap on time or memory.

No check of a file's size or contents can tell what a parser will make of it: 2 KB can cost a gigabyte.
"""

import math
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar, TypeVarTuple, cast

import psutil

from tia.processes import SPAWNING, begin_as_worker, give_way
from tia.rules import Text, TiaError

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_LOOK_EVERY = 0.02
_LEAST_SHARE = 0.25
_STUCK_AFTER = 120.0
_EXTRA_NICENESS = 9


class Caps(NamedTuple):
    seconds: float
    """Of processor time, so that a busy computer refuses no more than an idle one."""
    mebibytes: int


FILE_CAPS = Caps(seconds=3, mebibytes=256)
BOOK_CAPS = Caps(seconds=15, mebibytes=1024)


class CappedReaders:
    """Any thread may `run` a job. One process is kept between jobs, so an ordinary file waits for none."""

    def __init__(self, caps: Caps = FILE_CAPS, niceness: int = 0) -> None:
        self._caps = caps
        self._niceness = niceness
        self._lock = threading.Lock()
        self._spare: _Reader | None = None
        self._busy: set[_Reader] = set()
        self._stopped = False

    def run(self, job: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        """`job` is a module's own function. It, its arguments and its answer must pickle."""
        reader = self._take()
        try:
            answer, error = reader.ask(job, arguments, self._share)
        except BaseException:
            self._give_back(reader, sound=False)
            if self._stopped:
                raise _stopping() from None
            raise
        self._give_back(reader, sound=True)
        if error:
            raise error
        return cast(T, answer)

    def rest(self) -> None:
        """End the process that is kept."""
        with self._lock:
            spare, self._spare = self._spare, None
        if spare:
            spare.end()

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for reader in self._busy:
                reader.process.kill()
        self.rest()

    def _share(self) -> float:
        """Files that are read at once share the time, so that many are refused about as soon as one."""
        return self._caps.seconds * max(1 / len(self._busy), _LEAST_SHARE)

    def _take(self) -> "_Reader":
        with self._lock:
            if self._stopped:
                raise _stopping()
            reader, self._spare = self._spare, None
            if not (reader and reader.process.is_alive()):
                reader = _Reader(self._caps, self._niceness, extra=bool(self._busy))
            self._busy.add(reader)
            return reader

    def _give_back(self, reader: "_Reader", sound: bool) -> None:
        with self._lock:
            self._busy.remove(reader)
            if sound and not (reader.extra or self._spare or self._stopped) and reader.is_lean():
                self._spare = reader
                return
        reader.end()


class _Reader:
    def __init__(self, caps: Caps, niceness: int, extra: bool) -> None:
        """An extra one gives way more, and from its start, so that a crowd of them slows nobody else."""
        self.extra = extra
        self._most_bytes = caps.mebibytes << 20
        self._line, theirs = SPAWNING.Pipe()
        self.process = SPAWNING.Process(target=_serve, args=(theirs, self._most_bytes, niceness), daemon=True)
        self.process.start()
        theirs.close()
        self._meter = psutil.Process(self.process.pid)
        if extra:
            give_way(_EXTRA_NICENESS, self._meter.pid)

    def ask(self, job: object, arguments: object, share: Callable[[], float]) -> tuple[Any, Exception | None]:
        try:
            self._line.send((job, arguments))
            # Its start and its imports are not held against the file.
            began_at = self._line.recv()
        except (EOFError, OSError):
            raise TiaError("unavailable", Text("The file could not be read just now. Try again.")) from None
        allowed, stuck_at = math.inf, time.monotonic() + _STUCK_AFTER
        try:
            while not self._line.poll(_LOOK_EVERY):
                allowed = min(allowed, share())
                if sum(self._meter.cpu_times()[:2]) - began_at > allowed or time.monotonic() > stuck_at:
                    raise _too_costly()
                if self._meter.memory_info().rss > self._most_bytes:
                    raise _too_costly()
            return cast(tuple[Any, Exception | None], self._line.recv())
        except (EOFError, OSError, psutil.Error):
            raise _too_costly() from None

    def is_lean(self) -> bool:
        """Memory that one file leaves behind must not count against the next."""
        try:
            return self._meter.memory_info().rss < self._most_bytes / 2
        except psutil.Error:
            return False

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self._line.close()


def _serve(line: Connection, most_bytes: int, niceness: int) -> None:
    """It ends without a word when memory runs out, as a compiled parser does."""
    begin_as_worker(niceness)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform == "linux":
        import resource

        # Elsewhere only the parent's looks hold the cap, so it can be passed for a moment.
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        most = most_bytes if hard == resource.RLIM_INFINITY else min(hard, most_bytes)
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    while True:
        job, arguments = line.recv()
        line.send(time.process_time())
        line.send_bytes(pickle.dumps(_outcome(job, arguments)))


def _outcome(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[object, Exception | None]:
    try:
        return job(*arguments), None
    except Exception as error:
        # A parser that takes any failure for a damaged file does so with this one too.
        cause: BaseException | None = error
        while cause:
            if isinstance(cause, MemoryError):
                os._exit(1)
            cause = cause.__context__
        return None, error if isinstance(error, TiaError) else RuntimeError(traceback.format_exc())


def _too_costly() -> TiaError:
    return TiaError("too-large", Text("This file takes too much time or memory to read."))


def _stopping() -> TiaError:
    return TiaError("unavailable", Text("The server is busy. Try again in a moment."))
