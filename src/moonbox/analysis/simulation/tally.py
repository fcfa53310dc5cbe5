"""Counts finished games. All is in whole numbers, so batches add up exactly however they were cut."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any

from moonbox.engine.game import Game
from moonbox.engine.state import NOBODY, State


class Tally:
    """Counters by topic, such as `("endings",)` or `("totals", bot)`. It doesn't grow with the number of games."""

    def __init__(self) -> None:
        self.games = 0
        self.counts: dict[tuple[Any, ...], Counter[Any]] = defaultdict(Counter)

    def of(self, *topic: object) -> Counter[Any]:
        return self.counts[topic]

    def plus(self, other: "Tally") -> "Tally":
        both = Tally()
        for tally in (self, other):
            both.games += tally.games
            for topic, counts in tally.counts.items():
                both.counts[topic].update(counts)
        return both

    def count(self, game: Game, games: Iterable[tuple[State, int]], seatings: Sequence[Sequence[int]]) -> None:
        """The games come deal by deal, one for each seating. A seat's figures count for the bot that had it."""
        wins, endings, lengths = self.of("wins"), self.of("endings"), self.of("moves")
        in_deal: Counter[int] = Counter()
        for (state, moves), seating in zip(games, cycle(seatings)):
            view, winners = state.view(NOBODY), state.winners()
            self.games += 1
            endings[state.ending()] += 1
            lengths[moves] += 1
            for seat in winners:
                wins[seating[seat]] += 1
            for bot, score in zip(seating, view["scores"], strict=True):
                self.counts["totals", bot][score["total"]] += 1
                sums = self.counts["points", bot]
                for field, points in score.items():
                    sums[field] += points
            game.count(view, winners, self)
            if len(seatings) > 1:
                in_deal.update({bot: score["total"] for bot, score in zip(seating, view["scores"], strict=True)})
                if seating is seatings[-1]:
                    self._count_leads(in_deal)
                    in_deal.clear()

    def _count_leads(self, totals: Counter[int]) -> None:
        for bot, total in totals.items():
            self.counts["leads", bot][total - totals[0]] += 1
