"""A result as tables: rounded for people, and in full as CSV."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from moonbox.analysis.simulation.summary import Result
from moonbox.engine.csv_text import csv_text

_NOTHING = "-"


class Table(NamedTuple):
    title: str
    head: list[str]
    rows: list[list[str]]
    note: str = ""


def setting(result: Mapping[str, Any], own_board: bool) -> str:
    """The players, options and board of a result, in one line."""
    players = counted(result["players"], "player")
    options = [f"{name}={_as_typed(value)}" for name, value in result["options"].items()]
    return ", ".join([players, *options, *(["your own board"] if own_board else [])])


def heading(result: Result) -> str:
    games = counted(result["games"], "game") + (" until interrupted" if result["interrupted"] else "")
    return f"{games}, {setting(result, result['board'] is not None)}, seed {result['seed']}"


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def seat_labels(result: Result) -> list[str]:
    return [f"{'bot' if 'duel' in result else 'seat'} {at}" for at in range(len(result["bots"]))]


def seat_names(result: Result) -> list[str]:
    return [f"{label}, {bot}" for label, bot in zip(seat_labels(result), result["bots"], strict=True)]


def tables(result: Result) -> dict[str, Table]:
    """By the part of the result that each shows."""
    parts = {"win_rate": _wins, "duel": _duel, "mean_scores": _scores}
    parts |= {"length": _length, "endings": _endings, "missions": _missions}
    return {part: table(result) for part, table in parts.items() if result.get(part)}


def _wins(result: Result) -> Table:
    rows = [
        [
            name,
            f"{result['win_rate'][seat]:.1%}",
            _span(result["win_rate_interval"][seat], ".1%"),
            f"{result['mean_total'][seat]:.2f}",
            _span(result["mean_total_interval"][seat], ".2f"),
        ]
        for seat, name in enumerate(seat_names(result))
    ]
    note = "A shared win counts for each winner. Intervals: Wilson's for wins, normal for totals."
    return Table("Who wins", ["", "wins", "95% interval", "mean total", "95% interval"], rows, note)


def _duel(result: Result) -> Table:
    duel = result["duel"]
    leads = zip(seat_names(result), duel["lead"], duel["lead_interval"], strict=True)
    rows = [[name, f"{lead:+.2f}", _span(interval, "+.2f")] for name, lead, interval in leads][1:]
    note = f"Each bot had every seat on each of {counted(duel['deals'], 'deal')}."
    return Table("On equal deals", ["", "total less bot 0's", "95% interval"], rows, note)


def _scores(result: Result) -> Table:
    scores = result["mean_scores"]
    fields = sorted(scores[0], key=lambda field: field == "total")
    rows = [[field, *(f"{score[field]:.2f}" for score in scores)] for field in fields]
    return Table("Mean score by field", ["", *seat_labels(result)], rows)


def _length(result: Result) -> Table:
    rows = [
        [unit, f"{length['mean']:.1f}", str(length["shortest"]), str(length["longest"])]
        for unit, length in result["length"].items()
    ]
    return Table("Length of a game", ["", "mean", "shortest", "longest"], rows, "Moves include those of chance.")


def _endings(result: Result) -> Table:
    return Table("How games end", ["", "games"], [[name, f"{share:.1%}"] for name, share in result["endings"].items()])


def _missions(result: Result) -> Table:
    rows = [
        [
            name,
            f"{mission['games']:,}",
            *(f"{mission[share]:.1%}" for share in ("claimed", "high", "low")),
            f"{mission['mean_points']:.2f}",
            _NOTHING if mission["claimers_win_rate"] is None else f"{mission['claimers_win_rate']:.1%}",
        ]
        for name, mission in result["missions"].items()
    ]
    note = "Claimed: by anyone, of the games that had it. High, low and points: for each sheet in those games."
    return Table("Missions", ["", "games", "claimed", "high", "low", "mean points", "claimers win"], rows, note)


def _span(interval: list[float] | None, form: str) -> str:
    return _NOTHING if interval is None else " to ".join(format(end, form) for end in interval)


def _as_typed(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return ",".join(value) if isinstance(value, list) else str(value)


def as_csv(result: Result) -> str:
    """One figure a row."""
    return csv_text(("measure", "name", "seat", "value", "low", "high"), _figures(result))


def _figures(result: Result) -> Iterator[tuple[Any, ...]]:
    for measure in ("game", "players", "seed", "games"):
        yield measure, None, None, result[measure]
    for name, value in result["options"].items():
        yield "option", name, None, _as_typed(value)
    for seat, bot in enumerate(result["bots"]):
        yield "bot", None, seat, bot
        for measure in ("win_rate", "mean_total"):
            yield measure, None, seat, result[measure][seat], *(result[f"{measure}_interval"][seat] or ())
        for field, points in result["mean_scores"][seat].items():
            yield "mean_score", field, seat, points
        if duel := result.get("duel"):
            yield "lead", None, seat, duel["lead"][seat], *(duel["lead_interval"][seat] or ())
    for unit, length in result["length"].items():
        for measure in ("mean", "shortest", "longest"):
            yield f"length_{measure}", unit, None, length[measure]
    for name, share in result["endings"].items():
        yield "ending", name, None, share
    for name, mission in result["missions"].items():
        for measure, value in mission.items():
            yield f"mission_{measure}", name, None, value
