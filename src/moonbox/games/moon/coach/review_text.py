"""A review as `moonbox review` prints it."""

from collections.abc import Sequence
from typing import Any

from moonbox.engine.match import Match
from moonbox.games.moon.coach.review import Review
from moonbox.games.moon.coach.review_picture import ledger, review_data, verdicts
from moonbox.games.moon.coach.turns import Turn

_BAR = 36  # Characters.


def review_text(match: Match, review: Review, hinted: bool) -> str:
    lessons = review_data(match, review, hinted)["costliest"]
    lines = [f"Expected final score, for seat {review.seat}", *_chart(review.turns, match.setup.players == 1), ""]
    for name, amount in ledger(review, match).values():
        lines.append(f"{name:<30}{amount.replace('−', '-'):>5}")
    if hinted:
        lines.append("Hints were used in this game.")
    for rank, lesson in enumerate(lessons, start=1):
        lines += ["", *_lesson(rank, lesson)]
    if said := verdicts(review):
        lines += ["", *said]
    if review.progress < 1:
        lines += ["", "The time ran out before all playouts were done. Allow more with --seconds."]
    return "\n".join(lines)


def _chart(turns: Sequence[Turn], solo: bool) -> list[str]:
    low, high = (pick(turn.score for turn in turns) for pick in (min, max))
    lines = [f"turn   luck  cost{'  ASTRA' * solo}  score"]
    for turn in turns:
        bar = "#" * (1 + round((_BAR - 1) * (turn.score - low) / (high - low or 1)))
        astra = f" {turn.score - turn.expected:>6.1f}" * solo
        lines.append(f"{turn.number:>4} {turn.luck:>+z6.1f} {turn.cost:>5.1f}{astra} {turn.score:>z6.1f}  {bar}")
    return lines


def _lesson(rank: int, lesson: dict[str, Any]) -> list[str]:
    (low, high), playouts = lesson["range"], lesson["playouts"]
    return [
        f"{rank}. Turn {lesson['turn']} cost {lesson['cost']} points: {low} to {high}, by {playouts} playouts.",
        f"   Cards:  {'; '.join(lesson['cards_in_words'])}",
        f"   Played: {lesson['played_in_words']}",
        f"   Better: {lesson['better_in_words']}",
        f"   Why:    {lesson['reason']}",
    ]
