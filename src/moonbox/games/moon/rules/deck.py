"""Which cards lie on the table, and which can still come. No deck has an order: chance picks each card when due."""

from abc import abstractmethod
from typing import Final

from moonbox.games.moon.rules.cards import (
    ACTION_OF,
    ACTIONS,
    EFFECT_A,
    LETTERS,
    NO_CARD,
    NUMBER_OF,
    PILE_COMBINATIONS,
    SOLO_COMBINATIONS,
    STARSHIP_CARDS,
    Hand,
)
from moonbox.games.moon.rules.lists import replaced, without
from moonbox.games.moon.view import CardView

PLACES: Final = 3
NO_CARDS: Final[list[int]] = []
_BARE_TABLE: Final = [NO_CARD] * PLACES
_NO_PILES: Final = [NO_CARDS] * PLACES
_DRAWS_ABOVE_EFFECT_CARDS: Final = 42


def starships(cards: list[int]) -> list[int]:
    return [card for card in cards if NO_CARD < card < EFFECT_A]


class Deck:
    def __init__(self) -> None:
        self.table = _BARE_TABLE  # The cards that show their number.

    @abstractmethod
    def copy(self) -> "Deck": ...

    @abstractmethod
    def is_due(self) -> bool:
        """Whether a card must be drawn now."""

    @abstractmethod
    def possible(self) -> list[int]:
        """The cards that the due draw can bring, all equally likely, in rising order."""

    @abstractmethod
    def put(self, card: int) -> None: ...

    @abstractmethod
    def hand(self) -> Hand: ...

    @abstractmethod
    def view(self) -> list[CardView | None]: ...


class Piles(Deck):
    """Three piles of 21, for two or more players. Which pile a card is in is unknown until it is first seen."""

    def __init__(self) -> None:
        super().__init__()
        self.unseen = STARSHIP_CARDS
        self.turned = _BARE_TABLE  # The cards that show their action.
        self.discards = _NO_PILES
        self.reshuffled = _NO_PILES
        self.place = 0  # The pile that is uncovered next.

    def copy(self) -> "Piles":
        twin = Piles()
        twin.table = self.table
        twin.unseen = self.unseen
        twin.turned = self.turned
        twin.discards = self.discards
        twin.reshuffled = self.reshuffled
        twin.place = self.place
        return twin

    def turn_over(self) -> None:
        """Begin a turn. A pile with nothing left to uncover shuffles all but the card that now gives the action."""
        if self.turned[0] != NO_CARD:
            self.discards = [[*self.discards[place], self.turned[place]] for place in range(PLACES)]
        if not self.unseen and not self.reshuffled[0]:
            self.reshuffled = [sorted(pile) for pile in self.discards]
            self.discards = _NO_PILES
        self.turned = self.table
        self.table = _BARE_TABLE
        self.place = 0

    def is_due(self) -> bool:
        return self.place < PLACES

    def possible(self) -> list[int]:
        return self.unseen or self.reshuffled[self.place]

    def put(self, card: int) -> None:
        if self.unseen:
            self.unseen = without(self.unseen, card)
        else:
            self.reshuffled = self.reshuffled.copy()
            self.reshuffled[self.place] = without(self.reshuffled[self.place], card)
        self.table = replaced(self.table, self.place, card)
        self.place += 1

    def hand(self) -> Hand:
        numbers = [NUMBER_OF[card] for card in self.table]
        return Hand(numbers, [ACTION_OF[card] for card in self.turned], PILE_COMBINATIONS)

    def view(self) -> list[CardView | None]:
        return [
            {
                "number": None if shown == NO_CARD else NUMBER_OF[shown],
                "action": None if turned == NO_CARD else ACTIONS[ACTION_OF[turned]],
                "next": None if shown == NO_CARD else ACTIONS[ACTION_OF[shown]],
            }
            for shown, turned in zip(self.table, self.turned, strict=True)
        ]


class SoloDeck(Deck):
    """One pile of 66, with the effect cards in its bottom third, gone through twice."""

    def __init__(self) -> None:
        super().__init__()
        self.pile = STARSHIP_CARDS
        self.discards = NO_CARDS
        self.shuffled = NO_CARDS  # The cards of the second pass, in the order in which they were discarded.
        self.drawn = 0
        self.second_pass = False
        self.dealing = 0  # How many places are to be filled in this go.
        self.effects = NO_CARDS  # The effect cards on the table, in the order in which they are settled.
        self.replacing = False
        self.effects_drawn = 0

    def copy(self) -> "SoloDeck":
        twin = SoloDeck()
        twin.table = self.table
        twin.pile = self.pile
        twin.discards = self.discards
        twin.shuffled = self.shuffled
        twin.drawn = self.drawn
        twin.second_pass = self.second_pass
        twin.dealing = self.dealing
        twin.effects = self.effects
        twin.replacing = self.replacing
        twin.effects_drawn = self.effects_drawn
        return twin

    def deal_up_to(self, places: int) -> None:
        self.dealing = places
        self.replacing = False
        self._shuffle_if_needed()

    def is_due(self) -> bool:
        return self._empty_place() < self.dealing

    def possible(self) -> list[int]:
        return self.pile

    def put(self, card: int) -> None:
        self.table = replaced(self.table, self._empty_place(), card)
        self.pile = without(self.pile, card)
        self.drawn += 1
        if self.drawn == _DRAWS_ABOVE_EFFECT_CARDS:
            self.pile = [*self.pile, EFFECT_A, EFFECT_A + 1, EFFECT_A + 2]
        if card >= EFFECT_A:
            self.effects_drawn += 1
            self.effects = [*self.effects, card] if self.replacing else sorted([*self.effects, card])
        self._shuffle_if_needed()

    def replace_effect_card(self) -> None:
        """Discard the effect card that has just been settled, which makes a draw due."""
        card = self.effects[0]
        self.effects = self.effects[1:]
        self.table = replaced(self.table, self.table.index(card), NO_CARD)
        self.discards = [*self.discards, card]
        self.replacing = True
        self._shuffle_if_needed()

    def clear_table(self, fed: int) -> None:
        """End a turn: the card at one place has left the deck, and the other two are discarded."""
        self.discards = self.discards + [self.table[place] for place in range(self.dealing) if place != fed]
        self.table = _BARE_TABLE
        self.dealing = 0

    def is_used_up(self) -> bool:
        return self.second_pass and (not self.pile or self.pile[0] >= EFFECT_A)

    def hand(self) -> Hand:
        numbers = [NUMBER_OF[card] for card in self.table]
        return Hand(numbers, [ACTION_OF[card] for card in self.table], SOLO_COMBINATIONS)

    def view(self) -> list[CardView | None]:
        return [_solo_card_view(card) for card in self.table]

    def _empty_place(self) -> int:
        for place in range(PLACES):
            if self.table[place] == NO_CARD:
                return place
        return PLACES

    def _shuffle_if_needed(self) -> None:
        if not self.pile and self.is_due():
            self.shuffled = self.discards
            self.pile = sorted(self.discards)
            self.discards = NO_CARDS
            self.second_pass = True


def _solo_card_view(card: int) -> CardView | None:
    if card == NO_CARD:
        return None
    if card >= EFFECT_A:
        return {"effect": LETTERS[card - EFFECT_A]}
    return {"number": NUMBER_OF[card], "action": ACTIONS[ACTION_OF[card]]}
