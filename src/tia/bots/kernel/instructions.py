"""Bit counting and wide arithmetic, as single instructions where the processor has them."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen, config
from numba.extending import intrinsic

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
high_product = _binary(lambda builder, left, right: _wide_product(builder, left, right)[0])
folded_product = _binary(lambda builder, left, right: builder.xor(*_wide_product(builder, left, right)))
wrapping_sum = _binary(lambda builder, left, right: builder.add(left, right))
deposit = _binary(_emit_deposit)
HAS_DEPOSIT = processor_has("bmi2")
