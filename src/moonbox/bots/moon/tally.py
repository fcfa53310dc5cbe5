"""Adds up weighted features as a judge names them."""

from typing import Final

from librt.vecs import vec

# Each feature has a weight for each of these numbers of turns left, and is weighted in between by interpolation.
STAGES: Final = [0.0, 5.0, 14.0, 34.0]


class Tally:
    """A judge names its features in the same order every time, which gives each its place among the weights."""

    def __init__(self, weights: list[list[float]]) -> None:
        self.weights = vec[vec[float]]([vec[float](stage) for stage in weights])
        self.stage = 0
        self.share = 0.0  # How far it is from that stage to the next.
        self.lower = self.weights[0]
        self.upper = self.weights[1]
        self.lower_sum = 0.0
        self.upper_sum = 0.0
        self.size = 0

    def begin(self, turns_left: float) -> None:
        stage = 0
        while stage < len(STAGES) - 2 and turns_left > STAGES[stage + 1]:
            stage += 1
        self.stage = stage
        self.share = min(1.0, max(0.0, (turns_left - STAGES[stage]) / (STAGES[stage + 1] - STAGES[stage])))
        self.lower = self.weights[stage]
        self.upper = self.weights[stage + 1]
        self.lower_sum = self.upper_sum = 0.0
        self.size = 0

    def block(self, size: int) -> int:
        """Make room for some features, which `put` can add to many times. Returns the place of the first."""
        self.size += size
        return self.size - size

    def put(self, place: int, amount: float) -> None:
        self.lower_sum += self.lower[place] * amount
        self.upper_sum += self.upper[place] * amount

    def add(self, amount: float) -> None:
        self.put(self.block(1), amount)

    def pick(self, choice: int, choices: int, amount: float = 1.0) -> None:
        """One feature of several, by a count. Counts outside the range go to its ends."""
        self.put(self.block(choices) + max(0, min(choice, choices - 1)), amount)

    def result(self) -> float:
        return self.lower_sum + (self.upper_sum - self.lower_sum) * self.share


class Recorder(Tally):
    """Keeps the features themselves, for fitting."""

    def __init__(self) -> None:
        super().__init__([[] for _ in STAGES])
        self.features: dict[int, float] = {}

    def begin(self, turns_left: float) -> None:
        super().begin(turns_left)
        self.features = {}

    def put(self, place: int, amount: float) -> None:
        self.features[place] = self.features.get(place, 0.0) + amount
