"""The inner loops of the network in NumPy.

Each sum is taken in the compiled code's order and rounded as often, so a near tie falls the same way.
A matrix product would be shorter, and would differ in the last bits.
"""

import numpy as np

from tia.bots.kernel.layout import Array
from tia.bots.kernel.plain.running import Items

LANES = 16
PANEL = TILE_COLUMNS = 64
TILE_ROWS = 1


def _accumulate(start: Array, factors: Array, vectors: Array) -> Array:
    """Fused multiply-adds: a product of two float32 is exact as a float64, so only each sum is rounded."""
    sums = start.copy()
    for product in factors.astype(np.float64) * vectors:
        np.add(sums, product, out=sums)
    return sums


def _panel(
    inputs: Array, used: Array, layer: Items, bias: int, outputs: Items, row: int, column: int
) -> None:
    weights = layer.array[:, column : column + PANEL]
    sums = _accumulate(weights[bias], inputs[used, None], weights[used])
    outputs[row, column : column + PANEL] = np.maximum(sums, 0)


def dense_tile(inputs: Items, layer: Items, outputs: Items, row: int, column: int) -> None:
    _panel(inputs.array[row], inputs.array[row].nonzero()[0], layer, -1, outputs, row, column)


def sparse_panel(
    features: Items,
    active: Items,
    number: int,
    layer: Items,
    bias: int,
    outputs: Items,
    row: int,
    column: int,
) -> None:
    _panel(features.array, active.array[:number], layer, bias, outputs, row, column)


def nonzero_mask(features: Items, start: int) -> int:
    return sum(1 << place for place in features.array[start : start + 64].nonzero()[0].tolist())


def dot_with_pair(hidden: Items, row: int, head: Items, first: int, second: int) -> np.float32:
    pair = (head.array[first] + head.array[second]).reshape(-1, LANES)
    sums = _accumulate(np.zeros(LANES, np.float32), pair, hidden.array[row].reshape(-1, LANES))
    while half := len(sums) // 2:
        sums = sums[:half] + sums[half:]
    return np.float32(sums[0])
