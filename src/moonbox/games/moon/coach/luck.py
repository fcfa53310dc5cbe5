"""Luck in a turn: the best that its cards allowed, less the best that other cards would have allowed on average.

Both are found by the same search, so whatever the coach misjudges about the sheet cancels out.
"""

from random import Random
from statistics import fmean

from moonbox.games.moon.bot.lookahead import TurnSearch, deals
from moonbox.games.moon.coach.outlook import Outlook
from moonbox.games.moon.rules.deck import Deck
from moonbox.games.moon.rules.state import MoonState


def luck_of_the_cards(state: MoonState, seat: int, undealt: Deck, hands: int) -> float:
    """In a state that offers the seat its cards. `undealt` is the deck as it was before they were drawn."""
    outlook = Outlook(state, seat)
    turn = TurnSearch(outlook.judge, state.sheets[seat])
    dealt, *others = (
        outlook.result(turn.best_with(hand).sheet)
        for hand in [state.deck.hand(), *deals(undealt, hands, Random(state.turn).random)]
    )
    return fmean(dealt - other for other in others)
