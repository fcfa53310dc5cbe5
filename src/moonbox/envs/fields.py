"""An observation is a row of whole numbers from 0 to 255, in named fields. These are the kinds of field.

A row is written at every step, so wherever it can be, a field is read and encoded by built-in functions alone.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import repeat
from operator import attrgetter, call
from typing import Any, NamedTuple

# Finds a value in the thing observed: a function, or a dotted path. Left out, it is the attribute of the field's name.
Reader = Callable[[Any], Any] | str | None

REMEMBERED = 64  # Encodings, for each field that is slow to encode. Few of its values change from step to step.

_DIGITS = bytes.maketrans(b"01", b"\0\1")
_SINGLES = [bytes([value]) for value in range(256)]


class Field(NamedTuple):
    highs: dict[str, Sequence[int]]  # By name, the greatest value of each entry. `within` gives several names.
    read: Callable[[Any], Any]
    encode: Callable[[Any], bytes]


class Row:
    """Fields of one thing, such as a state or a sheet."""

    def __init__(self, *fields: Field) -> None:
        self.highs = {name: highs for field in fields for name, highs in field.highs.items()}
        self._readers = [field.read for field in fields]
        self._encoders = [field.encode for field in fields]

    def of(self, thing: Any) -> bytes:
        return b"".join(map(call, self._encoders, map(call, self._readers, repeat(thing))))

    def highs_under(self, prefix: str) -> dict[str, Sequence[int]]:
        return {f"{prefix}.{name}": highs for name, highs in self.highs.items()}


def amounts(name: str, highs: Sequence[int], read: Reader = None, encode: Callable[[Any], bytes] = bytes) -> Field:
    return Field({name: highs}, _reader(read or name), encode)


def amount(name: str, most: int, read: Reader = None) -> Field:
    return amounts(name, [most], read, _SINGLES.__getitem__)


def some_of(name: str, size: int, read: Reader = None) -> Field:
    """A bit mask, as a 1 for each member."""

    @lru_cache(REMEMBERED)
    def flags(mask: int) -> bytes:
        return f"{mask:0{size}b}"[::-1].encode().translate(_DIGITS)

    return amounts(name, [1] * size, read, flags)


def one_of(name: str, size: int, read: Reader = None) -> Field:
    """A number below `size` as a single 1, and -1 as all zeros."""
    return amounts(name, [1] * size, read, one_hots(size).__getitem__)


def one_hots(size: int) -> list[bytes]:
    """By number, with the zeros for -1 at the end."""
    return [bytes(number) + b"\1" + bytes(size - number - 1) for number in range(size)] + [bytes(size)]


def within(name: str, row: Row, read: Reader = None) -> Field:
    """The fields of a part of the thing, named `name.field`."""
    return Field(row.highs_under(name), _reader(read or name), row.of)


def _reader(read: Callable[[Any], Any] | str) -> Callable[[Any], Any]:
    return attrgetter(read) if isinstance(read, str) else read
