"""Bit counting and random numbers, as single instructions where the processor has them."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen, config
from numba.extending import intrinsic

from tia.bots.kernel.jit import inline
from tia.bots.kernel.layout import Record

_I64, _I128 = ir.IntType(64), ir.IntType(128)
_FEATURES = codegen.get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES


def processor_has(feature: str) -> bool:
    """Whether Numba compiles for a processor with this feature, by its LLVM name."""
    return f"+{feature}" in _FEATURES.split(",")


def _unary(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, value: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, values: emit(builder, *values)

    return cast(Callable[[int], int], intrinsic(typed))


def _binary(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int, int], int]:
    def typed(context: Any, left: Any, right: Any) -> Any:
        return types.int64(types.int64, types.int64), lambda _, builder, __, values: emit(builder, *values)

    return cast(Callable[[int, int], int], intrinsic(typed))


def _wide_product(builder: Any, left: Any, right: Any) -> tuple[Any, Any]:
    product = builder.mul(builder.zext(left, _I128), builder.zext(right, _I128))
    return builder.trunc(builder.lshr(product, _I128(64)), _I64), builder.trunc(product, _I64)


def _emit_deposit(builder: Any, bits: Any, mask: Any) -> Any:
    kind = ir.FunctionType(_I64, [_I64, _I64])
    return builder.call(
        cgutils.get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64"), [bits, mask]
    )


count = _unary(lambda builder, mask: builder.ctpop(mask))
lowest = _unary(lambda builder, mask: builder.cttz(mask, cgutils.false_bit))
highest = _unary(lambda builder, mask: builder.sub(_I64(63), builder.ctlz(mask, cgutils.false_bit)))
_high_product = _binary(lambda builder, left, right: _wide_product(builder, left, right)[0])
_folded_product = _binary(lambda builder, left, right: builder.xor(*_wide_product(builder, left, right)))
_wrapping_sum = _binary(lambda builder, left, right: builder.add(left, right))
_deposit = _binary(_emit_deposit)
_HAS_DEPOSIT = processor_has("bmi2")


@inline
def _nth_by_deposit(mask: int, place: int) -> int:
    return lowest(_deposit(1 << place, mask))


@inline
def _nth_by_clearing(mask: int, place: int) -> int:
    for _ in range(place):
        mask &= mask - 1
    return lowest(mask)


# The number of the set bit that has `place` set bits below it.
nth = _nth_by_deposit if _HAS_DEPOSIT else _nth_by_clearing


@inline
def below(round: Record, limit: int) -> int:
    """A random whole number from 0 up to `limit`, from the round's own generator (wyrand)."""
    state = _wrapping_sum(round.random, 0x2D358DCCAA6C78A5)
    round.random = state
    return _high_product(_folded_product(state, state ^ 0x4B33A62ED433D4A3), limit)


@inline
def any_of(round: Record, mask: int) -> int:
    """One of the set bits, at random."""
    return nth(mask, below(round, count(mask)))
