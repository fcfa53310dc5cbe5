"""Adds up named features, each times its weight.

Looking up a name for every feature of every sheet would be too slow. So a `Recorder` notes the names once, in the
order in which the code adds them, and `weights.py` lays out the stored weights in that order. After that, a
`WeightedSum` ignores the names and only counts places.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from moonbox.engine.bits import lowest

# Each feature has a weight for each of these numbers of turns left, and is weighted in between by interpolation.
STAGES: Final = [0.0, 5.0, 14.0, 34.0]
WEIGHT_STEPS: Final = 100  # Weights are whole numbers, so many to a point.


def stage_of(turns_left: float) -> tuple[int, float]:
    """A stage, and how far it is from that stage to the next."""
    stage = 0
    while stage < len(STAGES) - 2 and turns_left > STAGES[stage + 1]:
        stage += 1
    return stage, min(1.0, max(0.0, (turns_left - STAGES[stage]) / (STAGES[stage + 1] - STAGES[stage])))


@final
class Weights:
    """Weights by stage and place. `sums` has their running totals, so a run of features costs no more than one."""

    def __init__(self, by_stage: list[list[int]]) -> None:
        self.each = vec[vec[float]]([vec[float]([float(weight) for weight in stage]) for stage in by_stage])
        self.sums = vec[vec[float]]()
        for stage in self.each:
            sums = vec[float]([0.0])
            for weight in stage:
                sums = append(sums, sums[-1] + weight)
            self.sums = append(self.sums, sums)


class WeightedSum:
    """Every sheet must add the same features in the same order, so one that doesn't apply is added as 0.

    A name that is added repeatedly, in a loop, is a table with a row for each time.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.stage = -1
        self.share = 0.0
        self.lower = self.upper = weights.each[0]
        self.lower_sums = self.upper_sums = weights.sums[0]
        self.at_lower = self.at_upper = 0.0
        self.size: i64 = 0
        self.prefix = ""  # Goes before each name, where the same code describes two different things.
        # Sheets in one search differ in few flags, so only the changes are weighed. Whole numbers add up exactly.
        self.masks = vec[i64]()
        self.next_mask: i64 = 0
        self.flags_at_lower = self.flags_at_upper = 0.0

    def begin(self, turns_left: float) -> None:
        stage, self.share = stage_of(turns_left)
        if stage != self.stage:
            self.stage = stage
            self.lower, self.upper = self.weights.each[stage], self.weights.each[stage + 1]
            self.lower_sums, self.upper_sums = self.weights.sums[stage], self.weights.sums[stage + 1]
            self.masks = vec[i64]()
            self.flags_at_lower = self.flags_at_upper = 0.0
        self.at_lower = self.at_upper = 0.0
        self.size = self.next_mask = 0

    def add(self, name: str, amount: float) -> None:
        place = self.size
        self.at_lower += self.lower[place] * amount
        self.at_upper += self.upper[place] * amount
        self.size = place + 1

    def table(self, name: str, size: i64) -> i64:
        """Reserve a table of features, to whose rows `put` adds. Returns the place of its first row."""
        self.size += size
        return self.size - size

    def put(self, place: i64, amount: float) -> None:
        self.at_lower += self.lower[place] * amount
        self.at_upper += self.upper[place] * amount

    def pick(self, name: str, choice: i64, choices: i64, amount: float = 1.0) -> None:
        """One feature of several, by a count. Counts outside the range go to its ends."""
        self.put(self.size + (0 if choice < 0 else choice if choice < choices else choices - 1), amount)
        self.size += choices

    def steps(self, name: str, reached: i64, steps: i64, amount: float = 1.0) -> None:
        """A feature for each step of a track that has been reached."""
        first = self.size
        self.size = first + steps
        if reached > 0:
            end = first + (reached if reached < steps else steps)
            self.at_lower += (self.lower_sums[end] - self.lower_sums[first]) * amount
            self.at_upper += (self.upper_sums[end] - self.upper_sums[first]) * amount

    def flags(self, name: str, mask: i64, size: i64) -> None:
        """A feature for each member of a set."""
        if self.next_mask == len(self.masks):
            self.masks = append(self.masks, 0)
        changed = mask ^ self.masks[self.next_mask]
        self.masks[self.next_mask] = mask
        while changed:
            member: i64 = lowest(changed)
            sign = 1.0 if mask >> member & 1 else -1.0
            self.flags_at_lower += self.lower[self.size + member] * sign
            self.flags_at_upper += self.upper[self.size + member] * sign
            changed &= changed - 1
        self.next_mask += 1
        self.size += size

    def result(self) -> float:
        lower, upper = self.at_lower + self.flags_at_lower, self.at_upper + self.flags_at_upper
        return (lower + (upper - lower) * self.share) / WEIGHT_STEPS


class Recorder(WeightedSum):
    """Keeps the name and the amount at each place, instead of weighing them."""

    def __init__(self) -> None:
        super().__init__(Weights([[] for _ in STAGES]))
        self.names: list[str] = []
        self.amounts = vec[float]()

    def begin(self, turns_left: float) -> None:
        super().begin(turns_left)
        self.names = []
        self.amounts = vec[float]()

    def table(self, name: str, size: i64) -> i64:
        first = super().table(name, size)
        while len(self.names) < self.size:
            self.names.append(self.prefix + name)
            self.amounts = append(self.amounts, 0.0)
        return first

    def put(self, place: i64, amount: float) -> None:
        self.amounts[place] += amount

    def add(self, name: str, amount: float) -> None:
        self.put(self.table(name, 1), amount)

    def pick(self, name: str, choice: i64, choices: i64, amount: float = 1.0) -> None:
        self.put(self.table(name, choices) + max(0, min(choice, choices - 1)), amount)

    def steps(self, name: str, reached: i64, steps: i64, amount: float = 1.0) -> None:
        for step in range(steps):
            self.add(name, amount if step < reached else 0.0)

    def flags(self, name: str, mask: i64, size: i64) -> None:
        for member in range(size):
            self.add(name, float(mask >> member & 1))
