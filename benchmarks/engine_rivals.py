"""The contenders, each driven from Python as its own documentation does. Catanatron is GPL, and only imported here."""

import random

import catanatron
import numpy as np
import pyspiel
from pettingzoo.classic.connect_four import connect_four

COPIES_AT_ONCE = 200
CATAN_MID_GAME = 400  # Moves. A random game of four takes about 1,000.


def copying(copy):
    def work():
        for _ in range(COPIES_AT_ONCE):
            copy()
        return COPIES_AT_ONCE

    return work


def _spiel_game(game, chooser, most=float("inf")):
    state, moves = game.new_initial_state(), 0
    while moves < most and not state.is_terminal():
        if state.is_chance_node():
            action, _ = pyspiel.sample_action(state.chance_outcomes(), chooser.random())
        else:
            legal = state.legal_actions()
            action = legal[int(chooser.random() * len(legal))]
        state.apply_action(action)
        moves += 1
    return state


def spiel_moves(name, chooser):
    game = pyspiel.load_game(name)
    return lambda: _spiel_game(game, chooser).move_number()


def spiel_copies(name, chooser):
    game = pyspiel.load_game(name)
    half = _spiel_game(game, chooser).move_number() // 2
    return copying(_spiel_game(game, chooser, half).clone)


def pick(mask, chooser):
    legal = np.flatnonzero(mask != 0)
    return int(legal[int(chooser.random() * len(legal))])


def aec_steps(env, chooser):
    """Whole episodes with an observation and a mask at each step. The steps of finished agents don't count."""

    def work():
        env.reset(seed=chooser.getrandbits(32))
        steps = 0
        for _ in env.agent_iter():
            seen, _, over, cut_off, _ = env.last()
            env.step(None if over or cut_off else pick(seen["action_mask"], chooser))
            steps += not (over or cut_off)
        return steps

    return work


def connect_four_steps(wrapped, chooser):
    return aec_steps(connect_four.env() if wrapped else connect_four.raw_env(), chooser)


def _catan(chooser):
    random.seed(chooser.random())  # Catanatron draws from the global generator.
    return catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color])


def catan_moves(_, chooser):
    def work():
        game = _catan(chooser)
        game.play()
        return len(game.state.actions)

    return work


def catan_copies(_, chooser):
    game = _catan(chooser)
    while len(game.state.actions) < CATAN_MID_GAME and game.winning_color() is None:
        game.play_tick()
    return copying(game.state.copy)
