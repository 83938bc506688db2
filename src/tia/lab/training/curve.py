"""The learning curve: how far each past self falls short of the latest, as a table and a chart."""

import csv
from collections.abc import Sequence
from typing import NamedTuple

from tia.bots.network import Network
from tia.lab.training.checkpoint import Checkpoint, RunFolder, snapshot_iterations
from tia.lab.training.duel import duel

WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM = 640, 320, 52, 44, 24, 48


class CurvePoint(NamedTuple):
    iteration: int
    margin: float
    standard_error: float


def write_curve(folder: RunFolder, checkpoint: Checkpoint) -> list[CurvePoint]:
    """Write the table and the chart. A short run gets short duels, so that they never outlast it."""
    latest, sets = Network(checkpoint.weights), min(max(checkpoint.decisions // 20_000, 8), 1000)
    points = [
        CurvePoint(iteration, *duel(Network(folder.snapshot(iteration)), latest, sets))
        for iteration in snapshot_iterations(checkpoint.done - 1)
    ]
    points.append(CurvePoint(checkpoint.done, 0.0, 0.0))
    with folder.curve_file.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(
            [CurvePoint._fields, *([round(value, 2) for value in point] for point in points)]
        )
    folder.chart_file.write_text(_chart(points), encoding="utf-8")
    return points


def _chart(points: Sequence[CurvePoint]) -> str:
    # The first few iterations lie so far below the rest that they would flatten the curve.
    last = max(points[-1].iteration, 1)
    shown = [point for point in points if point.iteration >= last // 100]
    low, high = min(point.margin for point in shown), max(point.margin for point in shown)
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100) if high - low <= 7 * step)
    levels = range(int(low // step) * step, int(high // step + 1) * step + 1, step)

    def x(iteration: int) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * iteration / last, 1)

    def y(margin: float) -> float:
        return round(TOP + (HEIGHT - TOP - BOTTOM) * (levels[-1] - margin) / (levels[-1] - levels[0]), 1)

    line = " ".join(f"{x(point.iteration)},{y(point.margin)}" for point in shown)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif"'
        ' font-size="13" text-anchor="middle">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        f'<text x="{WIDTH / 2}" y="24" font-size="15">Points a game against the latest network</text>',
        f'<text x="{WIDTH / 2}" y="{HEIGHT - 8}">Iteration</text>',
        *(f'<path d="M{LEFT} {y(level)}H{WIDTH - RIGHT}" stroke="#ddd"/>' for level in levels),
        *(f'<text x="{LEFT - 20}" y="{y(level) + 4}">{level}</text>' for level in levels),
        *(
            f'<text x="{x(tick)}" y="{HEIGHT - BOTTOM + 18}">{tick}</text>'
            for tick in sorted({last * quarter // 4 for quarter in range(5)})
        ),
        f'<polyline points="{line}" fill="none" stroke="#17624a" stroke-width="2"/>',
        *(
            f'<circle cx="{x(point.iteration)}" cy="{y(point.margin)}" r="3" fill="#17624a"/>'
            for point in shown
        ),
        "</svg>\n",
    ]
    return "\n".join(parts)
