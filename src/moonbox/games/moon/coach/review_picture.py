"""A game's review: as plain data with its words, and as a picture."""

from typing import Any

from markupsafe import Markup

from moonbox.drawing.artist import artist_of
from moonbox.drawing.svg import Child, tag
from moonbox.engine.match import Match
from moonbox.games.moon.art.elements import div, glyph, span
from moonbox.games.moon.coach.checks import Check
from moonbox.games.moon.coach.hints.steps import in_words
from moonbox.games.moon.coach.lesson import Lesson, points
from moonbox.games.moon.coach.review import Review
from moonbox.games.moon.coach.review_chart import Chart
from moonbox.games.moon.coach.turns import Turn
from moonbox.i18n import _, ngettext


def ledger(review: Review, match: Match) -> dict[str, tuple[str, str]]:
    """Names and amounts, rounded so that they add up."""
    start, luck, cost, result = map(round, (review.start, review.luck, review.cost, review.result))
    if match.setup.players == 1:
        first, rest, end = _("Lead to expect at first"), _("What the coach didn't foresee"), _("Final lead over ASTRA")
    else:
        first, rest, end = _("Expected at the start"), _("Rivals, and the unforeseen"), _("Final score")
    is_final = match.is_over and len(review.judged) == review.turns_in_all
    return {
        "start": (first, points(start)),
        "luck": (_("Luck of the cards"), points(luck, "+0;-0")),
        "cost": (_("What your choices cost"), points(-cost)),
        "rest": (rest, points(result - start - luck + cost, "+0;-0")),
        "result": (end if is_final else _("Expected now"), points(result)),
    }


def review_data(match: Match, review: Review, hinted: bool) -> dict[str, Any]:
    def in_tenths(part: Review | Turn | Check, *names: str) -> dict[str, float]:
        return {name: round(getattr(part, name), 1) or 0.0 for name in names}

    def checked(check: Check) -> dict[str, Any]:
        return {
            "turn": check.decision.turn,
            "position": check.decision.position,
            **in_tenths(check, "cost"),
            "range": [round(end, 1) for end in check.range],
            "playouts": len(check.pairs),
            "played": list(check.decision.played),
            "better": list(check.decision.better),
        }

    return {
        "game": match.setup.game.id,
        "seat": review.seat,
        "over": match.is_over,
        "hints_used": hinted,
        "complete": review.progress == 1,
        "measure": "lead" if match.setup.players == 1 else "total",
        **in_tenths(review, "start", "luck", "cost", "rest", "result"),
        "turns": [
            {"turn": turn.number, **in_tenths(turn, "expected", "score", "luck", "cost")} for turn in review.turns
        ],
        "costliest": [
            {
                **checked(check),
                "cards_in_words": lesson.card_words(),
                "played_in_words": in_words(lesson.played),
                "better_in_words": in_words(lesson.better),
                "reason": " ".join(lesson.at_once() + lesson.reasons()),
            }
            for check in review.costliest()
            for lesson in [Lesson.of(match, review.seat, check)]
        ],
        "dropped": [checked(check) for check in review.dropped()],
    }


def range_in_words(check: Check) -> str:
    low, high = check.range
    return ngettext(
        "Between {low} and {high} points, by {count} playout of each move.",
        "Between {low} and {high} points, by {count} playouts of each move.",
        len(check.pairs),
        low=points(low),
        high=points(high),
    )


def _lesson_card(rank: int, check: Check, lesson: Lesson) -> Markup:
    decision = lesson.decision
    when = _("Turn {turn}", turn=decision.turn) if decision.turn else _("Set-up")
    cost = _("Cost: {points}", points=points(check.cost))
    return tag(
        "article",
        tag("h3", span("rank", rank), when, " ", span("cost", cost)),
        tag("p", range_in_words(check), class_="small-print"),
        lesson.shown(_("Your move")),
        tag("button", _("Try again from here"), type="button", class_="button", data_position=decision.position),
        id=f"decision-{decision.position}",
    )


def _chart(review: Review, match: Match) -> Child:
    solo = match.setup.players == 1
    label = "; ".join(f"{turn.number}: {points(turn.score)}" for turn in review.judged)
    keys = {"flight": _("Expected final score")} | ({"astra": _("ASTRA's expected score")} if solo else {})
    keys |= {"luck": _("Luck in each turn"), "cost": _("Cost of each turn's choices")}
    return (
        (div(f"chart for-{shape}", Chart(review, shape, solo).drawn(label)) for shape in ("wide", "tall")),
        tag("ul", (tag("li", words, class_=name) for name, words in keys.items()), class_="keys"),
    )


def verdicts(review: Review) -> list[str]:
    """What is to be said beside the costliest decisions."""
    if review.progress < 1:
        return [] if review.costliest() else [_("The coach names a decision once its playouts bear the cost out.")]
    dropped = [
        _("Turn {turn} looked costly at first, but its playouts didn't bear that out.", turn=check.decision.turn)
        for check in review.dropped()
    ]
    return dropped if review.costliest() else [_("The coach finds nothing that it would have done better."), *dropped]


def review_picture(match: Match, review: Review, hinted: bool) -> Markup:
    view = match.view(review.seat)
    amounts = (
        div(name, tag("dt", words), tag("dd", amount)) for name, (words, amount) in ledger(review, match).items()
    )
    cards = [
        _lesson_card(rank, check, Lesson.of(match, review.seat, check))
        for rank, check in enumerate(review.costliest(), start=1)
    ]
    small_print = _(
        "The coach judges each move by what you could know then. Luck compares your cards with others that could "
        "have come. All figures but the result are estimates, in points."
    )
    return div(
        "moon-review",
        artist_of(view["game"]).definitions(view, "wide"),
        tag(
            "section",
            tag("h2", _("Luck and skill")),
            tag("dl", amounts, class_="ledger"),
            _chart(review, match),
            tag("p", glyph("star"), _("Hints were used in this game."), class_="hinted") if hinted else None,
            tag("p", small_print, class_="small-print"),
        ),
        tag(
            "section",
            tag("h2", _("The costliest decisions")),
            div("lessons", cards),
            (tag("p", words) for words in verdicts(review)),
        ),
    )
