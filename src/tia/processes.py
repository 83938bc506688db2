"""Worker processes, for a server's slow work and for the lab's long runs."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

LOWEST_PRIORITY = 19
# Forking is unsafe once threads have started.
SPAWNING = multiprocessing.get_context("spawn")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def new_pool(
    size: int, niceness: int = 0, warm_up: Callable[[], object] | None = None
) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, SPAWNING, begin_as_worker, (niceness, warm_up))


def begin_as_worker(niceness: int, warm_up: Callable[[], object] | None = None) -> None:
    """From here on this process uses one core, leaves Ctrl-C to its parent, and ends when that does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    if niceness:
        give_way(niceness, os.getpid())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if warm_up:
        warm_up()


def give_way(niceness: int, pid: int) -> None:
    """Lower a process's priority. Windows has classes in place of numbers."""
    if sys.platform == "win32":
        import psutil

        lowest = niceness >= LOWEST_PRIORITY
        psutil.Process(pid).nice(psutil.IDLE_PRIORITY_CLASS if lowest else psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.setpriority(os.PRIO_PROCESS, pid, os.getpriority(os.PRIO_PROCESS, pid) + niceness)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        # By a signal, so that a worker in the arena ends its engines first.
        os.kill(os.getpid(), signal.SIGTERM)
