"""How likely each empty space is to be filled, from the numbers that bound its gap and the cards still to be seen."""

import math
from typing import Final

from librt.vecs import vec

from moonbox.engine.bits import lowest
from moonbox.games.moon.cards import NUMBER_OF, STARSHIP_CARDS
from moonbox.games.moon.moves import NUMBERS

_COPIES: Final = [[NUMBER_OF[card] for card in STARSHIP_CARDS].count(number) for number in range(NUMBERS)]
SHARE: Final = [copies / len(STARSHIP_CARDS) for copies in _COPIES]  # Of the deck, by number.
_SHIFTED_SHARE: Final = 0.04  # How much of a number's share an astronaut lends to each number within its reach.

_BOUNDS: Final = NUMBERS + 1
LONGEST_GAP: Final = 16
_tables: Final[dict[int, vec[float]]] = {}


def gap_index(below: int, above: int, length: int) -> int:
    """`below` is -1 at the start of a zone, and `above` is 18 at its end."""
    return ((below + 1) * _BOUNDS + above) * (LONGEST_GAP + 1) + min(length, LONGEST_GAP)


def fill_table(cards: float, shifts: bool) -> vec[float]:
    """By `gap_index`: how many spaces of a gap get filled, on average, when so many cards can be spent on it."""
    step = max(0, round(3 * math.log2(max(cards, 1.0))))  # Three tables for each doubling.
    key = 2 * step + shifts
    if key not in _tables:
        _tables[key] = _new_table(math.pow(2, step / 3), shifts)
    return _tables[key]


def _new_table(cards: float, shifts: bool) -> vec[float]:
    comes = []
    for number in range(NUMBERS):
        lent = sum(SHARE[max(0, number - 2) : number + 3]) * _SHIFTED_SHARE if shifts else 0.0
        comes.append(1 - math.exp(-cards * (SHARE[number] + lent)))
    table = vec[float]([0.0] * (gap_index(NUMBERS - 1, NUMBERS, LONGEST_GAP) + 1))
    for below in range(-1, NUMBERS):
        at_least = [1.0] + [0.0] * LONGEST_GAP  # The chance that so many different numbers come.
        for above in range(below + 2, NUMBERS + 1):
            for length in range(LONGEST_GAP, 0, -1):
                at_least[length] += (at_least[length - 1] - at_least[length]) * comes[above - 1]
            filled = 0.0
            for length in range(1, LONGEST_GAP + 1):
                filled += at_least[length]
                table[gap_index(below, above, length)] = round(filled, 6)  # The same on every platform.
    return table


class Room:
    """The outlook of one sheet's empty spaces. A judge fills it anew for each sheet, zone by zone."""

    def __init__(self, spaces: int) -> None:
        self.chance = vec[float]([1.0] * spaces)  # By space. 1 for a filled one.
        self.soon = 0.0  # Spaces that the next few cards can fill.
        self.dead = 0  # Spaces that no number can ever fill.
        self.gaps = 0
        self.in_one = 0  # The numbers that fit at least one gap, as a mask ...
        self.in_two = 0  # ... at least two ...
        self.in_three = 0  # ... and at least three.

    def clear(self) -> None:
        for space in range(len(self.chance)):
            self.chance[space] = 1.0
        self.soon = 0.0
        self.dead = self.gaps = self.in_one = self.in_two = self.in_three = 0

    def survey(self, zone: list[int], numbers: list[int], empty: int, late: vec[float], soon: vec[float]) -> None:
        below, gap, length = -1, 0, 0
        for space in zone:
            if empty >> space & 1:
                gap |= 1 << space
                length += 1
            elif (number := numbers[space]) >= 0:
                if gap:
                    self._count_gap(gap, length, below, number, late, soon)
                below, gap, length = number, 0, 0
        if gap:
            self._count_gap(gap, length, below, NUMBERS, late, soon)

    def _count_gap(self, gap: int, length: int, below: int, above: int, late: vec[float], soon: vec[float]) -> None:
        index = gap_index(below, above, length)
        chance = late[index] / length
        while gap:
            self.chance[lowest(gap)] *= chance
            gap &= gap - 1
        fitting = (1 << above) - (1 << below + 1)
        self.soon += soon[index]
        self.dead += max(0, length - (above - below - 1))
        self.gaps += 1
        self.in_three |= self.in_two & fitting
        self.in_two |= self.in_one & fitting
        self.in_one |= fitting

    def expected(self, spaces: int) -> float:
        """How many of these spaces will be filled."""
        total = 0.0
        while spaces:
            total += self.chance[lowest(spaces)]
            spaces &= spaces - 1
        return total

    def all_filled(self, spaces: int) -> float:
        """The chance that all of them will be. An X can stand in for a number, so it is never quite 0."""
        chance = 1.0
        while spaces:
            chance *= 0.1 + 0.9 * self.chance[lowest(spaces)]
            spaces &= spaces - 1
        return chance


def _shares(first: int) -> list[float]:
    return [sum(SHARE[first + bit] for bit in range(9) if mask >> bit & 1) for mask in range(512)]


_LOW_SHARES: Final = _shares(0)
_HIGH_SHARES: Final = _shares(9)


def share_of(numbers: int) -> float:
    """The part of the deck that has one of these numbers."""
    return float(_LOW_SHARES[numbers & 511] + _HIGH_SHARES[numbers >> 9])
