"""Seats a user's own bot, named as `module:name`, and says clearly what goes wrong with it."""

import random
import sys
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

from moonbox.bots.bot import LEVELS
from moonbox.engine.errors import BadSetup, IllegalMove, Reason, Refusal, listed, shown
from moonbox.engine.match import Match
from moonbox.engine.notation import normalized
from moonbox.engine.seeding import SEED_BITS

_PACKAGE = Path(__file__).parents[1]
_STANDARD_LIBRARY = Path(traceback.__file__).parent
_USER_CODE_LOCK = threading.RLock()


class BadBot(Refusal):
    """A user's bot that can't be found, that fails, or that breaks a rule."""

    code = "bad_bot"


def checked_bots(bots: Any) -> list[str]:
    """Levels and `module:name`s, from one of them, a list, or text with commas."""
    if isinstance(bots, str):
        bots = bots.split(",")
    return [_checked_bot(name) for name in (bots if isinstance(bots, list | tuple) and bots else [bots])]


def _checked_bot(name: Any) -> str:
    if isinstance(name, str) and ":" in name:
        return name.strip()
    if isinstance(name, str) and normalized(name) in LEVELS:
        return normalized(name)
    raise BadSetup(
        Reason(
            "There is no bot {bot}. Name a level ({allowed}), or a bot of your own as module:name.",
            bot=shown(name),
            allowed=listed(LEVELS),
        )
    )


def for_each_seat(names: Sequence[str], seats: int) -> list[str]:
    if len(names) not in (1, seats):
        why = Reason(
            "Name one bot for all seats or one for each of the {players}, not {count}.", players=seats, count=len(names)
        )
        raise BadSetup(why)
    return list(names) * (seats // len(names))


@contextmanager
def running_user_code(folder: str) -> Iterator[None]:
    """Gives users' code the folder to import from, `random` to draw from, and standard error to print to.

    All three belong to the whole process, whose threads may each run a simulation.
    """
    with _USER_CODE_LOCK, redirect_stdout(sys.stderr):
        before = random.getstate()
        sys.path.insert(0, folder)
        try:
            yield
        finally:
            sys.path.remove(folder)
            random.setstate(before)


class OwnBot:
    """A function of a match and a seat, or an object with such a `choose`, or a class that makes one for each game."""

    def __init__(self, name: str, folder: str) -> None:
        self.name = name
        with running_user_code(folder):
            self._found = self._find()

    def _find(self) -> Any:
        module_name, _, attribute = (part.strip() for part in self.name.partition(":"))
        module_name = module_name.removesuffix(".py")
        if module_name not in sys.modules:
            invalidate_caches()  # The file may be newer than this process.
        try:
            module = import_module(module_name)
        except (Exception, SystemExit) as error:
            raise BadBot(
                Reason("The bot {bot} can't be loaded. {why}", bot=self.name, why=_described(error))
            ) from error
        found = getattr(module, attribute, None)
        if not callable(getattr(found, "choose", found)):
            raise BadBot(
                Reason(
                    "{module} has no bot {name}: a function of a match and a seat, or a class with such a `choose`.",
                    module=module_name,
                    name=shown(attribute),
                )
            )
        return found

    def for_game(self, game_number: int) -> "OwnPlayer":
        return OwnPlayer(self.name, self._found, game_number)


class OwnPlayer:
    """A user's bot in one game. Make it and ask it within `running_user_code`."""

    def __init__(self, name: str, found: Any, game_number: int) -> None:
        self.name = name
        self.game_number = game_number
        with self._reporting_errors():
            self._bot = found() if isinstance(found, type) else found

    def move(self, match: Match, seat: int, stream: random.Random) -> int:
        # A copy with a seed of its own: the bot may try moves on it, and learns nothing of what will come.
        trial = match.copy()
        trial.seed, trial.manual_chance = stream.getrandbits(SEED_BITS), False
        with self._reporting_errors():
            name = getattr(self._bot, "choose", self._bot)(trial, seat)
        move = match.state.notation.moves.number_of(name) if isinstance(name, str) else -1
        if move not in match.state.moves(seat):
            self._refuse(match, seat, name)
        return move

    def _refuse(self, match: Match, seat: int, move: Any) -> None:
        try:
            match.play(seat, move)
        except IllegalMove as refusal:
            raise BadBot(
                Reason(
                    "The bot {bot} chose {move} for seat {seat} in game {number}, which is not legal. {why}",
                    bot=self.name,
                    move=shown(move),
                    seat=seat,
                    number=self.game_number,
                    why=refusal.reason,
                )
            ) from None

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            why = Reason(
                "The bot {bot} failed in game {number}. {why}",
                bot=self.name,
                number=self.game_number,
                why=_described(error),
            )
            raise BadBot(why) from error


def _described(error: BaseException) -> str:
    """The error, with the last place in the user's own code that led to it."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        is_library = frame.filename.startswith("<") or any(map(file.is_relative_to, (_PACKAGE, _STANDARD_LIBRARY)))
        if not is_library:
            return f"{text} ({file.name}:{frame.lineno})"
    return text
