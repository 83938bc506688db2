"""The inner loops of the network, written as LLVM vector code.

LLVM maps the vectors onto AVX-512, AVX2 or NEON. Only the tile's width depends on the processor, and
each sum is taken in the same order on all of them. Layer widths are multiples of `PANEL`.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from tia.bots.kernel.instructions import processor_has

LANES = 16
PANEL = 64
TILE_ROWS = 4
# A tile's sums must stay in registers: 16 of AVX-512's 32, 8 of AVX2's 16, 16 of NEON's 32.
TILE_COLUMNS = 64 if processor_has("avx512f") else 16

_I32, _I64, _FLOAT = ir.IntType(32), ir.IntType(64), ir.FloatType()
_VECTOR = ir.VectorType(_FLOAT, LANES)
_ZERO = ir.Constant(_VECTOR, None)


class _Emitter:
    """An intrinsic's arguments, and the few vector instructions that are needed."""

    def __init__(self, context: Any, builder: Any, signature: Any, values: Any) -> None:
        self.builder = builder
        self.arguments = [
            context.make_array(kind)(context, builder, value)
            if isinstance(kind, types.Array)
            else context.cast(builder, value, kind, types.int64)
            for kind, value in zip(signature.args, values, strict=True)
        ]

    def width(self, matrix: Any) -> Any:
        return self.builder.extract_value(matrix.shape, 1)

    def at(self, matrix: Any, row: Any, column: Any) -> Any:
        return self.builder.gep(
            matrix.data, [self.builder.add(self.builder.mul(row, self.width(matrix)), column)]
        )

    def vector(self, pointer: Any, place: int) -> Any:
        return self.builder.bitcast(self.builder.gep(pointer, [_I64(place * LANES)]), _VECTOR.as_pointer())

    def load(self, pointer: Any, vectors: int) -> list[Any]:
        return [self.builder.load(self.vector(pointer, place), align=4) for place in range(vectors)]

    def sums(self, start: list[Any]) -> list[Any]:
        return [cgutils.alloca_once_value(self.builder, value) for value in start]

    def spread(self, value: Any) -> Any:
        first = self.builder.insert_element(_ZERO, value, _I32(0))
        return self.builder.shuffle_vector(first, _ZERO, ir.Constant(ir.VectorType(_I32, LANES), None))

    def accumulate(self, sums: list[Any], factor: Any, vectors: list[Any]) -> None:
        kind = ir.FunctionType(_VECTOR, [_VECTOR] * 3)
        fused = cgutils.get_or_insert_function(self.builder.module, kind, f"llvm.fmuladd.v{LANES}f32")
        for total, vector in zip(sums, vectors, strict=True):
            self.builder.store(self.builder.call(fused, [factor, vector, self.builder.load(total)]), total)

    def store_rectified(self, sums: list[Any], pointer: Any) -> None:
        for place, total in enumerate(sums):
            value = self.builder.load(total)
            positive = self.builder.select(self.builder.fcmp_ordered(">", value, _ZERO), value, _ZERO)
            self.builder.store(positive, self.vector(pointer, place), align=4)


@intrinsic  # type: ignore[untyped-decorator]
def dense_tile(typer: Any, inputs: Any, layer: Any, outputs: Any, row: Any, column: Any) -> Any:
    """One tile of relu(inputs @ weights + bias). A layer's last row is its bias."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        code = _Emitter(context, builder, signature, values)
        inputs, layer, outputs, row, column = code.arguments
        depth, vectors = code.width(inputs), TILE_COLUMNS // LANES
        bias = code.load(code.at(layer, depth, column), vectors)
        tile = [(builder.add(row, _I64(down)), code.sums(bias)) for down in range(TILE_ROWS)]
        with cgutils.for_range(builder, depth) as loop:
            weights = code.load(code.at(layer, loop.index, column), vectors)
            for line, sums in tile:
                code.accumulate(sums, code.spread(builder.load(code.at(inputs, line, loop.index))), weights)
        for line, sums in tile:
            code.store_rectified(sums, code.at(outputs, line, column))

    return types.void(inputs, layer, outputs, row, column), emit


@intrinsic  # type: ignore[untyped-decorator]
def sparse_panel(
    typer: Any,
    features: Any,
    active: Any,
    number: Any,
    layer: Any,
    bias: Any,
    outputs: Any,
    row: Any,
    column: Any,
) -> Any:
    """One panel of one row of the first layer, summed over only the `number` features in `active`."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        code = _Emitter(context, builder, signature, values)
        features, active, number, layer, bias, outputs, row, column = code.arguments
        sums = code.sums(code.load(code.at(layer, bias, column), PANEL // LANES))
        with cgutils.for_range(builder, number) as loop:
            feature = builder.load(builder.gep(active.data, [loop.index]))
            value = builder.sitofp(builder.load(builder.gep(features.data, [feature])), _FLOAT)
            code.accumulate(
                sums, code.spread(value), code.load(code.at(layer, feature, column), PANEL // LANES)
            )
        code.store_rectified(sums, code.at(outputs, row, column))

    return types.void(features, active, number, layer, bias, outputs, row, column), emit


@intrinsic  # type: ignore[untyped-decorator]
def nonzero_mask(typer: Any, features: Any, start: Any) -> Any:
    """A bit for each of the 64 bytes from `start` that is not zero."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        features, start = _Emitter(context, builder, signature, values).arguments
        kind = ir.VectorType(ir.IntType(8), 64)
        block = builder.load(builder.bitcast(builder.gep(features.data, [start]), kind.as_pointer()), align=1)
        return builder.bitcast(builder.icmp_signed("!=", block, ir.Constant(kind, None)), _I64)

    return types.int64(features, start), emit


@intrinsic  # type: ignore[untyped-decorator]
def dot_with_pair(typer: Any, hidden: Any, row: Any, head: Any, first: Any, second: Any) -> Any:
    """hidden[row] · (head[first] + head[second])"""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        code = _Emitter(context, builder, signature, values)
        hidden, row, head, first, second = code.arguments
        sums = code.sums([_ZERO])
        with cgutils.for_range_slice(builder, _I64(0), code.width(hidden), _I64(LANES)) as (column, _):
            pair = [code.load(code.at(head, output, column), 1)[0] for output in (first, second)]
            code.accumulate(sums, builder.fadd(*pair), code.load(code.at(hidden, row, column), 1))
        total = builder.load(sums[0])
        for half in (8, 4, 2, 1):
            upper = ir.Constant(ir.VectorType(_I32, LANES), [lane ^ half for lane in range(LANES)])
            total = builder.fadd(total, builder.shuffle_vector(total, _ZERO, upper))
        return builder.extract_element(total, _I32(0))

    return types.float32(hidden, row, head, first, second), emit
