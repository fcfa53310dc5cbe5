"""Moves (chance included) and copies a second, beside OpenSpiel's C++ games, PettingZoo and Catanatron.

It times the installed wheel. From the root of the checkout: pip install ".[bench]", then python -m benchmarks.engine
"""

from benchmarks import engine_rivals as rivals
from benchmarks.engine_timing import CHILDREN, adventures, arguments, figure, print_heading, print_table, race, ratio
from moonbox import Match
from moonbox.engine.playout import play_out

SETUPS = CHILDREN | adventures(1, 4)

HEARTS, CATANATRON = "OpenSpiel `hearts`", "Catanatron, 4 players"
CONNECT_FOUR = "PettingZoo `connect_four`, without its wrappers"
RIVALS = {
    **{(f"OpenSpiel `{name}`", "moves"): (rivals.spiel_moves, name) for name in ("hearts", "oh_hell", "2048")},
    **{(f"OpenSpiel `{name}`", "copies"): (rivals.spiel_copies, name) for name in ("hearts", "oh_hell", "2048")},
    (CONNECT_FOUR, "moves"): (rivals.connect_four_steps, False),
    (CATANATRON, "moves"): (rivals.catan_moves, None),
    (CATANATRON, "copies"): (rivals.catan_copies, None),
}
GAMES_AT_ONCE = 5  # So that reading the clock costs little beside the shortest games.


def playouts(setup, chooser):
    """As `simulate` runs them, each on a copy of the first position."""
    start = Match(*setup).setup.start()
    return lambda: sum(play_out(start.copy(), chooser.random) for _ in range(GAMES_AT_ONCE))


def random_match(setup, chooser):
    match = Match(*setup, seed=chooser.getrandbits(32))
    while not match.is_over:
        seat = match.waiting_for()[0]
        legal = match.legal_moves(seat)
        match.play(seat, legal[int(chooser.random() * len(legal))])
    return match


def matches(setup, chooser):
    return lambda: len(random_match(setup, chooser).history)


def copies(setup, chooser):
    record = random_match(setup, chooser).record()
    middle = Match.from_record({**record, "moves": record["moves"][: len(record["moves"]) // 2]})
    return rivals.copying(middle.state.copy)


# With the ratio that each must reach.
MEASURES = {"playout moves": (playouts, 1), "`Match` moves": (matches, 3), "copies": (copies, 10)}


def main():
    given = arguments(__doc__, seconds=0.07)
    ours = {(name, measure): (MEASURES[measure][0], setup) for name, setup in SETUPS.items() for measure in MEASURES}
    builds, rates = race(ours, RIVALS, given)
    print_heading(builds, given)

    def shown(*key):
        return figure(rates[key]) if key in rates else ""

    names = dict.fromkeys(name for name, _ in RIVALS)
    print_table(
        ["a second", "moves", "copies"], [[name, shown(name, "moves"), shown(name, "copies")] for name in names]
    )

    faster = max(CONNECT_FOUR, CATANATRON, key=lambda name: rates[name, "moves"])
    against = dict(zip(MEASURES, [(HEARTS, "moves"), (faster, "moves"), (CATANATRON, "copies")], strict=True))
    heads, rows = ["a second"], [[name] for name in SETUPS]
    for measure, (_, least) in MEASURES.items():
        heads += [*(f"{measure}, {build}" for build in builds), "ratio"]
        for row, name in zip(rows, SETUPS, strict=True):
            row += [shown(name, measure, build) for build in builds]
            row.append(ratio(rates[name, measure, builds[0]] / rates[against[measure]], least))
    print_table(heads, rows)
    print(f"\nThe ratios are of the {builds[0]} figures, and bold where they fall short:\n")
    for measure, (_, least) in MEASURES.items():
        print(f"- {measure} against {against[measure][0]}: at least {least}×")


if __name__ == "__main__":
    main()
