"""The training loop: workers play, the learner learns, and the folder keeps every iteration."""

import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from tia.lab.training.checkpoint import Checkpoint, Plan, RunFolder, snapshot_iterations
from tia.lab.training.learner import Learner, first_weights
from tia.lab.training.selfplay import SHARD, Shard, joined, play_shard
from tia.rules import Text, TiaError

# The learning rate is held for this share of the run, and then falls evenly to nothing.
HELD = 0.25


@dataclass(frozen=True, slots=True)
class IterationReport:
    checkpoint: Checkpoint
    entropy: float


def begin(folder: RunFolder, wishes: Mapping[str, int | None]) -> Checkpoint:
    """The run in the folder, or a new one. `wishes` are fields of the plan, `None` where any will do."""
    given = {name: value for name, value in wishes.items() if value is not None}
    if (checkpoint := folder.load()) is None:
        plan = Plan(**given)
        checkpoint = Checkpoint(plan, 0, 0.0, 0, first_weights(plan.seed), [])
        folder.create(checkpoint)
    for name, value in given.items():
        if value != (planned := getattr(checkpoint.plan, name)):
            option = f"--{name} {planned}"
            message = Text(
                "The run in {folder} was started with {option}. Leave that as it is, or use another folder.",
                folder=str(folder.path),
                option=option,
            )
            raise TiaError("bad-request", message)
    return checkpoint


def train(
    folder: RunFolder, checkpoint: Checkpoint, executor: Executor, pause_after: float | None = None
) -> Iterator[IterationReport]:
    """Carry on to the end, or for `pause_after` seconds, reporting each iteration once it is on disk.

    Shards have a fixed size and their own seeds, so neither the workers nor a pause changes the result.
    """
    plan, learner = checkpoint.plan, Learner(checkpoint.weights, checkpoint.moments)
    past_self, started = cache(folder.snapshot), time.monotonic()
    for iteration in range(checkpoint.done, plan.iterations):
        began = time.process_time()
        random = np.random.default_rng((plan.seed, iteration))
        shards = [
            Shard(
                rival=past_self(int(random.choice(snapshot_iterations(iteration)))),
                size=min(SHARD, plan.rounds - first),
                seed=int(random.integers(1 << 63)),
            )
            for first in range(0, plan.rounds, SHARD)
        ]
        parts, seconds = zip(*executor.map(partial(play_shard, checkpoint.weights), shards), strict=True)
        experience = joined(parts)
        heat = min(1.0, (1 - iteration / plan.iterations) / (1 - HELD))
        entropy = learner.learn(experience, heat, random)
        checkpoint = replace(
            checkpoint,
            done=iteration + 1,
            seconds=checkpoint.seconds + sum(seconds) + time.process_time() - began,
            decisions=checkpoint.decisions + len(experience.options),
            weights=learner.weights,
            moments=learner.moments,
        )
        folder.save(checkpoint)
        yield IterationReport(checkpoint, entropy)
        if pause_after is not None and time.monotonic() - started >= pause_after:
            return
