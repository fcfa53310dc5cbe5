"""The friendly, checked face of a game: moves by name, clear refusals, records."""

import copy
from collections.abc import Mapping
from typing import Any, Literal

from moonbox.engine import record, registry
from moonbox.engine.errors import BadRecord, BadSetup, IllegalMove, Reason, listed, shown
from moonbox.engine.game import checked_seat
from moonbox.engine.notation import Names, normalized
from moonbox.engine.seeding import checked_seed, uniform_draw
from moonbox.engine.state import CHANCE, NOBODY, State
from moonbox.engine.view import View

Actor = int | Literal["chance"]


class Match:
    """One game in progress.

    `players` is the fewest that the game allows when left out. Chance plays itself unless `manual_chance`. Without a
    `seed` the match gets a fresh secret one. `board` is the data of a board of one's own, for a game that takes one.
    """

    def __init__(
        self,
        game: str,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
        manual_chance: bool = False,
        *,
        board: Mapping[str, Any] | None = None,
    ) -> None:
        self.setup = registry.find(game).set_up(players, options, board)
        self.seed = checked_seed(seed)
        self.manual_chance = bool(manual_chance)
        self.state: State = self.setup.start()
        self.history: list[tuple[Actor, str]] = []
        self._draws: dict[str, int] = {}
        self._let_chance_play()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.state.actor() == NOBODY

    def waiting_for(self) -> list[Actor]:
        """The seats that may move now, or `["chance"]`, or `[]` when the game is over."""
        state = self.state
        first = state.actor()
        if first < 0:
            return ["chance"] if first == CHANCE else []
        return [seat for seat in range(first, state.players) if state.awaits(seat)]

    def legal_moves(self, actor: Actor) -> list[str]:
        """The actor's moves by name, in a stable order. Empty for an actor who is not awaited."""
        number = self._actor_number(actor)
        return self._names(number).names_of(self._legal(number)) if self.state.awaits(number) else []

    def play(self, actor: Actor, move: str) -> None:
        """Play a move, or raise `IllegalMove` and change nothing. Letter case and spacing don't matter."""
        number = self._actor_number(actor)
        if not self.state.awaits(number):
            raise IllegalMove(self._why_not_awaited())
        chosen = self._names(number).number_of(move) if isinstance(move, str) else -1
        if chosen not in self._legal(number):
            raise IllegalMove(self._why_not(number, chosen, move))
        self._apply(number, chosen)
        self._let_chance_play()

    def chances(self) -> dict[str, float]:
        """While chance is awaited, the probability of each of its moves. Empty at any other time."""
        outcomes = self.state.outcomes() if self.state.actor() == CHANCE else []
        total = sum(weight for _, weight in outcomes)
        return {self.state.notation.outcomes.names[outcome]: weight / total for outcome, weight in outcomes}

    def scores(self) -> list[dict[str, int]]:
        """For each seat, `total` and the game's other fields, as if the game stopped now."""
        return self.state.scores()

    def winners(self) -> list[int]:
        """The winning seats. Empty until the game is over, and when nobody has won."""
        return self.state.winners() if self.is_over else []

    def view(self, seat: int | None = None) -> View:
        """All that a seat may know, and nothing else, as plain JSON data. `None` is an onlooker."""
        number = NOBODY if seat is None else checked_seat(seat, self.state.players)
        over = self.is_over
        return {
            **self._setup_data(),
            "seat": None if seat is None else number,
            "over": over,
            "ending": self.state.ending() if over else None,
            "winners": self.winners(),
            **self.state.view(number),
        }

    def record(self) -> dict[str, Any]:
        """The whole match so far as plain JSON data, secrets included."""
        return {
            "format": record.FORMAT,
            "rules": self.setup.game.rules_version,
            **self._setup_data(),
            "seed": self.seed,
            "manual_chance": self.manual_chance,
            "moves": [[actor, move] for actor, move in self.history],
        }

    @classmethod
    def from_record(cls, data: Mapping[str, Any]) -> "Match":
        """The match that a record describes, ready to go on. A bad record raises a `ValueError` that says why."""
        fields = record.checked_fields(data)
        try:
            record.check_version(fields["rules"], registry.find(fields["game"]).rules_version, "rules")
            options, seed, board = fields.get("options"), fields.get("seed"), fields.get("board")
            match = cls(fields["game"], fields["players"], options, seed, manual_chance=True, board=board)
        except BadSetup as refusal:
            raise BadRecord(refusal.reason) from None
        for number, step in enumerate(fields["moves"], start=1):
            match._replay(number, step)
        match.manual_chance = fields.get("manual_chance", False)
        match._let_chance_play()
        return match

    def copy(self) -> "Match":
        """An independent match, which goes on exactly as this one would."""
        return self._with_state(self.state.copy())

    def __copy__(self) -> "Match":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # Through the record, so that a pickle opens in any release, compiled or not.
        return type(self).from_record, (self.record(),)

    def __repr__(self) -> str:
        return f"<Match {self.setup.game.id}, {self.setup.players} players, waiting for {self.waiting_for()}>"

    def __str__(self) -> str:
        return self.setup.game.artist().text(self.view())

    def _repr_html_(self) -> str:
        return str(self.setup.game.artist().standalone(self.view()))

    # What follows serves the layers above, and is no part of the public surface.

    def due_draw(self) -> str:
        """While chance is awaited, the first word of its moves, such as `die`."""
        return self.state.notation.outcomes.names[self.state.draw(0.0)].partition(" ")[0]

    def draw(self) -> None:
        """Let the seed make the one chance move that is due."""
        outcome = self.setup.game.own_draw(self)
        if outcome is None:
            kind = self.due_draw()
            outcome = self.state.draw(uniform_draw(self.seed, kind, self._draws.get(kind, 0)))
        self._apply(CHANCE, outcome)

    def draft(self, seat: int) -> "Match | None":
        """A match on which to try the seat's part of this step and take it back: see `State.draft`."""
        state = self.state.draft(seat)
        if state is None:
            return None
        twin = self._with_state(state)
        twin.manual_chance = True  # A draft ends where the next step would begin, so nothing is ever drawn in it.
        return twin

    def _with_state(self, state: State) -> "Match":
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, state=state, history=self.history.copy(), _draws=self._draws.copy())
        return twin

    def _setup_data(self) -> dict[str, Any]:
        setup = self.setup
        options = {name: copy.copy(value) for name, value in setup.options.items()}
        data = {"game": setup.game.id, "players": setup.players, "options": options}
        return data if setup.board is None else {**data, "board": copy.deepcopy(setup.board)}

    def _names(self, actor: int) -> Names:
        return self.state.notation.outcomes if actor == CHANCE else self.state.notation.moves

    def _legal(self, actor: int) -> list[int]:
        return [outcome for outcome, _ in self.state.outcomes()] if actor == CHANCE else self.state.moves(actor)

    def _apply(self, actor: int, move: int) -> None:
        name = self._names(actor).names[move]
        self.state.apply(actor, move)
        if actor == CHANCE:
            kind = name.partition(" ")[0]
            self._draws[kind] = self._draws.get(kind, 0) + 1
        self.history.append(("chance" if actor == CHANCE else actor, name))

    def _let_chance_play(self) -> None:
        while not self.manual_chance and self.state.actor() == CHANCE:
            self.draw()

    def _replay(self, number: int, step: Any) -> None:
        if not isinstance(step, list | tuple) or len(step) != 2:
            raise BadRecord(
                Reason("Move {number} must be an actor and a move, not {step}.", number=number, step=shown(step))
            )
        try:
            self.play(*step)
        except IllegalMove as refusal:
            raise BadRecord(
                Reason(
                    "Move {number}, {step}, is not legal. {why}", number=number, step=shown(step), why=refusal.reason
                )
            ) from None

    def _actor_number(self, actor: object) -> int:
        if type(actor) is int and 0 <= actor < self.state.players:
            return actor
        if isinstance(actor, str) and normalized(actor) == "chance":
            return CHANCE
        return checked_seat(actor, self.state.players, IllegalMove)

    def _why_not_awaited(self) -> Reason:
        waiting = self.waiting_for()
        if not waiting:
            return Reason("The game is over.")
        if waiting == ["chance"]:
            return Reason("It is not your turn: the game waits for chance.")
        return Reason("It is not your turn: the game waits for seat {seats}.", seats=listed(waiting))

    def _why_not(self, actor: int, chosen: int, move: object) -> Reason:
        if chosen >= 0 and actor != CHANCE:
            return self.state.why_not(actor, chosen)
        allowed = listed(self._names(actor).names_of(self._legal(actor)))
        return Reason("{move} can't be played here. What can: {allowed}.", move=shown(move), allowed=allowed)
