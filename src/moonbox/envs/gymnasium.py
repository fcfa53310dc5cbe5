"""Gymnasium environments: one seat, alone or among our bots. Importing this registers their ids."""

from collections.abc import Mapping, Sequence
from typing import Any

from moonbox.engine.errors import BadSetup, Reason
from moonbox.engine.game import Choice
from moonbox.engine.seeding import SEED_BITS
from moonbox.envs.arrays import Mask, Observation
from moonbox.envs.episodes import RENDER_MODES, Episodes
from moonbox.envs.extra import rl_extra
from moonbox.envs.observer import observed_games, observer_class
from moonbox.envs.opponents import Opponents

with rl_extra():
    import gymnasium

__all__ = ["IDS", "SeatEnv"]

VERSION = 0  # Goes up with any change to the rules, actions, observations or rewards.
_MOST_TRIES = 1000


class SeatEnv(Episodes, gymnasium.Env[Observation, Any]):
    """The agent has one seat, and `opponents` have the rest: a level or a `module:name`, for all or for each."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(
        self,
        game: str,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        *,
        seat: int = 0,
        opponents: str | Sequence[str] = "easy",
        variant: Mapping[str, Any] | None = None,
        **more: Any,
    ) -> None:
        """`variant` holds the options that an id stands for. It also takes `reward`, `render_mode` and `board`."""
        if variant and (options is None or isinstance(options, Mapping)):
            options = {**variant, **(options or {})}
        super().__init__(game, players, options, **more)
        self.seat: int = Choice("seat", range(self.match.setup.players), 0).checked(seat)
        self._opponents = Opponents(opponents, self._other_seats())
        self.observation_space = self._observation_box()
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._opponents.seed = self._next_seed()
        self._play_up_to_first_move(self._next_seed() if seed is None else seed)
        self._show()
        return self._observation(self.seat), {"action_mask": self.action_masks()}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._check_running()
        info = self._try_move(self.seat, self._move_named(action))
        self._let_bots_play()
        rewards, over, cut_off = self._end_step()
        info["action_mask"] = self.action_masks()
        return self._observation(self.seat), rewards[self.seat], over, cut_off, info

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        super().__setstate__(attributes)
        if bot := vars(self).pop("_bot", None):  # From a release whose opponents were always one level.
            self._opponents = Opponents(bot.level, self._other_seats())
            self._opponents.seed = bot.seed

    def _other_seats(self) -> list[int]:
        return [seat for seat in range(self.match.setup.players) if seat != self.seat]

    def action_masks(self) -> Mask:
        """A 1 for each legal action. sb3-contrib looks for a method of this name."""
        return self._mask(self._legal(self.seat))

    def _next_seed(self) -> int:
        return int(self.np_random.integers(2**SEED_BITS))

    def _play_up_to_first_move(self, seed: int) -> None:
        """On a very short board of one's own, a game can end before the agent's first turn. Then another begins."""
        for _ in range(_MOST_TRIES):
            self._begin(seed)
            self._opponents.begin()
            self._let_bots_play()
            if not self.match.is_over:
                return
            seed = self._next_seed()
        raise BadSetup(Reason("On this board the game is over before seat {seat} gets a turn.", seat=self.seat))

    def _let_bots_play(self) -> None:
        match = self.match
        while not match.is_over and not match.state.awaits(self.seat):
            seat = match.state.actor()
            match.play(seat, self._opponents.choose(match, seat))


def _register() -> list[str]:
    ids = []
    for game in observed_games():
        name = game.id.title().replace("-", "")
        variants = {f"{name}-{label}": options for label, options in observer_class(game).variants.items()}
        for label, variant in {name: {}, **variants}.items():
            ids.append(f"moonbox/{label}-v{VERSION}")
            gymnasium.register(ids[-1], f"{__name__}:SeatEnv", kwargs={"game": game.id, "variant": variant})
    return ids


IDS = _register()
