"""Finds the best ways to play a seat's part of a step, on copies of its own sheet."""

import math
from typing import Final

from moonbox.bots.moon.judge import LAST_SOLO_TURN, Judge
from moonbox.bots.moon.tally import Tally
from moonbox.games.moon.astra import OPPONENTS
from moonbox.games.moon.moves import ERROR, PASS, PRINTED, combination_of, number_of, wild_of
from moonbox.games.moon.questions import ASK_ACTION, ASK_TAKE, ASK_WRITE, OPTIONAL
from moonbox.games.moon.sheet import NONE, Sheet

# In points: how much a win in hand is preferred to an equal lead in a game that goes on, and a loss avoided.
_CERTAINTY: Final = 20.0
_MORE_WRITES: Final = 2


class Plan:
    """Moves to the end of the step, the sheet that they lead to, and its worth."""

    def __init__(self, moves: list[int], sheet: Sheet, worth: float) -> None:
        self.moves = moves
        self.sheet = sheet
        self.worth = worth


def after(sheet: Sheet, move: int) -> Sheet:
    twin = sheet.copy()
    twin.play(move)
    return twin


def best_first(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=_cost)


def _cost(plan: Plan) -> float:
    return -plan.worth


def is_last_turn(sheet: Sheet) -> bool:
    return sheet.ending() != "" or (sheet.level > 0 and sheet.turn >= LAST_SOLO_TURN)


class Planner:
    """`sheets` are as the seat may see them. With `foresight` below 1 it cares less for the future."""

    def __init__(self, judge: Judge, tally: Tally, sheets: list[Sheet], foresight: float = 1.0) -> None:
        self.judge = judge
        self.tally = tally
        self.sheets = sheets.copy()
        self.foresight = foresight

    def plans(self, sheet: Sheet, width: int) -> list[Plan]:
        """For each combination, or else for the question asked: its most promising answers, played out."""
        question = sheet.asks[-1]
        if question is ASK_TAKE:
            return self._takes(sheet, width)
        if question is ASK_WRITE:
            return self._played_out(sheet, self._promising_writes(sheet, width, {}))
        answers = [move for move in sheet.offered if move != PASS]
        if len(answers) > width:
            answers = _best_few(answers, [self._glance(after(sheet, move)) for move in answers], width)
        return self._played_out(sheet, [*answers, PASS] if question.manner == OPTIONAL else answers)

    def best(self, sheet: Sheet) -> Plan:
        """It may change the sheet."""
        if not sheet.offered:
            return Plan([], sheet, self.worth(sheet))
        plans = self.plans(sheet, 1)
        best = plans[0]
        for plan in plans:
            if plan.worth > best.worth:
                best = plan
        return best

    def _played_out(self, sheet: Sheet, answers: list[int]) -> list[Plan]:
        plans = []
        for move in answers:
            plan = self.best(after(sheet, move))
            plan.moves.insert(0, move)
            plans.append(plan)
        return plans

    def _takes(self, sheet: Sheet, width: int) -> list[Plan]:
        plans: list[Plan] = []
        glances: dict[int, float] = {}
        for move in sheet.offered:
            if move == ERROR:
                plans += self._played_out(sheet, [ERROR])
            elif wild_of(move) == PRINTED or _is_useful_wild(sheet, move, glances):
                taken = after(sheet, move)
                for plan in self._played_out(taken, self._promising_writes(taken, width, glances)):
                    plan.moves.insert(0, move)
                    plans.append(plan)
        return plans

    def _promising_writes(self, sheet: Sheet, width: int, glances: dict[int, float]) -> list[int]:
        """Those that look best without the action, and a few more where the place gives the action a target.

        `glances` keeps the first look at each write, for other combinations with the same number.
        """
        writes, worths = sheet.offered.copy(), []
        bare = sheet.copy()
        bare.asks = [ASK_WRITE]  # Without feeding ASTRA, which differs between combinations.
        for move in writes:
            if move not in glances:
                glances[move] = self._glance(after(bare, move))
            worths.append(glances[move])
        chosen = _best_few(writes, worths, width)
        if sheet.action in self.judge.actions_by_place:
            action = ASK_ACTION[sheet.action]
            while writes and len(chosen) < width + _MORE_WRITES:
                move = _best_few(writes, worths, 1)[0]
                if action in after(bare, move).asks:
                    chosen.append(move)
        return chosen

    def _glance(self, sheet: Sheet) -> float:
        """The worth after a careless end to the step, which is enough to compare answers to one question."""
        while sheet.offered:
            sheet.play(PASS if sheet.asks[-1].manner == OPTIONAL else sheet.offered[0])
        return self.worth(sheet)

    def worth(self, sheet: Sheet) -> float:
        """The final total to expect, less ASTRA's. It claims the sheet's missions, and scores it if the game ends."""
        self.claim_missions(sheet)
        if not is_last_turn(sheet):
            return self.lead(sheet) + self.foresight * self.judge.to_come(sheet, self.sheets, self.tally)
        sheet.finish()
        return self.lead(sheet) + (_CERTAINTY if self._wins(sheet) else -_CERTAINTY)

    def lead(self, sheet: Sheet) -> float:
        self.sheets[sheet.seat] = sheet
        return float(sheet.total(self.sheets) - (sheet.astra_score() if sheet.level else 0))

    def claim_missions(self, sheet: Sheet) -> None:
        for letter in range(len(sheet.missions)):
            if sheet.can_claim(letter) and self.wants_mission(sheet, letter):
                sheet.claim(letter)

    def wants_mission(self, sheet: Sheet, letter: int) -> bool:
        """Always, unless claiming it would end a solo game that is lost so far."""
        if not sheet.level or is_last_turn(sheet):
            return True
        twin = sheet.copy()
        twin.claim(letter)
        if not twin.ending():
            return True
        twin.finish()
        return twin.beats_astra()

    def _wins(self, sheet: Sheet) -> bool:
        if sheet.level:
            return sheet.beats_astra()
        mine = sheet.total(self.sheets)
        for rival in self.sheets:
            if rival.seat != sheet.seat:
                scored = rival.copy()
                scored.finish()
                if scored.total(self.sheets) >= mine:
                    return False
        return True


def _best_few(moves: list[int], worths: list[float], few: int) -> list[int]:
    """Takes them out of both lists."""
    chosen = []
    for _ in range(min(few, len(moves))):
        at = worths.index(max(worths))
        worths.pop(at)
        chosen.append(moves.pop(at))
    return chosen


def _is_useful_wild(sheet: Sheet, take: int, glances: dict[int, float]) -> bool:
    """Only with the number that fits best, for an action not printed, and leaving ASTRA the cheaper of two cards."""
    actions = sheet.hand.actions
    number_place, action_place = divmod(combination_of(take), 3)
    if wild_of(take) == actions[action_place]:
        return False
    if sheet.level:
        values, left_place = OPPONENTS[sheet.level].values, 3 - number_place - action_place
        if (values[actions[left_place]], left_place) > (values[actions[action_place]], action_place):
            return False
    best, best_worth = NONE, -math.inf
    for write, worth in glances.items():
        if worth > best_worth and number_of(write) in sheet.hand.numbers:
            best, best_worth = number_of(write), worth
    return best == NONE or best == sheet.hand.numbers[number_place]
