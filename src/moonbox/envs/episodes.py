"""One match after another, in numbers: all that the PettingZoo and Gymnasium environments have in common."""

from collections.abc import Mapping
from operator import index
from typing import Any

from moonbox.engine.errors import IllegalMove, Reason, shown
from moonbox.engine.game import Choice
from moonbox.engine.match import Match
from moonbox.engine.seeding import SEED_BITS, uniform_draw
from moonbox.envs.arrays import Mask, Observation, legal_actions, mask_of, observation_of
from moonbox.envs.extra import rl_extra
from moonbox.envs.observer import observer_for
from moonbox.envs.rewards import MOST_STEPS, REWARD, earned

with rl_extra():
    import numpy as np
    from gymnasium import logger, spaces

RENDER_MODES = ["ansi", "html", "human"]
_RENDER_MODE = Choice("render_mode", RENDER_MODES, "ansi")


class Episodes:
    """The base of an environment. `match`, `moves` and `fields` are for its users."""

    def __init__(
        self,
        game: str,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        *,
        reward: str = "win",
        render_mode: str | None = None,
        board: Mapping[str, Any] | None = None,
    ) -> None:
        self.match = Match(game, players, options, board=board)
        self.moves = tuple(self.match.state.notation.moves.names)
        self.render_mode = None if render_mode is None else _RENDER_MODE.checked(render_mode)
        self._reward = REWARD.checked(reward)
        self._observer = observer_for(self.match)
        self.fields = self._observer.fields
        self._steps = 0
        self._paid = [0.0] * self.match.setup.players

    def render(self) -> Any:
        """What an onlooker sees: text for `ansi`, the browser's picture for `html`, and printed text for `human`."""
        if self.render_mode is None:
            logger.warn("There is nothing to render: make the environment with a render_mode, such as 'ansi'.")
        elif self.render_mode == "human":
            print(self.match)
        else:
            return self.match._repr_html_() if self.render_mode == "html" else str(self.match)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        # The observer holds functions and parts of compiled states, which can't be pickled.
        return {name: value for name, value in vars(self).items() if name != "_observer"}

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes)
        self._observer = observer_for(self.match)

    def _begin(self, seed: int | None) -> None:
        """Without a seed, the next match follows from the last one's."""
        if seed is None:
            seed = int(uniform_draw(self.match.seed, "episode", 0) * 2**SEED_BITS)
        setup = self.match.setup
        self.match = Match(setup.game.id, setup.players, setup.options, seed, board=setup.board)
        self._steps = 0
        self._paid = [0.0] * setup.players

    def _move_named(self, action: Any) -> str:
        try:
            number = index(action)
        except TypeError:
            number = -1
        if isinstance(action, bool) or not 0 <= number < len(self.moves):
            most = len(self.moves) - 1
            raise IllegalMove(
                Reason("An action is a whole number from 0 to {most}, not {action}.", most=most, action=shown(action))
            )
        return self.moves[number]

    def _try_move(self, seat: int, move: str) -> dict[str, Any]:
        """The step's info. Checkers send any action of the space, so here a masked one is refused without an error."""
        try:
            self.match.play(seat, move)
        except IllegalMove as refusal:
            return {"refused": str(refusal)}
        return {}

    def _check_running(self) -> None:
        if self.match.is_over or self._steps >= MOST_STEPS:
            raise IllegalMove(Reason("The episode is over: reset the environment."))

    def _end_step(self) -> tuple[list[float], bool, bool]:
        """The step's rewards by seat, whether the game is over, and whether it is cut off."""
        self._steps += 1
        paid, self._paid = self._paid, earned(self.match, self._observer, self._reward)
        self._show()
        over = self.match.is_over
        rewards = [now - before for now, before in zip(self._paid, paid, strict=True)]
        return rewards, over, not over and self._steps >= MOST_STEPS

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _observation_box(self) -> spaces.Space[Any]:
        return spaces.Box(0, np.array(self._observer.highs, np.uint8), dtype=np.uint8)

    def _observation(self, seat: int) -> Observation:
        return observation_of(self._observer, self.match, seat)

    def _legal(self, seat: int) -> list[int]:
        return legal_actions(self.match, seat)

    def _mask(self, moves: list[int]) -> Mask:
        return mask_of(self.match, moves)
