"""Simulation, exact odds and the review of a game."""
