"""Plays games with a network, and notes each sheet that a seat chose beside the best that it could have chosen."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from librt.vecs import vec
from numpy.typing import NDArray

from moonbox.engine.state import CHANCE, NOBODY
from moonbox.games.moon.bot.forecast import is_last_turn, scored
from moonbox.games.moon.bot.network import AMOUNT_STEPS, Network
from moonbox.games.moon.bot.network_forecast import NetworkForecaster
from moonbox.games.moon.bot.networks import StoredNetwork, bind_network, input_names, judge_for
from moonbox.games.moon.bot.search import Plan, Planner, after, best_first
from moonbox.games.moon.rules.cards import ACTIONS, LETTERS
from moonbox.games.moon.rules.moves import CLAIM, PASS
from moonbox.games.moon.rules.sheet import NONE, Sheet
from moonbox.games.moon.rules.state import MISSIONS, PLAY, MoonState
from scripts.fitting.self_play import new_state

# Players and ASTRA's level, in turn.
GROUP_GAMES = [(players, 1) for players in (2, 2, 2, 3, 2, 2, 2, 2, 4, 2, 2, 2, 3, 2, 2, 2, 2, 2, 6)]
SOLO_GAMES = [(1, level) for level in (8, 1, 8, 2, 8, 7, 3, 8, 6, 4, 8, 5, 7)]

# A network only judges well what it has seen. So some games follow a plan that it would not choose, which may turn out
# better, and some are played as carelessly as the games that it will review.
PLANNED_GAMES = 0.35
CARELESS_GAMES = 0.2
NOISY_TURNS = 0.1  # In any game.
SLIPS = 0.05  # The share of turns in which an action is used at random.
MISSION_BIAS = 25.0


@dataclass
class Games:
    """Sheets, a row each, and the steps of the seats' games, one game after another."""

    amounts: NDArray[np.int16]  # By sheet and feature, in steps.
    stages: NDArray[np.float32]  # By sheet. It is -1 if the game ends there.
    points: NDArray[np.float32]  # By sheet and measure: those in hand.
    chosen: NDArray[np.int32]  # By step: a sheet. A game's last step has its result.
    best: NDArray[np.int32]
    ends: NDArray[np.int32]  # By game: its last step.
    careful: NDArray[np.bool_]  # By game.


class Notes:
    """One seat's game."""

    def __init__(self, features: int) -> None:
        self.nothing = bytes(8 * features)
        self.sheets: list[tuple[bytes, float, float, float]] = []
        self.steps: list[tuple[int, int]] = []
        self.times: list[float] = []  # By sheet: the turn, and a half more once the rivals' moves are revealed.
        self.regrets: dict[int, float] = {}  # By turn: the points that exploring cost.

    def step(self, judge: NetworkForecaster, chosen: Sheet, best: Sheet) -> None:
        first = len(self.sheets)
        for sheet in [chosen] if chosen is best else [chosen, best]:
            self.sheets.append(self._row(judge, sheet))
            self.times.append(sheet.turn + (judge.phase > 0) / 2)
        self.steps.append((first, len(self.sheets) - 1))
        if judge.rivals and chosen is not best:
            self.regrets[chosen.turn] = judge.lead(best) - judge.lead(chosen)

    def result(self, lead: int, total: int, rivals_regrets: dict[int, float]) -> None:
        """The lead is counted as if the rival had not explored."""
        self.steps.append((len(self.sheets), len(self.sheets)))
        self.sheets.append((self.nothing, -1.0, lead, total))
        for at, time in enumerate([*self.times, math.inf] if rivals_regrets else []):
            amounts, stage, standing, own = self.sheets[at]
            given = sum(regret for turn, regret in rivals_regrets.items() if turn < time)
            self.sheets[at] = amounts, stage, standing - given, own

    def _row(self, judge: NetworkForecaster, sheet: Sheet) -> tuple[bytes, float, float, float]:
        if is_last_turn(sheet):
            return self.nothing, -1.0, judge.lead(sheet), judge.total(scored(sheet))
        judge.to_come(sheet)
        inputs, standing = judge.inputs, judge.standing(sheet) - judge.rivals_outlook
        return bytes(inputs.weighed), inputs.stage + inputs.share, standing, judge.total(sheet)


class Explorer:
    def __init__(self, fields: int, random: Random) -> None:
        self.random = random
        kind = random.random()
        self.is_careful = kind > PLANNED_GAMES + CARELESS_GAMES
        self.plan_ends = random.randint(6, 30) if kind < PLANNED_GAMES else 0
        self.carelessness = random.uniform(0.1, 1) if kind >= PLANNED_GAMES and not self.is_careful else 0.0
        # A plan favours an action, a score field or a mission, or several of them.
        self.action_bias = {NONE: 0.0} | {action: random.gauss(0, 1) for action in range(len(ACTIONS))}
        self.action_bias[random.randrange(len(ACTIONS))] += random.uniform(0, 5)
        self.field_bias = [random.expovariate(1.2) if random.random() < 0.2 else 0.0 for _ in range(fields)]
        self.mission_bias = [MISSION_BIAS * (random.random() < 0.1) for _ in LETTERS]

    def turn(self, sheet: Sheet, judge: NetworkForecaster) -> tuple[Plan, Plan]:
        """The plan that it chooses, and the best."""
        random, noise = self.random, 0.0
        if random.random() < self.carelessness:
            noise = random.choice([6.0, 12.0, 20.0])
        # Equal players on equal cards would fill equal sheets, so each seat but the first starts with noise.
        elif random.random() < NOISY_TURNS or (sheet.seat > 0 and sheet.turn <= 2):
            noise = 4.0
        planner = Planner(judge, hasty=True)
        plans = best_first(planner.plans(sheet, 3 if noise else 1))
        best, is_planned = plans[0], sheet.turn <= self.plan_ends
        if is_planned and any(self.field_bias + self.mission_bias):
            judge.field_bias, judge.mission_bias = vec[float](self.field_bias), vec[float](self.mission_bias)
            plans = Planner(judge, hasty=True).plans(sheet, 1)
        for plan in plans:
            plan.worth += is_planned * self.action_bias[plan.sheet.action] + random.uniform(-noise, noise)
        chosen = best_first(plans)[0]
        if random.random() < SLIPS * (1 + 3 * self.carelessness) and len(chosen.moves) > 2:
            chosen = self.at_random(planner, sheet, chosen.moves[:2])
        return chosen, best

    def at_random(self, planner: Planner, sheet: Sheet, first: list[int]) -> Plan:
        """These moves, then any one, and then the best."""
        for move in first:
            sheet = after(sheet, move)
        move = self.random.choice(sheet.offered)
        plan = planner.best(after(sheet, move))
        plan.moves[:0] = [*first, move]
        return plan


def _play(state: MoonState, network: Network, random: Random) -> list[tuple[Notes, bool]]:
    explorers = [Explorer(len(sheet.adventure.fields), random) for sheet in state.sheets]
    notes = [Notes(len(network.first.rows)) for _ in state.sheets]
    has_begun = False
    while (seat := state.actor()) != NOBODY:
        if state.turn == 1 and not has_begun:
            has_begun = True
            for sheet in state.copy().sheets:
                sheet.begin_turn(0)
                notes[sheet.seat].step(judge_for(state, sheet.seat, network=network), sheet, sheet)
        if seat == CHANCE:
            state.apply(CHANCE, state.draw(random.random()))
            continue
        sheet, judge = state.sheets[seat], judge_for(state, seat, network=network)
        if state.step == MISSIONS:
            state.apply(seat, sheet.offered[0] if judge.wants_mission(sheet, sheet.offered[0] - CLAIM) else PASS)
            continue
        if state.step == PLAY:
            chosen, best = explorers[seat].turn(sheet, judge)
        else:
            chosen = best = Planner(judge, hasty=True).best(sheet.copy())
            if random.random() < (0.3 if state.turn == 0 else SLIPS):
                chosen = explorers[seat].at_random(Planner(judge, hasty=True), sheet, [])
        if state.step == PLAY or not is_last_turn(best.sheet):
            notes[seat].step(judge, chosen.sheet, best.sheet)
        for move in chosen.moves:
            state.apply(seat, move)
    scores = state.scores()
    for seat, score in enumerate(scores):
        rivals = [(other["total"], notes[at].regrets) for at, other in enumerate(scores) if at != seat]
        rivals_total, regrets = max(rivals or [(score["astra"], {})], key=lambda rival: rival[0])
        notes[seat].result(score["total"] - rivals_total, score["total"], regrets)
    return [(each, explorer.is_careful) for each, explorer in zip(notes, explorers, strict=True)]


def play_games(adventure: int, solo: bool, stored: StoredNetwork, sheets: int, seed: str) -> Games:
    """At least so many seats' games."""
    network, random = bind_network(stored, input_names(adventure, solo)), Random(seed)
    played: list[tuple[Notes, bool]] = []
    while len(played) < sheets:
        played += _play(new_state(adventure, *random.choice(SOLO_GAMES if solo else GROUP_GAMES)), network, random)
    rows = [row for notes, _ in played for row in notes.sheets]
    firsts = np.cumsum([0] + [len(notes.sheets) for notes, _ in played])
    steps = np.concatenate([np.array(notes.steps) + first for (notes, _), first in zip(played, firsts, strict=False)])
    amounts = np.frombuffer(b"".join(row[0] for row in rows)).reshape(len(rows), -1)
    return Games(
        amounts=(amounts * AMOUNT_STEPS).astype(np.int16),
        stages=np.array([row[1] for row in rows], np.float32),
        points=np.array([row[2:] for row in rows], np.float32),
        chosen=steps[:, 0].astype(np.int32),
        best=steps[:, 1].astype(np.int32),
        ends=np.cumsum([len(notes.steps) for notes, _ in played], dtype=np.int32) - 1,
        careful=np.array([is_careful for _, is_careful in played]),
    )
