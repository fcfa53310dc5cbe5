"""From a tally to the result: rates, means and their 95% intervals, as plain data."""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import Any

from moonbox.analysis.simulation.job import Job
from moonbox.analysis.simulation.tally import Tally

Result = dict[str, Any]

_Z = NormalDist().inv_cdf(0.975)


def summary(job: Job, tally: Tally) -> Result:
    games, seats = tally.games, range(len(job.bots))
    each = tally.of("totals", 0).total()  # The games of one bot. Only in a solo duel are they fewer than all.
    wins = [tally.of("wins")[seat] for seat in seats]
    totals = [tally.of("totals", seat) for seat in seats]
    return {
        "game": job.game,
        "players": job.players,
        "options": dict(job.options),
        "board": job.board,
        "bots": list(job.bots),
        "seed": job.seed,
        "games": games,
        "interrupted": games < job.games,
        "win_rate": [won / each for won in wins],
        "win_rate_interval": [wilson_interval(won, each) for won in wins],
        "mean_total": [_mean(counts) for counts in totals],
        "mean_total_interval": [mean_interval(counts) for counts in totals],
        "mean_scores": [{field: points / each for field, points in tally.of("points", seat).items()} for seat in seats],
        "totals": [_pairs(counts) for counts in totals],
        "length": {unit: _length(tally.of(unit)) for unit in ("turns", "moves") if tally.of(unit)},
        "endings": {ending: count / games for ending, count in sorted(tally.of("endings").items())},
        "missions": {
            name: _mission(tally.of("mission", name), laid_out, job.players)
            for name, laid_out in sorted(tally.of("missions").items())
        },
        **({"duel": _duel(job, tally)} if job.duel else {}),
    }


def _duel(job: Job, tally: Tally) -> dict[str, Any]:
    """Each deal is one sample of a lead, so that the luck of the cards cancels."""
    leads, seats = [tally.of("leads", bot) for bot in range(len(job.bots))], job.players
    return {
        "deals": leads[0].total(),
        "lead": [_mean(counts) / seats for counts in leads],
        "lead_interval": [ends and [end / seats for end in ends] for ends in map(mean_interval, leads)],
    }


def wilson_interval(hits: int, tries: int) -> list[float]:
    """Wilson's score interval, which stays honest for rates near 0 and 1."""
    centre = hits + _Z**2 / 2
    reach = _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4)
    low, high = (centre - reach) / (tries + _Z**2), (centre + reach) / (tries + _Z**2)
    return [0.0 if hits == 0 else low, 1.0 if hits == tries else high]


def mean_interval(counts: Counter[int]) -> list[float] | None:
    """The normal approximation. One game tells nothing of the spread."""
    games = counts.total()
    if games == 1:
        return None
    variance = (games * _sum(counts, power=2) - _sum(counts) ** 2) / (games * (games - 1))
    reach = _Z * sqrt(variance / games)
    return [_mean(counts) - reach, _mean(counts) + reach]


def _sum(counts: Counter[int], power: int = 1) -> int:
    return sum(value**power * count for value, count in counts.items())


def _mean(counts: Counter[int]) -> float:
    return _sum(counts) / counts.total()


def _pairs(counts: Counter[int]) -> list[list[int]]:
    return [[value, count] for value, count in sorted(counts.items())]


def _length(counts: Counter[int]) -> dict[str, Any]:
    return {"mean": _mean(counts), "shortest": min(counts), "longest": max(counts), "counts": _pairs(counts)}


def _mission(counts: Counter[str], games: int, players: int) -> dict[str, Any]:
    sheets, claims = games * players, counts["high"] + counts["low"]
    return {
        "games": games,
        "claimed": counts["claimed"] / games,
        "high": counts["high"] / sheets,
        "low": counts["low"] / sheets,
        "mean_points": counts["points"] / sheets,
        "claimers_win_rate": counts["wins"] / claims if claims else None,
    }
