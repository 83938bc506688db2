"""The server under load: `python -m benchmarks.server.load [paced] [flat-out] [growth]`."""

import asyncio
import random
import resource
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

import uvloop

from benchmarks.server.clients import Line
from benchmarks.server.games import Script, Table, random_script, store_games
from benchmarks.server.processes import BARE, TIA, Running, running

TABLES = 500
SECONDS_A_MOVE = 2
PACED_MOVES = 15
CLIENTS = 64
FIRST_ROUND = range(44)
LAST_ROUND = range(468, 512)
REPEATS = 3


@asynccontextmanager
async def seats_watching(
    server: Running, tables: Sequence[Table], heard: Callable[[str, int, float], object]
) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        for table in tables:
            for seat in range(4):
                line = await Line.open(server.port)
                stack.callback(line.writer.close)
                await line.become_socket(table.id, seat, table.turns[0].version)
                stack.callback(asyncio.create_task(line.listen(partial(heard, table.id))).cancel)
        yield


async def paced(folder: Path, scripts: list[Script]) -> None:
    """Tables at every stage of a game. A delay counts from when the move was due, so none hides another."""
    chance = random.Random(1)
    stages = [chance.randrange(LAST_ROUND.stop - PACED_MOVES) for _ in range(TABLES)]
    tables = store_games(folder / "paced.db", scripts, stages, seed=1)
    due: dict[tuple[str, int], float] = {}
    arrivals: dict[tuple[str, int], list[float]] = defaultdict(list)

    async def play(table: Table, first_at: float) -> None:
        line = await Line.open(server.port)
        for count, turn in enumerate(table.turns[:PACED_MOVES]):
            at = due[table.id, turn.version + 1] = first_at + count * SECONDS_A_MOVE
            await asyncio.sleep(at - time.perf_counter())
            await line.move(table.id, turn)
        line.writer.close()

    with running(TIA, folder / "paced.db") as server:
        async with seats_watching(server, tables, lambda id, version, at: arrivals[id, version].append(at)):
            began, cpu = time.perf_counter() + 1, server.cpu_seconds()
            await asyncio.gather(
                *(play(table, began + chance.uniform(0, SECONDS_A_MOVE)) for table in tables)
            )
            busy = (server.cpu_seconds() - cpu) / (time.perf_counter() - began)
            await asyncio.sleep(1)
            megabytes = server.megabytes()
    if any(len(arrivals[move]) != 4 for move in due):
        raise RuntimeError("a seat missed an update")
    delays = [1000 * (max(arrivals[move]) - at) for move, at in due.items()]
    cuts = statistics.quantiles(delays, n=100)
    print(
        f"{TABLES} tables, {4 * TABLES} sockets, {len(delays)} moves; from a move to the last seat's update:"
    )
    print(f"  p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, worst {max(delays):.1f} ms")
    print(f"  {megabytes:.0f} MB, {busy:.0%} of a core")


async def rush(
    server: Running, tables: Sequence[Table], moves: int, loaded: bool = True
) -> tuple[float, float]:
    """A client for each table, each moving as soon as it is answered: moves a second, and CPU µs a move."""

    async def play(line: Line, table: Table) -> None:
        for turn in table.turns[:moves]:
            await line.move(table.id, turn)
        line.writer.close()

    lines = [await Line.open(server.port) for _ in tables]
    for line, table in zip(lines, tables if loaded else (), strict=False):
        await line.ask(f"GET /api/tables/{table.id}", 0)
    began, cpu = time.perf_counter(), server.cpu_seconds()
    await asyncio.gather(*map(play, lines, tables))
    made = moves * len(tables)
    return made / (time.perf_counter() - began), 1e6 * (server.cpu_seconds() - cpu) / made


def report(results: dict[str, list[tuple[float, float]]]) -> None:
    """Medians, each beside the first."""
    medians = {
        name: [statistics.median(each) for each in zip(*runs, strict=True)] for name, runs in results.items()
    }
    first = next(iter(medians.values()))[0]
    for name, (speed, cpu) in medians.items():
        print(f"  {name:36} {speed:6.0f} moves/s ({speed / first:.2f}), {cpu:4.0f} µs of CPU a move")


async def flat_out(folder: Path, scripts: list[Script]) -> None:
    stages = [8 * client for client in range(CLIENTS)]
    stages = [min(stage, LAST_ROUND.stop - 80) for stage in stages]
    batches = [store_games(folder / "flat.db", scripts, stages, seed) for seed in range(3 * REPEATS)]
    results = defaultdict(list)
    with running(BARE, folder / "bare.db") as bare, running(TIA, folder / "flat.db") as server:
        for _ in range(REPEATS):
            results["bare route"].append(await rush(bare, batches[-1], 80, loaded=False))
            results["Tía"].append(await rush(server, batches.pop(), 80))
            async with seats_watching(server, batches[-1], lambda *_: None):
                results["Tía, and four sockets a table"].append(await rush(server, batches.pop(), 40))
        alone = {
            "bare route": [await rush(bare, batches[0][:1], 500, loaded=False)],
            "Tía": [await rush(server, batches[0][:1], 500)],
        }
    print(f"Flat out, {CLIENTS} clients:")
    report(results)
    print("Flat out, one client:")
    report(alone)


async def growth(folder: Path, scripts: list[Script]) -> None:
    small, large = folder / "small.db", folder / "large.db"
    store_games(small, scripts, [LAST_ROUND.stop] * 500, seed=0)
    store_games(large, scripts, [LAST_ROUND.stop] * 5_000, seed=0)
    cases = {
        "round 1, 500 stored games": (small, FIRST_ROUND),
        "round 19, 500 stored games": (small, LAST_ROUND),
        "round 1, 5,000 stored games": (large, FIRST_ROUND),
    }
    plan = [
        (name, file, store_games(file, scripts, [moves.start] * CLIENTS, seed))
        for seed, (name, (file, moves)) in enumerate([*cases.items()] * 2 * REPEATS, 1)
    ]
    results = defaultdict(list)
    with running(TIA, small) as few, running(TIA, large) as many:
        for name, file, tables in plan:
            results[name].append(await rush(few if file == small else many, tables, len(FIRST_ROUND)))
    print(f"The cost of a move, {CLIENTS} clients:")
    report(results)


def main() -> None:
    parts = {"paced": paced, "flat-out": flat_out, "growth": growth}
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    scripts = [random_script(random.Random(seed)) for seed in range(16)]
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            uvloop.run(parts[name](Path(folder), scripts))


if __name__ == "__main__":
    main()
