"""Every game as an environment for reinforcement learning: import `pettingzoo`, `gymnasium` or `openspiel` from here.

The three share one observer a game, which is `OBSERVER` in that game's module beside this one.
"""
