"""The fields that all seats share: the turn, the missions, the cards and ASTRA."""

from moonbox.engine.bits import mask_of
from moonbox.envs.fields import Field, amount, amounts, one_hots, one_of, some_of
from moonbox.games.moon.astra import OPPONENTS
from moonbox.games.moon.cards import ACTION_OF, ACTIONS, EFFECT_A, LETTERS, NUMBER_OF, STARSHIP_CARDS
from moonbox.games.moon.deck import PLACES
from moonbox.games.moon.state import STEPS, MoonState, SoloState

MOST_TURNS = 99  # No sheet has room for nearly as many.

# By card. The effect cards have neither a number nor an action, and nor has NO_CARD, which is -1.
_BLANKS = len(LETTERS) + 1
_NUMBERS = [*NUMBER_OF, *[0] * _BLANKS]
_ACTIONS = [one_hots(len(ACTIONS))[action] for action in [*ACTION_OF, *[-1] * _BLANKS]]

_COPIES = [STARSHIP_CARDS.count(card) for card in range(EFFECT_A)]
_SOLO_COPIES = _COPIES + [1] * len(LETTERS)
_CARDS_BY_ACTION = [[ACTION_OF[card] for card in STARSHIP_CARDS].count(action) for action in range(len(ACTIONS))]
_ACTION_AT_EACH_PLACE = [1] * PLACES * len(ACTIONS)


def table_fields(state: MoonState) -> list[Field]:
    bit_of = {name: at for at, name in enumerate(state.sheets[0].adventure.missions)}
    return [
        amount("turn", MOST_TURNS),
        one_of("step", len(STEPS)),
        some_of("missions", len(bit_of), lambda state: mask_of([bit_of[it.name] for it in state.sheets[0].missions])),
        amounts("numbers", [max(NUMBER_OF)] * PLACES, lambda state: [_NUMBERS[card] for card in state.deck.table]),
        *(_solo_fields(state) if isinstance(state, SoloState) else _GROUP_FIELDS),
    ]


def _actions(cards: list[int]) -> bytes:
    return b"".join([_ACTIONS[card] for card in cards])


def _counted(piles: list[list[int]], kinds: int = len(_COPIES)) -> bytearray:
    """For each pile, how many it has of each card."""
    counts = bytearray(kinds * len(piles))
    for at, pile in enumerate(piles):
        first = at * kinds
        for card in pile:
            counts[first + card] += 1
    return counts


# What is in a pile is no secret: anyone can count the cards that have been shown.
_GROUP_FIELDS = [
    amounts("actions", _ACTION_AT_EACH_PLACE, lambda state: _actions(state.piles.turned)),
    amounts("next_actions", _ACTION_AT_EACH_PLACE, lambda state: _actions(state.piles.table)),
    amounts("turned_numbers", [max(NUMBER_OF)] * PLACES, lambda state: [_NUMBERS[card] for card in state.piles.turned]),
    amounts("to_come", _COPIES, lambda state: _counted([state.piles.unseen])),
    amounts("discards", _COPIES * PLACES, lambda state: _counted(state.piles.discards)),
    amounts("reshuffled", _COPIES * PLACES, lambda state: _counted(state.piles.reshuffled)),
]


def _solo_fields(state: SoloState) -> list[Field]:
    room = state.sheet.adventure.astra.room_for_bonuses
    return [
        amounts("actions", _ACTION_AT_EACH_PLACE, lambda state: _actions(state.pile.table)),
        amounts("effects", [len(LETTERS)] * len(LETTERS), _effects_in_order),
        amounts("to_come", _SOLO_COPIES, lambda state: _counted([state.pile.pile], len(_SOLO_COPIES))),
        amounts("discards", _SOLO_COPIES, lambda state: _counted([state.pile.discards], len(_SOLO_COPIES))),
        amount("second_pass", 1, lambda state: state.pile.second_pass),
        amount("astra", max(OPPONENTS), lambda state: state.sheet.level),
        amounts("given", _CARDS_BY_ACTION, lambda state: state.sheet.given),
        amounts("bonuses", [room, room], lambda state: (state.sheet.bonuses_earned, state.sheet.bonuses_spent)),
    ]


def _effects_in_order(state: SoloState) -> list[int]:
    order = [0] * len(LETTERS)
    for position, card in enumerate(state.pile.effects, start=1):
        order[card - EFFECT_A] = position
    return order
