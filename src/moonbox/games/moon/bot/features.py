"""Describes a sheet at the end of a turn by features, whose weighted sum is the points that it can still gain.

These are the features that all adventures share. Each adventure's `features.py` adds its own, and
`scripts/fit_weights.py` fits their weights.
"""

import math
from abc import abstractmethod
from typing import Final, Generic, TypeVar

from librt.vecs import vec

from moonbox.engine.bits import count, has
from moonbox.games.moon.bot.card_counts import CardCounts
from moonbox.games.moon.bot.weighted_sum import WeightedSum
from moonbox.games.moon.rules.astra import OPPONENTS
from moonbox.games.moon.rules.cards import LETTERS, PLANT, WATER
from moonbox.games.moon.rules.sheet import Sheet

LAST_SOLO_TURN: Final = 35
_MISSIONS: Final = 2 * len(LETTERS)  # A1, A2, B1 and so on.
_USUAL_LAST_TURN: Final = 40  # With others there is no last turn, but someone ends the game by about then.

# By level: about what ASTRA gets a turn from a player who gives it the cheaper cards.
ASTRA_PACE: Final = [0.0] + [(sum(rival.values) / 6 + min(rival.values)) / 2 for rival in OPPONENTS.values()]

S = TypeVar("S", bound=Sheet)


def turns_on_the_clock(sheet: Sheet) -> float:
    """The turns that would be left if the sheet never ran out of room."""
    return float(max(0, LAST_SOLO_TURN - sheet.turn) if sheet.level else max(4, _USUAL_LAST_TURN - sheet.turn))


class Features(Generic[S]):
    """An instance serves one seat for one step."""

    actions_by_place: tuple[int, ...] = (PLANT, WATER)  # Their effect depends on where the number goes.
    costly_actions: tuple[str, ...] = ()  # These can do harm, as planning can. A bot skips no other action.

    def __init__(self, sheet: S, counts: CardCounts) -> None:
        self.counts = counts
        self.cards = counts.within(self.horizon(sheet))
        self.stride = 1  # After how many turns the same sheet is played on again.
        self.swing = 1.0  # How much more than usual a result can still change.
        self.near_missions = vec[float]([0.0] * len(LETTERS))  # For the last sheet described. A claim is 1.
        self.rivals_near_missions = vec[float]([0.0] * len(LETTERS))
        self.crowd = 0.0  # From 0 with one rival, towards 1 with many.
        self.rivals_in_majority = 0
        self.rivals_near_prizes = vec[float]()
        self.rivals_turns = math.inf
        self.rivals_end = 0.0  # How near a rival is to ending the game by missions.
        self.for_astra = 0.0  # What a third of the cards to come are worth to it.

    # What each adventure must define.

    @abstractmethod
    def turns_left(self, sheet: S) -> float:
        """An estimate. It is called first for each sheet, so it may store what the other methods need."""

    @abstractmethod
    def describe_own(self, sheet: S, terms: WeightedSum) -> None: ...

    # What an adventure may override. Nearness runs from 0 to 1.

    def horizon(self, sheet: S) -> float:
        """For how many turns ahead the cards are counted."""
        return turns_on_the_clock(sheet)

    def near_mission(self, sheet: S, mission: str, needs: int) -> float:
        """Override it where whole steps of progress are too coarse to steer by."""
        return min(1.0, sheet.progress(mission) / needs)

    def near_prize(self, sheet: S, prize: int) -> float:
        return 0.0

    def in_majority(self, sheet: S) -> int:
        """The sheet's count in the adventure's contest for the most of something."""
        return 0

    def harm(self, sheet: S) -> int:
        """About the points that the sheet has cost a rival, beyond those of the races."""
        return 0

    def describe_details(self, sheet: S, terms: WeightedSum) -> None:
        """Further features for the network, which can make use of them in combination. It follows `describe_own`."""

    def sensible_writes(self, sheet: S, few: int) -> list[int]:
        """The legal writes that are worth searching. Of several that are alike, only `few` are kept."""
        return sheet.offered

    # The features.

    def note_opponents(self, sheet: S, rivals: list[S]) -> None:
        """Note what the seat's moves can't change: ASTRA's prospects, or in each race the rival who is furthest."""
        if sheet.level:
            for action, value in enumerate(OPPONENTS[sheet.level].values):
                self.for_astra += self.cards.actions[action] * value / 3
        self.rivals_near_prizes = vec[float]([0.0] * (len(sheet.adventure.prizes.names) if rivals else 0))
        self.crowd = 1 - 1 / max(1, len(rivals))
        for rival in rivals:
            self.rivals_turns = min(self.rivals_turns, self.turns_left(rival))
            self.rivals_in_majority = max(self.rivals_in_majority, self.in_majority(rival))
            self._note_missions(rival)
            for letter, near in enumerate(self.near_missions):
                self.rivals_near_missions[letter] = max(self.rivals_near_missions[letter], near)
            near_all = self.near_missions[0] * self.near_missions[1] * self.near_missions[2]
            self.rivals_end = max(self.rivals_end, near_all)
            for prize in range(len(self.rivals_near_prizes)):
                if has(rival.open_prizes(), prize):
                    self.rivals_near_prizes[prize] = max(self.rivals_near_prizes[prize], self.near_prize(rival, prize))

    def describe(self, sheet: S, terms: WeightedSum) -> float:
        """Returns about how many turns the game will still last."""
        own_turns = self.turns_left(sheet)
        turns = min(own_turns, (own_turns + self.rivals_turns) / 2)
        terms.begin(turns)
        terms.add("constant", 3.0)
        terms.add("turn", sheet.turn / 4)
        terms.add("own turns left", own_turns / 2)
        for cards in self.cards.actions:
            terms.add("cards to come, by action", cards / 4)
        if sheet.level:
            self._describe_astra(sheet, terms)
        else:
            self._describe_rivals(sheet, terms)
        terms.steps("wild actions", sheet.wilds_earned() - sheet.wilds_spent, 3, 2.0)
        terms.steps("errors", sheet.errors, 2, 2.0)
        self._describe_missions(sheet, terms)
        prizes = len(sheet.adventure.prizes.names)
        terms.flags("prizes won", sheet.won, prizes)
        terms.flags("prizes open", sheet.open_prizes(), prizes)
        self.describe_own(sheet, terms)
        return turns

    def _describe_astra(self, sheet: S, terms: WeightedSum) -> None:
        pace, bonuses = ASTRA_PACE[sheet.level], sheet.bonuses_earned - sheet.bonuses_spent
        terms.add("ASTRA's pace", 4 * pace)
        terms.add("worth of the cards to ASTRA", self.for_astra / 4)
        terms.add("bonuses times ASTRA's pace", pace * bonuses)
        terms.steps("bonuses", bonuses, 4)
        terms.add("open prizes times ASTRA's pace", pace * count(sheet.open_prizes()) / 2)
        terms.add("effect cards in the pile", float(self.counts.effects))
        for given in sheet.given:  # Cards that ASTRA gets in the first pass don't come back in the second.
            terms.add("cards given before the shuffle, by action", given / 2 if self.counts.will_shuffle else 0.0)

    def _describe_rivals(self, sheet: S, terms: WeightedSum) -> None:
        terms.add("rivals' turns left", min(self.rivals_turns, _USUAL_LAST_TURN) / 2)
        terms.add("rivals' nearness to the end", 4 * self.rivals_end)
        # With more rivals, more races are lost and the game ends sooner.
        terms.add("crowd", 12 * self.crowd)
        terms.add("open prizes in a crowd", self.crowd * count(sheet.open_prizes()))
        terms.add("open missions in a crowd", 2 * self.crowd * (len(LETTERS) - count(sheet.turned | sheet.claimed)))
        prizes = len(self.rivals_near_prizes)
        threat = terms.table("rival near a prize", prizes)
        race = terms.table("close race for a prize", prizes)
        lead = terms.table("lead in the race for a prize", prizes)
        for prize, rivals in enumerate(self.rivals_near_prizes):
            if has(sheet.open_prizes(), prize):
                near = self.near_prize(sheet, prize)
                terms.put(threat + prize, 2 * rivals * rivals)
                terms.put(race + prize, 3 * near * rivals * rivals)
                terms.put(lead + prize, 3 * max(0.0, near - rivals))

    def _note_missions(self, sheet: S) -> None:
        for letter, mission in enumerate(sheet.missions):
            is_claimed = has(sheet.claimed, letter)
            self.near_missions[letter] = 1.0 if is_claimed else self.near_mission(sheet, mission.name, mission.needs)

    def _describe_missions(self, sheet: S, terms: WeightedSum) -> None:
        self._note_missions(sheet)
        terms.flags("missions claimed", sheet.claimed, len(LETTERS))
        terms.steps("number of missions claimed", count(sheet.claimed), 2)
        pay = terms.table("mission's pay", _MISSIONS)
        begun = terms.table("mission begun", _MISSIONS)
        close = terms.table("mission near", _MISSIONS)
        closer = terms.table("mission very near", _MISSIONS)
        contested = terms.table("mission contested", _MISSIONS)
        for letter, mission in enumerate(sheet.missions):
            if not has(sheet.claimed, letter):
                row = 2 * letter + (1 if mission.name[1] == "2" else 0)
                is_high, near = not has(sheet.turned, letter), self.near_missions[letter]
                worth, cubed = sheet.mission_value(letter, is_high) / 4, near * near * near
                rivals = 1.0 if sheet.level else self.rivals_near_missions[letter]  # Effect cards always threaten.
                terms.put(pay + row, worth)
                terms.put(begun + row, 2 * worth * near)
                terms.put(close + row, 2 * worth * cubed)
                terms.put(closer + row, 2 * worth * cubed * cubed)
                terms.put(contested + row, 2 * worth * near * (rivals * rivals if is_high else 0.0))
