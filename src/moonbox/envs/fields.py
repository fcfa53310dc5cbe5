"""An observation is a row of whole numbers from 0 to 255, in named fields. These are the kinds of field."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

# Finds a value in the thing observed. Where it is left out, the value is the attribute of the field's name.
Reader = Callable[[Any], Any]

_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Field(NamedTuple):
    name: str
    highs: Sequence[int]  # The greatest value of each entry.
    read: Callable[[Any], Iterable[int]]


def amount(name: str, most: int, read: Reader | None = None) -> Field:
    value = read or attrgetter(name)
    return Field(name, [most], lambda thing: (value(thing),))


def amounts(name: str, highs: Sequence[int], read: Reader | None = None) -> Field:
    return Field(name, highs, read or attrgetter(name))


def some_of(name: str, size: int, read: Reader | None = None) -> Field:
    """A bit mask, as a 1 for each member."""
    mask, end = read or attrgetter(name), 1 << size
    # The binary digits from the lowest up, without the `0b1` that keeps the leading zeros.
    return Field(name, [1] * size, lambda thing: bin(mask(thing) | end)[:2:-1].encode().translate(_DIGITS))


def one_of(name: str, size: int, read: Reader | None = None) -> Field:
    """A number below `size` as a single 1, and -1 as all zeros."""
    value, rows = read or attrgetter(name), one_hots(size)
    return Field(name, [1] * size, lambda thing: rows[value(thing)])


def one_hots(size: int) -> list[bytes]:
    """By number, with the zeros for -1 at the end."""
    return [bytes(place == number for place in range(size)) for number in range(size + 1)]


def within(name: str, fields: Sequence[Field], read: Reader | None = None) -> list[Field]:
    """The fields of a part of the thing, named `name.field`."""
    part = read or attrgetter(name)

    def of_the_part(field: Field) -> Field:
        read_field = field.read
        return Field(f"{name}.{field.name}", field.highs, lambda thing: read_field(part(thing)))

    return [of_the_part(field) for field in fields]


def written(fields: Sequence[Field], thing: Any) -> bytearray:
    row = bytearray()
    for _, _, read in fields:
        row.extend(read(thing))
    return row
