"""Which mission pays? Plots the points that each brings a player, on average, in the games that have it.

python examples/which_mission_pays.py --adventure 3 --games 100    (needs the extra `plot`)
"""

import argparse

from matplotlib.figure import Figure

from moonbox.analysis import simulate


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--adventure", type=int, default=3, choices=range(1, 9))
    parser.add_argument("--level", default="easy")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--output", default="missions.png")
    wish = parser.parse_args()

    result = simulate(
        "welcome-to-the-moon", 2, {"adventure": wish.adventure}, bots=wish.level, games=wish.games, seed=1
    )
    missions = dict(sorted(result["missions"].items(), key=lambda item: -item[1]["mean_points"]))
    claimed = [f"claimed on {mission['high'] + mission['low']:.0%} of sheets" for mission in missions.values()]
    points = [mission["mean_points"] for mission in missions.values()]
    for name, mean, note in zip(missions, points, claimed, strict=True):
        print(f"{name}: {mean:.1f} points, {note}")

    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.add_subplot()
    axes.bar_label(axes.barh(list(missions), points), claimed, padding=4)
    axes.set_title(f"Adventure {wish.adventure}: {wish.games} games between two {wish.level} bots", loc="left")
    axes.set_xlabel("mean points for each player")
    axes.set_xlim(0, 1.5 * max(*points, 1))  # Room for the labels.
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(wish.output, dpi=150)
    print(f"The plot is in {wish.output}.")


if __name__ == "__main__":
    main()
