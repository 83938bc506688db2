"""Kernel functions as plain Python, on arrays that behave as they do under Numba.

There a record's fields are attributes, and a small integer widens as it is read. NumPy's own would stay
8 bits wide, and `1 << card` would overflow.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from tia.bots.kernel.layout import Array


class Items:
    def __init__(self, array: Array) -> None:
        self.array, self.shape = array, array.shape

    def __len__(self) -> int:
        return len(self.array)

    def __getitem__(self, index: Any) -> Any:
        return _widened(self.array[index])

    def __setitem__(self, index: Any, value: Any) -> None:
        self.array[index] = value


class _Fields:
    def __init__(self, record: np.void) -> None:
        vars(self)["_record"] = record

    def __getattr__(self, name: str) -> Any:
        return _widened(self._record[name])

    def __setattr__(self, name: str, value: Any) -> None:
        self._record[name] = value


_WIDENERS: dict[type, Callable[[Any], Any]] = {
    np.ndarray: Items,
    np.void: _Fields,
    np.bool_: bool,
    **{np.dtype(code).type: int for code in np.typecodes["AllInteger"]},
}


def _widened(value: Any) -> Any:
    widen = _WIDENERS.get(type(value))
    return widen(value) if widen else value


def inline(function: Callable[..., Any]) -> Callable[..., Any]:
    return function


def entry(function: Callable[..., Any]) -> Callable[..., Any]:
    return wraps(function)(lambda *arguments: function(*map(_widened, arguments)))
