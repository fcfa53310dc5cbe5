"""The libraries that the environments need are not part of the default install."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def rl_extra() -> Iterator[None]:
    """Around imports: if a library is missing, say how to get it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'The environments need {error.name}. In the moonbox checkout, run: pip install ".[rl]"'
        raise ModuleNotFoundError(advice, name=error.name) from None
