"""What a sheet is worth at the end of a turn, to the seat that holds it."""

import math
from typing import Final

from librt.vecs import vec

from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.bot.card_counts import CardCounts
from moonbox.games.moon.bot.features import LAST_SOLO_TURN
from moonbox.games.moon.bot.weighted_sum import WeightedSum, Weights
from moonbox.games.moon.rules.cards import LETTERS
from moonbox.games.moon.rules.sheet import Sheet
from moonbox.games.moon.rules.state import PLAY, MoonState

STAKE: Final = 40.0  # In points: how much better a win is than a loss, beyond the lead itself.
_A_TURN: Final = 4  # About the points that a rival makes in a last turn that is still secret.


def is_last_turn(sheet: Sheet) -> bool:
    return sheet.ending() != "" or (sheet.level > 0 and sheet.turn >= LAST_SOLO_TURN)


def scored(sheet: Sheet) -> Sheet:
    """A copy as it would be if the game ended."""
    sheet = sheet.copy()
    sheet.finish()
    return sheet


def chance_from(odds: float) -> float:
    """Close to the logistic function, without `exp`, whose last digit differs between platforms."""
    size = abs(odds)
    for_it = 1 + size * (1 + size * (0.5 + size / 5))
    return (for_it if odds > 0 else 1.0) / (1 + for_it)


class Forecaster:
    """It reads only what the seat may know. With `ahead`, it weighs sheets of the next turn."""

    def __init__(
        self, state: MoonState, seat: int, weights: Weights, ahead: bool = False, foresight: float = 1.0
    ) -> None:
        self.sheets = state.sheets_seen_by(seat).copy()
        self.rivals = [rival for rival in self.sheets if rival.seat != seat]
        sheet = self.sheets[seat].copy()
        sheet.turn += ahead
        self.features = ADVENTURES[sheet.adventure.number].features(sheet, CardCounts(state.deck))
        self.features.note_opponents(sheet, self.rivals)
        self.terms = WeightedSum(weights)
        self.foresight = foresight  # Below 1, points in hand count for more than they should.
        self.mission_bias = vec[float]([0.0] * len(LETTERS))  # Extra points for nearing each mission, in training ...
        self.field_bias = vec[float]()  # ... and for each point in a score field.
        self.weighed = 0  # The number of sheets weighed so far, which measures a search's work.
        self.turns_left = 0.0  # After the sheet that was weighed last.
        self.rivals_unseen = _A_TURN * ((state.step == PLAY) + ahead)
        self.rivals_outlook = 0.0  # The final standing to expect for the strongest.
        if self.rivals:
            self.rivals_outlook = max([self._rivals_outlook(rival, state.step == PLAY) for rival in self.rivals])

    def _rivals_outlook(self, rival: Sheet, is_to_play: bool) -> float:
        rival = rival.copy()
        rival.turn -= is_to_play
        return self.standing(rival) + self.foresight * self._weighted_sum(rival)

    def outlook(self, sheet: Sheet) -> float:
        """The final standing to expect."""
        if is_last_turn(sheet):
            return float(self.standing(scored(sheet)))
        return self.standing(sheet) + self.to_come(sheet)

    def standing(self, sheet: Sheet) -> int:
        """What the seat tries to raise: its total less ASTRA's, or in a group plus what it has cost its rivals."""
        return self.total(sheet) + self.features.harm(sheet) - (sheet.astra_score() if sheet.level else 0)

    def total(self, sheet: Sheet) -> int:
        self.sheets[sheet.seat] = sheet
        return sheet.total(self.sheets)

    def lead(self, sheet: Sheet) -> float:
        """The final lead to expect, over ASTRA or the strongest rival."""
        return self._result(sheet)[0] if is_last_turn(sheet) else self.outlook(sheet) - self.rivals_outlook

    def to_come(self, sheet: Sheet) -> float:
        return self._weighted_sum(sheet)

    def _weighted_sum(self, sheet: Sheet) -> float:
        self.turns_left = self.features.describe(sheet, self.terms)
        return self.terms.result()

    def worth(self, sheet: Sheet) -> float:
        """The final lead to expect, plus the stake times the chance of a win. It claims missions on the sheet."""
        self.weighed += 1
        self.claim_missions(sheet)
        if is_last_turn(sheet):
            lead, win_chance = self._result(sheet)
            return lead + STAKE * win_chance
        lead = self.standing(sheet) + self.foresight * self.to_come(sheet) - self.rivals_outlook
        spread = self.features.swing * (1.5 + 1.2 * math.sqrt(self.turns_left))
        worth = lead + STAKE * chance_from(lead / spread)
        for letter, bias in enumerate(self.mission_bias):
            worth += bias * self.features.near_missions[letter]
        if len(self.field_bias):
            for field, points in enumerate(sheet.points(self.sheets)):
                worth += self.field_bias[field] * points
        return worth

    def _result(self, sheet: Sheet) -> tuple[float, float]:
        """The lead and the chance of a win, if the game ends now."""
        sheet = scored(sheet)
        if sheet.level:
            return float(self.standing(sheet)), 1.0 if sheet.beats_astra() else 0.0
        total, lead = self.total(sheet), math.inf
        for rival in self.rivals:
            lead = min(lead, float(total - scored(rival).total(self.sheets) - self.rivals_unseen))
        return lead, chance_from(lead / (1 + self.rivals_unseen / 2))

    def loses(self, sheet: Sheet) -> bool:
        """Whether the game ends with this sheet, and is likely to be lost."""
        return is_last_turn(sheet) and self._result(sheet)[1] < 0.5

    def claim_missions(self, sheet: Sheet) -> None:
        for letter in range(len(sheet.missions)):
            if sheet.can_claim(letter) and self.wants_mission(sheet, letter):
                sheet.claim(letter)

    def wants_mission(self, sheet: Sheet, letter: int) -> bool:
        """Always, unless claiming it would end a game that is lost so far."""
        twin = sheet.copy()
        twin.claim(letter)
        if not twin.ending() or is_last_turn(sheet):
            return True
        return any(rival.ending() != "" for rival in self.rivals) or not self.loses(twin)
