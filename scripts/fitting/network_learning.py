"""Trains a network so that each sheet's forecast agrees with the forecasts of the best sheets after it.

The targets are λ-returns, with what exploring cost added back. The optimiser is AdamW.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from moonbox.games.moon.bot.network import AMOUNT_STEPS, DIRECT_SUMS, MEASURES, NETWORK_STEPS
from moonbox.games.moon.bot.networks import StoredNetwork, input_names
from moonbox.games.moon.bot.weighted_sum import STAGES, WEIGHT_STEPS
from moonbox.games.moon.bot.weights import fitted_weights
from scripts.fitting.network_games import Games

Array = NDArray[np.float32]

FIRST, SECOND = 48, 16  # The hidden units of the two layers.
TRACE = 0.5  # λ: how much of a forecast's error is passed back to the step before.
BATCH = 512
RATE = 8e-4
DECAY = 7_000  # The pull of the hidden units' weights towards 0, times the number of games ...
DIRECT_DECAY = 0.04  # ... and the share of that which pulls the direct sums towards the weighted sum.
# From the measures' errors to their pull. In a group, what the standing has beyond the total is mostly a rival's luck.
SOLO_IMPORTANCE = np.array([[1, 0], [0, 0.2]], np.float32)
GROUP_IMPORTANCE = np.array([[0.25, -0.25], [-0.25, 1.25]], np.float32)
AVERAGED = 1500  # The network that plays is the mean of about so many steps.
OUTPUT_SCALE = 4.0  # In points, for one unit of the last layer.
_PARTS = ("first", "first_biases", "second", "second_biases", "last")


class NetworkLearner:
    """All that it knows is in `arrays`, so that a run can be saved and resumed."""

    def __init__(self, adventure: int, solo: bool, arrays: dict[str, Array] | None = None) -> None:
        self.names = input_names(adventure, solo)
        self.importance = SOLO_IMPORTANCE if solo else GROUP_IMPORTANCE
        self.arrays = arrays or self._beginning(adventure, solo)

    def _beginning(self, adventure: int, solo: bool) -> dict[str, Array]:
        """It begins as the weighted sum, and its hidden layers add nothing."""
        random, size = np.random.default_rng(adventure), len(self.names)
        direct = np.zeros((size, DIRECT_SUMS))
        known = np.array([list(stage) for each in MEASURES for stage in fitted_weights(adventure, solo, each).each])
        direct[: known.shape[1]] = known.T / WEIGHT_STEPS
        parts = {
            "first": np.hstack([direct, random.normal(0, 0.05, (size, FIRST))]),
            "first_biases": np.zeros(DIRECT_SUMS + FIRST),
            "second": random.normal(0, FIRST**-0.5, (FIRST, SECOND)),
            "second_biases": np.full(SECOND, 0.3),
            "last": np.zeros((SECOND, len(MEASURES))),
        }
        arrays = {"centre": np.zeros(size), "scale": np.ones(size), "steps": np.zeros(1), "direct": direct}
        for name, part in parts.items():
            arrays |= {name: part, f"mean {name}": part, f"pace {name}": 0 * part, f"size {name}": 0 * part}
        return {name: array.astype(np.float32) for name, array in arrays.items()}

    def centre_on(self, games: Games) -> None:
        """Gradients behave better on amounts near 0. It changes no forecast, and comes before the first step."""
        amounts, own = games.amounts[games.stages >= 0] / AMOUNT_STEPS, self.arrays
        own["centre"][:], own["scale"][:] = amounts.mean(axis=0), np.maximum(1, amounts.std(axis=0))
        own["first_biases"][:DIRECT_SUMS] = own["centre"] @ own["direct"]
        own["direct"] *= own["scale"][:, None]
        own["first"][:, :DIRECT_SUMS] = own["direct"]
        for name in _PARTS:
            own[f"mean {name}"] = own[name].copy()

    def examples(self, games: Games) -> tuple[Array, Array, Array]:
        """The chosen sheets' inputs and stages, and the points to come that the network should forecast for them."""
        inputs = games.amounts.astype(np.float32)
        inputs -= self.arrays["centre"] * AMOUNT_STEPS
        inputs *= 1 / (self.arrays["scale"] * AMOUNT_STEPS)
        goes_on = games.stages >= 0
        values = games.points + goes_on[:, None] * self._forward(inputs, games.stages, "mean ")[0]
        chosen, best = values[games.chosen], values[games.best]
        best = np.where(best[:, :1] > chosen[:, :1], best, chosen)
        targets, steps = chosen.copy(), games.ends
        has_next = np.ones(len(chosen), bool)
        has_next[games.ends] = False
        while len(steps := steps[has_next[steps - 1]] - 1):
            targets[steps] = best[steps + 1] + TRACE * (targets[steps + 1] - chosen[steps + 1])
        kept = goes_on[games.chosen]
        rows = games.chosen[kept]
        return inputs[rows], games.stages[rows], targets[kept] - games.points[rows]

    def learn(self, batches: Sequence[Games], in_all: int, random: np.random.Generator) -> None:
        """One pass through these games. The more games it learns from in all, the larger its weights may grow."""
        decay = RATE * DECAY / (in_all + 1000)
        inputs, stages, targets = (np.concatenate(part) for part in zip(*map(self.examples, batches), strict=True))
        for rows in np.array_split(random.permutation(len(inputs)), max(1, len(inputs) // BATCH)):
            self._step(self._gradients(inputs[rows], stages[rows], targets[rows]), decay)

    def error_on(self, games: Games) -> float:
        """The root mean square of the standing's errors, in points."""
        inputs, stages, targets = self.examples(games)
        return float(np.sqrt(np.mean((self._forward(inputs, stages, "mean ")[0] - targets)[:, 0] ** 2)))

    def _forward(self, inputs: Array, stages: Array, kind: str = "") -> tuple[Array, Array, Array, Array]:
        first, first_biases, second, second_biases, last = (self.arrays[kind + name] for name in _PARTS)
        shares = np.maximum(0, 1 - np.abs(stages[:, None] - np.arange(len(STAGES), dtype=np.float32)))
        sums = inputs @ first + first_biases
        direct = np.einsum("ims,is->im", sums[:, :DIRECT_SUMS].reshape(len(inputs), len(MEASURES), -1), shares)
        lower = np.maximum(sums[:, DIRECT_SUMS:], 0)
        upper = np.maximum(lower @ second + second_biases, 0)
        return direct + OUTPUT_SCALE * (upper @ last), shares, lower, upper

    def _gradients(self, inputs: Array, stages: Array, targets: Array) -> list[Array]:
        forecasts, shares, lower, upper = self._forward(inputs, stages)
        errors = (forecasts - targets) @ self.importance / len(inputs)
        at_upper = OUTPUT_SCALE * errors @ self.arrays["last"].T * (upper > 0)
        at_lower = at_upper @ self.arrays["second"].T * (lower > 0)
        at_sums = np.hstack([(errors[:, :, None] * shares[:, None]).reshape(len(inputs), -1), at_lower])
        return [
            inputs.T @ at_sums,
            at_sums.sum(0),
            lower.T @ at_upper,
            at_upper.sum(0),
            OUTPUT_SCALE * upper.T @ errors,
        ]

    def _step(self, gradients: list[Array], decay: float) -> None:
        own = self.arrays
        own["steps"] += 1
        steps = float(own["steps"][0])
        for name, gradient in zip(_PARTS, gradients, strict=True):
            part, mean, pace, size = (own[kind + name] for kind in ("", "mean ", "pace ", "size "))
            pace += 0.1 * (gradient - pace)
            size += max(0.002, 1 / steps) * (gradient * gradient - size)
            # The floor keeps a rare feature from taking as long a step on one game as a common one does on many.
            part -= RATE * pace / (np.sqrt(size) + 0.003)
            if name == "first":
                part[:, DIRECT_SUMS:] *= 1 - decay
                part[:, :DIRECT_SUMS] += DIRECT_DECAY * decay * (own["direct"] - part[:, :DIRECT_SUMS])
            mean += max(1 / AVERAGED, 1 / steps) * (part - mean)

    def stored(self) -> StoredNetwork:
        first, first_biases, second, second_biases, last = (self.arrays[f"mean {name}"] for name in _PARTS)
        first = _whole(first / self.arrays["scale"][:, None])
        named: dict[str, list[list[int]]] = {}
        for name, row in zip(self.names, first.tolist(), strict=True):
            named.setdefault(name, []).append(row)
        return {
            "features": named,
            "biases": _whole(first_biases - self.arrays["centre"] @ first / NETWORK_STEPS).tolist(),
            "second": _whole(np.vstack([second, second_biases])).tolist(),
            "last": _whole(np.vstack([OUTPUT_SCALE * last, np.zeros(len(MEASURES))])).tolist(),
        }


def _whole(weights: Array) -> NDArray[np.int_]:
    return np.round(weights * NETWORK_STEPS).astype(int)
