"""Worker processes, for a server's slow work and for the lab's long runs."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor


def new_pool(
    size: int, niceness: int = 0, warm_up: Callable[[], object] | None = None
) -> ProcessPoolExecutor:
    """Each process uses one core, leaves Ctrl-C to its parent, and ends when that does."""
    # Forking is unsafe once threads have started.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin, (niceness, warm_up))


def _begin(niceness: int, warm_up: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if warm_up:
        warm_up()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        # By a signal, so that a worker in the arena ends its engines first.
        os.kill(os.getpid(), signal.SIGTERM)
