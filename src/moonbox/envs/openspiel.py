"""OpenSpiel games, sequential and with explicit chance. Importing this registers them."""

import json
from collections.abc import Mapping
from typing import Any, ClassVar

from moonbox.engine import registry
from moonbox.engine.errors import BadSetup, IllegalMove, Reason
from moonbox.engine.match import Match
from moonbox.engine.state import CHANCE, NOBODY
from moonbox.envs.extra import rl_extra
from moonbox.envs.observer import Observer, observed_games, observer_for
from moonbox.envs.rewards import MOST_STEPS, REWARD, bounds, earned

with rl_extra():
    import numpy as np
    import pyspiel

__all__ = ["NAMES"]

_NOT_SET = ""  # A parameter must have a value, even for an option that has none.
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)
_CHANCE = int(pyspiel.PlayerId.CHANCE)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Each game has a subclass. Its parameters are `players`, `reward` and the game's options."""

    game_id: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = {**_defaults(self.game_id), **(params or {})}
        options = {name: value for name, value in given.items() if value != _NOT_SET}
        self.reward = REWARD.checked(options.pop("reward"))
        self.start = Match(self.game_id, options.pop("players"), options, seed=0, manual_chance=True)
        self.observer = observer_for(self.start)
        notation = self.start.state.notation
        lowest, highest = bounds(self.observer, self.reward)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(notation.moves.names),
            max_chance_outcomes=len(notation.outcomes.names),
            num_players=self.start.setup.players,
            min_utility=lowest,
            max_utility=highest,
            max_game_length=MOST_STEPS,
        )
        # A game is saved as its name and parameters, and there a comma would end the parameter.
        saved = {name: value.replace(",", " ") if isinstance(value, str) else value for name, value in given.items()}
        super().__init__(_game_type(self.game_id, self.observer), info, saved)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None) -> "SpielObserver":
        if isinstance(iig_obs_type, Mapping):  # From C++, the parameters come first when there is no type.
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BadSetup(Reason("An observation is all that one seat may know, and it has no parameters."))
        return SpielObserver(self.observer, kind.perfect_recall)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """In a simultaneous step the seats are asked in their order, and none sees what those before it did."""

    def __init__(self, game: SpielGame) -> None:
        # OpenSpiel clones and saves a state by copying or pickling each of its attributes.
        super().__init__(game)
        self.match = game.start.copy()
        self.revealed = 0  # How many moves of the history every seat has seen.

    def current_player(self) -> int:
        actor = self.match.state.actor()
        if actor == NOBODY or len(self.match.history) >= MOST_STEPS:
            return _TERMINAL
        return _CHANCE if actor == CHANCE else actor

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self.match.state.outcomes()
        total = sum(weight for _, weight in outcomes)
        return sorted((outcome, weight / total) for outcome, weight in outcomes)

    def returns(self) -> list[float]:
        if not self.is_terminal():
            return [0.0] * self.match.setup.players
        game = self.get_game()
        return earned(self.match, game.observer, game.reward)

    def render(self) -> str:
        """The position as text, as an onlooker sees it."""
        return str(self.match)

    def _repr_html_(self) -> str:
        return self.match._repr_html_()

    def __str__(self) -> str:
        """The moves so far, secrets included: OpenSpiel tells states apart by this text."""
        return ", ".join([move for _, move in self.match.history])

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.match.state.moves(player))

    def _action_to_string(self, player: int, action: int) -> str:
        notation = self.match.state.notation
        names = (notation.outcomes if player == _CHANCE else notation.moves).names
        if not 0 <= action < len(names):
            raise IllegalMove(
                Reason(
                    "An action is a whole number from 0 to {most}, not {action}.", most=len(names) - 1, action=action
                )
            )
        return names[action]

    def _apply_action(self, action: int) -> None:
        player, match, observer = self.current_player(), self.match, self.get_game().observer
        if player == _TERMINAL:
            raise IllegalMove(Reason("The game is over."))
        step = observer.hidden_step(match.state)
        match.play("chance" if player == _CHANCE else player, self._action_to_string(player, action))
        if step is None or step is not observer.hidden_step(match.state):
            self.revealed = len(match.history)


class SpielObserver:
    """OpenSpiel's `PyObserver`. With perfect recall it has only a string."""

    def __init__(self, observer: Observer, perfect_recall: bool) -> None:
        self._observer = observer
        self._perfect_recall = perfect_recall
        row = np.zeros(len(observer.highs), np.float32)
        self.tensor = None if perfect_recall else row
        self.dict = {} if perfect_recall else {name: row[place] for name, place in observer.fields.items()}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = np.frombuffer(self._observer.observe(state.match, player), np.uint8)

    def string_from(self, state: SpielState, player: int) -> str:
        view = json.dumps(state.match.view(player))
        if not self._perfect_recall:
            return view
        history = self._observer.public_history(state.match)
        known = [*history[: state.revealed], *[step for step in history[state.revealed :] if step[0] == player]]
        return ", ".join([f"{actor}: {move}" for actor, move in known]) + "\n" + view


def _load(description: str) -> Any:
    """Unpickling imports this module to find this function, which registers the games."""
    return pyspiel.load_game(description)


def _defaults(game_id: str) -> dict[str, Any]:
    game = registry.find(game_id)
    options = {option.name: _NOT_SET if option.default is None else option.default for option in game.options}
    return {"players": game.players[0], "reward": REWARD.default, **options}


def _game_type(game_id: str, observer: Observer) -> Any:
    kinds, players = pyspiel.GameType, registry.find(game_id).players
    information = kinds.Information
    return kinds(
        short_name="moonbox_" + game_id.replace("-", "_"),
        long_name=f"moonbox: {game_id}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION if observer.has_secrets else information.PERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(game_id),
    )


def _register(game_id: str) -> str:
    fullest = Match(game_id, registry.find(game_id).players[-1], manual_chance=True)
    game_type = _game_type(game_id, observer_for(fullest))
    # A class and not a function: OpenSpiel lets go of it only after Python has shut down, which a class survives.
    pyspiel.register_game(game_type, type(SpielGame.__name__, (SpielGame,), {"game_id": game_id}))
    return str(game_type.short_name)


NAMES = [_register(game.id) for game in observed_games()]
