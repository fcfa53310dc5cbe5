"""The order of a solo game's second pass, with the option `shuffle=alike`.

The discards lie in the order of the turns, and the seed shuffles their places, not their faces. So two players of one
seed get the same card at the same moment, but for the places of the turns in which they gave ASTRA different cards.
"""

from moonbox.engine.seeding import uniform_draw
from moonbox.games.moon.rules.deck import SoloDeck

ALIKE = "alike"


def next_card(deck: SoloDeck, seed: int) -> int:
    order = sorted(range(len(deck.shuffled)), key=lambda place: uniform_draw(seed, "discard", place))
    drawn = len(deck.shuffled) - len(deck.pile)
    # It is the very next one, unless a record has brought cards that the seed didn't deal.
    return next(deck.shuffled[place] for place in order[drawn:] + order[:drawn] if deck.shuffled[place] in deck.pile)
