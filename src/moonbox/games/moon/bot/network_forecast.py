"""The forecast of `master` and of the review: a network's, which sees more of the sheet and the table."""

from typing import final

from librt.vecs import vec

from moonbox.games.moon.bot.forecast import Forecaster
from moonbox.games.moon.bot.network import Network, NetworkInputs
from moonbox.games.moon.bot.weighted_sum import WeightedSum, Weights
from moonbox.games.moon.rules.astra import OPPONENTS
from moonbox.games.moon.rules.cards import ACTION_OF, ACTIONS
from moonbox.games.moon.rules.deck import PLACES, starships
from moonbox.games.moon.rules.sheet import Sheet
from moonbox.games.moon.rules.state import ASTRA_PLAYS, EFFECT, PLAY, MoonState


@final
class NetworkForecaster(Forecaster):
    """The weighted sum still forecasts the rivals.

    In a group, the network's standing also has what that forecast will turn out to have missed. So it knows that a
    shorter game costs the rivals points too.
    """

    def __init__(
        self, state: MoonState, seat: int, weights: Weights, network: Network, measure: int = 0, ahead: bool = False
    ) -> None:
        super().__init__(state, seat, weights, ahead)
        self.inputs = NetworkInputs(network, measure)
        self.is_before_play = state.step in (EFFECT, ASTRA_PLAYS)
        self.phase = 0 if state.step == PLAY else 1 if self.is_before_play else 2
        self.rivals_total = max([rival.total(self.sheets) for rival in self.rivals] or [0])
        self.rivals_errors = max([rival.errors for rival in self.rivals] or [0])
        on_show = starships(state.deck.table) if self.rivals and not ahead else []
        self.next_actions = vec[float](
            [(PLACES - len(on_show)) * share for share in self.features.counts.next_card.actions]
        )
        for card in on_show:
            self.next_actions[ACTION_OF[card]] += 1

    def to_come(self, sheet: Sheet) -> float:
        self.describe(sheet, self.inputs)
        return self.inputs.result()

    def describe(self, sheet: Sheet, terms: WeightedSum) -> None:
        sheet.turn -= self.is_before_play  # It is much like a sheet at the end of the turn before.
        self.turns_left = self.features.describe(sheet, terms)
        self.features.describe_details(sheet, terms)
        sheet.turn += self.is_before_play
        counts = self.features.counts
        terms.add("turns left", self.turns_left / 4)
        terms.steps("last turns", 4 - int(self.turns_left), 4)
        terms.pick("phase of the turn", self.phase, 3)
        for number in range(1, 16):
            terms.add("next card, by number", 8 * counts.next_card.numbers[number])
        for cards in self.next_actions:
            terms.add("next cards, by action", cards)
        if sheet.level:
            values = OPPONENTS[sheet.level].values
            for action in range(len(ACTIONS)):
                terms.add("worth to ASTRA, by action", values[action] / 2)
            terms.add("first pass", float(counts.will_shuffle))
        else:
            terms.add("rival's points to come", (self.rivals_outlook - self.rivals_total) / 20)
            terms.add("lead so far", (self.total(sheet) - self.rivals_total) / 20)
            terms.add("rival's errors", float(self.rivals_errors))
            for near in self.features.rivals_near_missions:
                terms.add("rival near a mission, by letter", 2 * near * near)
