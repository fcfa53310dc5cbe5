"""Refusals, each with its cause in a player's words."""

from collections.abc import Iterable
from typing import Any, ClassVar


class Reason:
    """A sentence and the values for its `{gaps}`, kept apart so that the sentence can be translated."""

    def __init__(self, sentence: str, /, **values: object) -> None:
        self.sentence = sentence
        self.values = values

    def __str__(self) -> str:
        return self.sentence.format(**self.values)


class Refusal(ValueError):
    """Bad input. Nothing has changed. `code` is stable, and the text is for people."""

    code: ClassVar[str] = "refused"

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class IllegalMove(Refusal):
    """A move that the rules don't allow now."""

    code = "illegal_move"


class BadSetup(Refusal):
    """A game, option, number of players, seed or level that doesn't exist."""

    code = "bad_setup"


class BadBoard(BadSetup):
    """A board that can't be played on."""

    code = "bad_board"


class BadRecord(Refusal):
    """A record that can't be replayed."""

    code = "bad_record"


def shown(value: Any, most: int = 60) -> str:
    """A user's value as it is quoted in a message: on one line, and short."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # Endless digits, or endless nesting.
        text = "…"
    return text if len(text) <= most else text[: most - 1] + "…"


def listed(values: Iterable[object], most: int = 12) -> str:
    """What is allowed, as it is listed in a message."""
    names = [str(value).lower() if isinstance(value, bool) else str(value) for value in values]
    return ", ".join(names if len(names) <= most else [*names[:most], "…"])
