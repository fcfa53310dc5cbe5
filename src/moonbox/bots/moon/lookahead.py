"""Decides between plans that look about equal by playing one more turn after each, on cards that can really come."""

from collections.abc import Callable
from typing import Final

from moonbox.bots.moon.search import Plan, Planner, best_first, is_last_turn
from moonbox.games.moon.cards import ACTION_OF, EFFECT_A, NUMBER_OF, SOLO_COMBINATIONS, Hand
from moonbox.games.moon.deck import PLACES, Deck, Piles, SoloDeck

_RIVALS: Final = 3  # The most plans that are compared.
_CLOSE: Final = 2.0  # Points. A plan further behind than this seldom turns out best.
_TRUST: Final = 0.6  # A few hands are a noisy sample, so the first judgement keeps a say.


def next_hand(deck: Deck, luck: Callable[[], float]) -> Hand:
    """The next turn's cards as they might be. With others, their actions are on show already."""
    if isinstance(deck, Piles):
        piles = deck.copy()
        piles.turn_over()
        while piles.is_due():
            cards = piles.possible()
            piles.put(cards[int(luck() * len(cards))])
        return piles.hand()
    assert isinstance(deck, SoloDeck)
    cards = [card for card in deck.pile if card < EFFECT_A]
    if len(cards) < PLACES:
        cards += [card for card in deck.discards if card < EFFECT_A]
    drawn = [cards.pop(int(luck() * len(cards))) for _ in range(PLACES)]
    return Hand([NUMBER_OF[card] for card in drawn], [ACTION_OF[card] for card in drawn], SOLO_COMBINATIONS)


def looked_ahead(planner: Planner, plans: list[Plan], deck: Deck, hands: int, luck: Callable[[], float]) -> list[Plan]:
    """`plans`, best first, in their new order."""
    close = [plan for plan in plans[:_RIVALS] if plan.worth > plans[0].worth - _CLOSE]
    if len(close) == 1 or any(is_last_turn(plan.sheet) for plan in close):
        return plans
    dealt = [next_hand(deck, luck) for _ in range(hands)]
    changes = [_mean_worth_after(planner, plan, dealt) - plan.worth for plan in close]
    luck_of_the_hands = sum(changes) / len(changes)
    for plan, change in zip(close, changes, strict=True):
        plan.worth += _TRUST * (change - luck_of_the_hands)
    return best_first(close) + plans[len(close) :]


def _mean_worth_after(planner: Planner, plan: Plan, hands: list[Hand]) -> float:
    total = 0.0
    for hand in hands:
        sheet = plan.sheet.copy()
        sheet.begin_turn(sheet.turn + 1)
        sheet.offer(hand)
        sheet.settle()
        total += planner.best(sheet).worth
    return total / len(hands)
