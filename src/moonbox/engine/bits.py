"""Sets of small numbers, such as spaces, kept as the bits of an int: cheap to copy and to intersect."""

from collections.abc import Iterable, Sequence


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def has(mask: int, number: int) -> bool:
    return (mask >> number) & 1 == 1


def count(mask: int) -> int:
    return mask.bit_count()


def lowest(mask: int) -> int:
    """The smallest member, or -1 if there is none."""
    return (mask & -mask).bit_length() - 1


def members(mask: int, first: int = 0) -> list[int]:
    """The members in rising order, counted from `first`."""
    found = []
    while mask:
        found.append(first + lowest(mask))
        mask &= mask - 1
    return found


def named(mask: int, names: Sequence[str]) -> list[str]:
    return [names[number] for number in members(mask)]


def covered(mask: int, groups: list[int]) -> int:
    """How many of the groups lie wholly within the mask."""
    total = 0
    for group in groups:
        if group & mask == group:
            total += 1
    return total
