"""The two ways in which kernel functions are compiled, and the cache on disk."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache, IndexDataCacheFile

from tia.bots.kernel.sources import sources_hash

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing is allocated, so reference counting (`_nrt`) would be pure cost.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = sources_hash()


class _LabelledFiles(IndexDataCacheFile):  # type: ignore[misc]
    """Numba writes its index before the code, and reuses file names. So the code carries its own key."""

    def save(self, key: Any, data: Any) -> None:
        super().save(key, (self._version, key, data))

    def load(self, key: Any) -> Any:
        saved = super().load(key)
        return saved[2] if saved and saved[:2] == (self._version, key) else None


class _KernelCache(FunctionCache):  # type: ignore[misc]
    """Numba notices a change to a function's own file, but not to the files that it inlines."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _LabelledFiles(self._cache_path, self._impl.filename_base, stamp)

    def _index_key(self, signature: Any, codegen: Any) -> tuple[Any, ...]:
        return (*super()._index_key(signature, codegen), _SOURCES)

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def inline(function: Function) -> Function:
    """Compile a function into its compiled callers."""
    return cast(Function, njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compile a function on its first call from Python, and keep the result for later processes.

    The cache lies beside the source, or in the user's cache folder if that is read-only.
    """
    compiled = njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # No folder can be written to, so each process compiles for itself.
        compiled._cache = _KernelCache(function)
    return cast(Function, compiled)
