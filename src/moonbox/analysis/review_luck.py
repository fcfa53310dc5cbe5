"""Luck in a turn: the best that its cards allowed, less the best that other cards would have allowed on average.

Both are found by the same search, so whatever the coach misjudges about the sheet cancels out.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from moonbox.analysis.chances import starships
from moonbox.analysis.coach import expected
from moonbox.bots.moon.weights import planner_for
from moonbox.games.moon.cards import ACTION_OF, NUMBER_OF, PILE_COMBINATIONS, SOLO_COMBINATIONS, Hand
from moonbox.games.moon.deck import PLACES, Deck, Piles, SoloDeck
from moonbox.games.moon.state import MoonState


def luck_of_the_cards(state: MoonState, seat: int, undealt: Deck, hands: int) -> float:
    """In a state that offers the seat its cards. `undealt` is the deck as it was before they were drawn."""
    others = _hands(undealt, Random(state.turn))
    return _best_with(state, seat, state.deck.hand()) - fmean(
        _best_with(state, seat, next(others)) for _ in range(hands)
    )


def _best_with(state: MoonState, seat: int, hand: Hand) -> float:
    sheet = state.sheets[seat].copy()
    sheet.asks = []
    sheet.offer(hand)
    sheet.settle()
    return expected(state, planner_for(state, seat).best(sheet).sheet)


def _hands(deck: Deck, random: Random) -> Iterator[Hand]:
    """Deals that could have come. They go through all the cards before any comes twice, which steadies the mean."""
    if isinstance(deck, Piles):
        piles = (
            [_dealt(deck.unseen, random)] * PLACES if deck.unseen else [_dealt(own, random) for own in deck.reshuffled]
        )
        actions = [ACTION_OF[card] for card in deck.turned]
        for cards in zip(*piles, strict=True):
            yield Hand([NUMBER_OF[card] for card in cards], actions, PILE_COMBINATIONS)
    else:
        assert isinstance(deck, SoloDeck)
        pile = _dealt(starships(deck.pile) or starships(deck.discards), random)
        for cards in zip(*[pile] * PLACES, strict=True):
            yield Hand([NUMBER_OF[card] for card in cards], [ACTION_OF[card] for card in cards], SOLO_COMBINATIONS)


def _dealt(cards: list[int], random: Random) -> Iterator[int]:
    while True:
        yield from sorted(cards, key=lambda card: random.random())
