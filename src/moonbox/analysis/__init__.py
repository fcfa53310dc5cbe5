"""Simulation, exact odds and the review of a game."""

from moonbox.analysis.board_files import read_board
from moonbox.analysis.exact import odds
from moonbox.analysis.simulation import Interrupted, simulate

__all__ = ["Interrupted", "odds", "read_board", "simulate"]
