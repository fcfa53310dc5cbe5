"""Measures how the computer players do in solo games, for the page of progress to hold a player against.

    python -m scripts.measure_levels

It needs the compiled rules, and takes about five minutes on two cores.
"""

import json
from pathlib import Path

from moonbox.analysis import simulate
from moonbox.games.moon import GAME
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.progress.findings import Levels
from moonbox.games.moon.rules.astra import OPPONENTS

FILE = Path(__file__).parent.parent / "src/moonbox/games/moon/progress/levels.json"
GAMES, SEED = 100, 2027
USUAL_ASTRA = 4


def mean_scores(adventure: int, level: str, astra: int) -> dict[str, float]:
    options = {"adventure": adventure, "astra": astra}
    return simulate(GAME.id, 1, options, bots=level, games=GAMES, seed=SEED)["mean_scores"][0]


def measured(adventure: int) -> Levels:
    means = {level: mean_scores(adventure, level, USUAL_ASTRA) for level in ("easy", "normal", "expert")}
    against = [mean_scores(adventure, "normal", astra) for astra in OPPONENTS]
    return {
        "means": {
            level: {field: round(points, 1) for field, points in scores.items() if field != "astra"}
            for level, scores in means.items()
        },
        "leads": [round(scores["total"] - scores["astra"], 1) for scores in against],
    }


if __name__ == "__main__":
    FILE.write_text("[\n" + ",\n".join(json.dumps(measured(number)) for number in ADVENTURES) + "\n]\n", "utf-8")
