"""The training loop: workers play, the learner learns, and the folder keeps every iteration."""

import time
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from tia.lab.training.checkpoint import Checkpoint, Folder, Plan, snapshot_iterations
from tia.lab.training.learner import Learner, first_weights
from tia.lab.training.selfplay import SHARD, Shard, joined, play_shard

# The learning rate is held for this share of the run, and then falls evenly to nothing.
HELD = 0.25


@dataclass(frozen=True, slots=True)
class Report:
    checkpoint: Checkpoint
    entropy: float
    critic_error: float


def start(folder: Folder, plan: Plan) -> Checkpoint:
    checkpoint = Checkpoint(plan, 0, 0.0, 0, first_weights(plan.seed), [])
    folder.save(checkpoint)
    return checkpoint


def train(folder: Folder, checkpoint: Checkpoint, executor: Executor) -> Iterator[Report]:
    """Carry on to the end of the plan, reporting each iteration once it is on disk.

    Shards have a fixed size and their own seeds, so neither the workers nor a pause changes the result.
    """
    plan, learner = checkpoint.plan, Learner(checkpoint.weights, checkpoint.moments)
    past_self = cache(folder.snapshot)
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
        entropy, critic_error = learner.learn(experience, heat, random)
        checkpoint = replace(
            checkpoint,
            done=iteration + 1,
            seconds=checkpoint.seconds + sum(seconds) + time.process_time() - began,
            decisions=checkpoint.decisions + len(experience.options),
            weights=learner.weights,
            moments=learner.moments,
        )
        folder.save(checkpoint)
        yield Report(checkpoint, entropy, critic_error)
