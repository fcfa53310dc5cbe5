"""Puzzles: a sheet and its cards, in which there is a clearly better turn to find."""
