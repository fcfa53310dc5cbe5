"""Computer players for every game: `make(level, seed=)`, then `.choose(match, seat)`."""

from moonbox.bots.bot import LEVELS, Bot

__all__ = ["LEVELS", "Bot", "make"]


def make(level: str, seed: int | None = None) -> Bot:
    """A computer player of a level: `random`, `easy`, `normal`, `expert` or `master`. A seed repeats its choices."""
    return Bot(level, seed)
