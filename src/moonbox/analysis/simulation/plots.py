"""The report's plots, each as an SVG file's bytes."""

import io
from collections.abc import Callable, Sequence
from math import ceil, gcd, isqrt
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from moonbox.analysis.simulation.summary import Result
from moonbox.analysis.simulation.tables import seat_labels, seat_names

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_SEAT_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
_INK, _DARK, _LIGHT, _GRID = "#272457", "#4d4a8f", "#b9b7e0", "#e6e4ee"
_STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": _LIGHT,
    "axes.labelcolor": _INK,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 10,
    "grid.color": _GRID,
    "legend.frameon": False,
    "svg.hashsalt": "moonbox",  # The same result gives the same file.
    "text.color": _INK,
    "text.parse_math": False,
    "xtick.color": _INK,
    "ytick.color": _INK,
}
_WIDTH, _HEIGHT, _MARGIN, _ROW = 5.6, 2.9, 0.8, 0.36  # Inches.
_BAR = 0.7  # Of a row.
_FEWEST_BINS, _MOST_BINS = 13, 40
_SHORTEST_AXIS = 0.1


def plot(part: str, result: Result) -> bytes:
    with mpl.rc_context(_STYLE):
        figure = Figure(figsize=(_WIDTH, _HEIGHT), layout="constrained")
        _PLOTS[part](figure.add_subplot(), result)
        file = io.BytesIO()
        figure.savefig(file, format="svg", transparent=True, metadata={"Date": None})
    return file.getvalue()


def _rows(axes: Axes, names: Sequence[str], label: str, thickness: float = 1) -> None:
    """Sets the axes up for level bars, the first at the top."""
    assert isinstance(axes.figure, Figure)
    axes.figure.set_figheight(_MARGIN + _ROW * thickness * len(names))
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.set_xlabel(label)
    axes.grid(axis="x")


def _legend(axes: Axes) -> None:
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=3, borderaxespad=0.2, handlelength=1.2)


def _wins(axes: Axes, result: Result) -> None:
    _rows(axes, seat_names(result), "games won, with 95% interval")
    for seat, (rate, (low, high)) in enumerate(zip(result["win_rate"], result["win_rate_interval"], strict=True)):
        axes.barh(seat, rate, _BAR, color=_SEAT_COLOURS[seat])
        axes.errorbar(rate, seat, xerr=[[rate - low], [high - rate]], color=_INK, capsize=4)
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _duel(axes: Axes, result: Result) -> None:
    duel = result["duel"]
    _rows(axes, seat_names(result)[1:], "total less bot 0's, with 95% interval")
    for row, (lead, interval) in enumerate(zip(duel["lead"][1:], duel["lead_interval"][1:], strict=True)):
        axes.barh(row, lead, _BAR, color=_SEAT_COLOURS[row + 1], xerr=interval and interval[1] - lead, capsize=4)
    axes.axvline(0, color=_INK, linewidth=0.8)


def _scores(axes: Axes, result: Result) -> None:
    scores = result["mean_scores"]
    fields = [field for field in scores[0] if field != "total"]
    _rows(axes, fields, "mean", thickness=max(1, len(scores) / 3))
    height = _BAR / len(scores)
    for seat, (label, score) in enumerate(zip(seat_labels(result), scores, strict=True)):
        places = [row - _BAR / 2 + (seat + 0.5) * height for row in range(len(fields))]
        axes.barh(places, [score[field] for field in fields], height, color=_SEAT_COLOURS[seat], label=label)
    axes.axvline(0, color=_INK, linewidth=0.8)
    _legend(axes)


def _histogram(axes: Axes, series: Sequence[list[list[int]]], label: str) -> tuple[list[list[float]], list[float]]:
    """Sets the axes up, and gives each series' shares and their edges. Every bin holds as many possible values."""
    least, most = min(pairs[0][0] for pairs in series), max(pairs[-1][0] for pairs in series)
    games = sum(count for _, count in series[0])
    step = gcd(*(value - least for pairs in series for value, _ in pairs)) or 1  # Every turn may take several moves.
    width = step * ceil(((most - least) // step + 1) / min(_MOST_BINS, max(_FEWEST_BINS, isqrt(games))))
    bins = (most - least) // width + 1
    shares = [[0.0] * bins for _ in series]
    for pairs, binned in zip(series, shares, strict=True):
        for value, count in pairs:
            binned[(value - least) // width] += count / games
    axes.set(xlabel=label, ylabel="games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y")
    return shares, [least - step / 2 + nth * width for nth in range(bins + 1)]


def _totals(axes: Axes, result: Result) -> None:
    shares, edges = _histogram(axes, result["totals"], "total")
    lines = list(zip(seat_labels(result), _SEAT_COLOURS, shares, strict=False))
    if shares[1:] and all(binned == shares[0] for binned in shares):  # A team's lines would hide each other.
        lines = [("every seat", _DARK, shares[0])]
    for label, colour, binned in lines:
        axes.stairs(binned, edges, color=colour, fill=True, alpha=0.3 / len(lines))
        axes.stairs(binned, edges, color=colour, linewidth=1.6, label=label)
    _legend(axes)


def _length(axes: Axes, result: Result) -> None:
    unit, length = next(iter(result["length"].items()))
    (shares,), edges = _histogram(axes, [length["counts"]], unit)
    axes.bar(edges[:-1], shares, edges[1] - edges[0], align="edge", color=_DARK, edgecolor="white", linewidth=0.6)
    axes.axvline(length["mean"], color=_SEAT_COLOURS[1], linewidth=2, label=f"mean {length['mean']:.1f}")
    _legend(axes)


def _endings(axes: Axes, result: Result) -> None:
    endings = result["endings"]
    _rows(axes, list(endings), "games")
    axes.barh(range(len(endings)), list(endings.values()), _BAR, color=_DARK)
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _missions(axes: Axes, result: Result) -> None:
    missions = result["missions"]
    _rows(axes, list(missions), "sheets on which it is claimed")
    high, low = ([mission[side] for mission in missions.values()] for side in ("high", "low"))
    axes.barh(range(len(missions)), high, _BAR, color=_DARK, label="high")
    axes.barh(range(len(missions)), low, _BAR, left=high, color=_LIGHT, label="low")
    axes.set_xlim(0, max(axes.get_xlim()[1], _SHORTEST_AXIS))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    _legend(axes)


_PLOTS: dict[str, Callable[[Axes, Result], None]] = {
    "win_rate": _wins,
    "duel": _duel,
    "totals": _totals,
    "mean_scores": _scores,
    "length": _length,
    "endings": _endings,
    "missions": _missions,
}
