"""Proximal policy optimisation in JAX: one pass over each iteration's experience."""

import os
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

# Layers this small gain nothing from more threads, and one thread sums in the same order every time.
os.environ.setdefault("PJRT_NPROC", "1")

import jax
import jax.numpy as jnp
import numpy as np
import optax

from tia.bots.kernel.features import FEATURES, ONE, OUTPUTS
from tia.bots.kernel.layout import MOST_MOVES, Array
from tia.bots.kernel.oracle import SECRETS
from tia.lab.training.selfplay import Experience, Weights, is_critics

WIDTHS = (192, 128, 128)
CRITIC_WIDTH = 64
MINIBATCH = 4096
CLIP = 0.2
VALUE_WEIGHT = 8.0
RATE = 3e-3
ENTROPY = 0.08


def first_weights(seed: int) -> Weights:
    random = np.random.default_rng(seed)
    shapes = {str(place): shape for place, shape in enumerate(pairwise((FEATURES, *WIDTHS)))}
    shapes |= {"_moves": (WIDTHS[-1], OUTPUTS), "_critic": (WIDTHS[-1] + SECRETS, CRITIC_WIDTH)}
    weights = random_layers(shapes, random)
    value = random.normal(0, 0.02, CRITIC_WIDTH).astype(np.float32)
    return weights | {"w_value": value, "b_value": np.zeros(1, np.float32)}


def random_layers(shapes: Mapping[str, tuple[int, ...]], random: np.random.Generator) -> Weights:
    weights = {}
    for name, (inputs, outputs) in shapes.items():
        gain = 0.01 if name == "_moves" else 2**0.5
        weights[f"w{name}"] = random.normal(0, gain / inputs**0.5, (inputs, outputs)).astype(np.float32)
        weights[f"b{name}"] = np.zeros(outputs, np.float32)
    return weights


def log_chances(weights: Any, hidden: jax.Array, wanted: Array, options: Array) -> jax.Array:
    """The last layer: each open move's logit is the sum of the pair of outputs in `wanted`."""
    outputs = hidden @ weights["w_moves"] + weights["b_moves"]
    places = jnp.asarray(wanted, jnp.int32).reshape(len(outputs), -1)
    pairs = jnp.take_along_axis(outputs, places, axis=1, mode="promise_in_bounds")
    is_open = jnp.arange(MOST_MOVES) < options[:, None]
    return jax.nn.log_softmax(jnp.where(is_open, pairs[:, 0::2] + pairs[:, 1::2], -1e9))


def forward(weights: Any, batch: Experience) -> tuple[jax.Array, jax.Array]:
    """The log chance of each open move, and the critic's value. The kernel computes the same."""
    hidden = jnp.asarray(batch.features, jnp.float32) / ONE
    for place in range(len(WIDTHS)):
        hidden = jax.nn.relu(hidden @ weights[f"w{place}"] + weights[f"b{place}"])
    everything = jnp.concatenate([hidden, jnp.asarray(batch.secrets, jnp.float32) / ONE], axis=1)
    judged = jax.nn.relu(everything @ weights["w_critic"] + weights["b_critic"])
    value = judged @ weights["w_value"] + weights["b_value"]
    return log_chances(weights, hidden, batch.outputs, batch.options), value


def _loss(weights: Any, batch: Experience, entropy_weight: jax.Array) -> tuple[jax.Array, jax.Array]:
    logs, value = forward(weights, batch)
    is_picked = jnp.arange(MOST_MOVES) == batch.picked[:, None]
    ratio = jnp.exp(jnp.where(is_picked, logs, 0).sum(1)) / batch.chance
    advantage = batch.advantage / (batch.advantage.std() + 1e-6)
    gain = jnp.minimum(ratio * advantage, jnp.clip(ratio, 1 - CLIP, 1 + CLIP) * advantage).mean()
    entropy = -(jnp.exp(logs) * logs).sum(1).mean()
    error = jnp.square(value - batch.value - batch.advantage).mean()
    return VALUE_WEIGHT * error - gain - entropy_weight * entropy, entropy


def optimiser() -> Any:
    # Muon for the matrices and Adam for the rest, both with a rate of 1 that `_step` scales.
    return optax.contrib.muon(1.0, beta=0.9, consistent_rms=0.2, weight_decay=0.03)


@jax.jit
def _step(weights: Any, state: Any, batch: Experience, rates: Any, entropy_weight: jax.Array) -> Any:
    gradients, entropy = jax.grad(_loss, has_aux=True)(weights, batch, entropy_weight)
    updates, state = optimiser().update(gradients, state, weights)
    return (
        jax.tree.map(lambda old, rate, update: old + rate * update, weights, rates, updates),
        state,
        entropy,
    )


class Learner:
    def __init__(self, weights: Weights, moments: Sequence[Array] = ()) -> None:
        self._weights = jax.tree.map(jnp.asarray, weights)
        self._state = optimiser().init(self._weights)
        if moments:
            self._state = jax.tree.unflatten(jax.tree.structure(self._state), [*map(jnp.asarray, moments)])

    @property
    def weights(self) -> Weights:
        return {name: np.array(values) for name, values in self._weights.items()}

    @property
    def moments(self) -> list[Array]:
        """The optimiser's state, for a checkpoint."""
        return [np.array(leaf) for leaf in jax.tree.leaves(self._state)]

    def learn(
        self, experience: Experience, heat: float, random: np.random.Generator, critic_only: bool = False
    ) -> float:
        """Returns the policy's entropy. `heat` falls to 0 over a run, from at most 1."""
        size = len(experience.options)
        order = np.resize(random.permutation(size), (max(round(size / MINIBATCH), 1), MINIBATCH))
        rates = {
            name: np.float32(RATE * (is_critics(name) if critic_only else heat)) for name in self._weights
        }
        entropy_weight = np.float32(ENTROPY * (0.25 + 0.75 * heat))
        entropies = []
        for rows in order:
            batch = Experience(*(column.take(rows, axis=0) for column in experience))
            self._weights, self._state, entropy = _step(
                self._weights, self._state, batch, rates, entropy_weight
            )
            entropies.append(entropy)
        # This waits for JAX. Inside a NumPy conversion, a Ctrl-C would come out as a ValueError.
        return fmean(map(float, entropies))
