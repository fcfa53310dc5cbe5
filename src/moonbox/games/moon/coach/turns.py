"""A review's first look: goes through a game as one seat saw it, and separates the cost of its choices from luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from moonbox.engine.errors import Reason, Refusal
from moonbox.engine.game import checked_seat
from moonbox.engine.match import Match
from moonbox.games.moon.bot import NetworkLevel
from moonbox.games.moon.coach.advice import moon_state, position_at, tried
from moonbox.games.moon.coach.luck import luck_of_the_cards
from moonbox.games.moon.coach.outlook import Outlook, result_of
from moonbox.games.moon.rules.sheet import Sheet
from moonbox.games.moon.rules.state import MISSIONS, PLAY, MoonState

HANDS = 16  # With how many other deals a turn's cards are compared.
_LEVEL = NetworkLevel(width=2)


@dataclass(frozen=True)
class Decision:
    """A seat's part of one step."""

    turn: int
    position: int  # How many of the record's moves came before it.
    played: tuple[str, ...]
    better: tuple[str, ...]
    cost: float


@dataclass(frozen=True)
class Turn:
    number: int  # 0 is the set-up.
    expected: float  # The final result to expect once it has been played.
    score: float  # The final total to expect then. In a solo game, ASTRA's is this less `expected`.
    luck: float
    decisions: tuple[Decision, ...]

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)


def turns_to_review(match: Match, seat: int) -> int:
    """The number of finished turns, counting the set-up. It refuses a match that can't be reviewed."""
    state = moon_state(match)
    checked_seat(seat, match.setup.players)
    if state.turn + match.is_over < 2:
        raise Refusal(Reason("There is nothing to review yet: no turn has been played."))
    return state.turn + match.is_over


def reviewed_turns(match: Match, seat: int, first: int = 0, hands: int = HANDS) -> Iterator[Turn]:
    """Each turn is judged when it is asked for, and without a look at any later move."""
    replay = position_at(match, 0)
    state, turn, step_ends = moon_state(replay), 0, 0
    undealt, luck, figures = state.deck, 0.0, (0.0, 0.0)
    decisions: list[Decision] = []
    for position, (actor, move) in enumerate([*match.history, (None, "")]):
        if state.turn > turn or replay.is_over:
            if replay.is_over:
                figures = float(result_of(state, seat)), float(state.sheets[seat].total(state.sheets))
            elif turn == first == 0:
                figures = _at_the_start(state, seat)
            if turn >= first:
                yield Turn(turn, *figures, luck, tuple(decisions))
            turn, decisions, undealt = turn + 1, [], state.deck.copy()
        if actor is None:
            return
        if actor == seat and turn >= first and position >= step_ends:
            played, step_ends = part_of_step(replay, seat, match)
            decisions.append(judged(replay, seat, played))
            if state.step == PLAY:
                outlook = Outlook(state, seat)
                figures = _figures(outlook, sheet_after(replay, outlook, played))
                luck = luck_of_the_cards(state.known_to(seat), seat, undealt, hands)
        replay.play(actor, move)


def part_of_step(replay: Match, seat: int, match: Match) -> tuple[tuple[str, ...], int]:
    """The seat's moves in the step that the replay has reached, and the position after the last of them."""
    trial, played, position = tried(replay, seat), [], len(replay.history)
    while trial.legal_moves(seat) and position < len(match.history):
        actor, move = match.history[position]
        if actor == seat:
            trial.play(seat, move)
            played.append(move)
        position += 1
    return tuple(played), position


def judged(position: Match, seat: int, played: Sequence[str]) -> Decision:
    """The seat's moves in a step, beside the best that the network finds."""
    state, better = moon_state(position), _best_moves(position, seat)
    outlook = Outlook(state, seat)
    best, own = (outlook.result(sheet_after(position, outlook, moves)) for moves in (better, played))
    return Decision(state.turn, len(position.history), tuple(played), better, max(0.0, best - own))


def _best_moves(position: Match, seat: int) -> tuple[str, ...]:
    state, moves = moon_state(tried(position, seat)), []
    while state.awaits(seat):
        plain = _LEVEL.plain_move(state, seat)
        for move in _LEVEL.plans(state, seat, Random(0))[0].moves if plain is None else [plain]:
            moves.append(state.notation.moves.names[move])
            state.apply(seat, move)
    return tuple(moves)


def sheet_after(position: Match, outlook: Outlook, moves: Sequence[str]) -> Sheet:
    sheet = moon_state(tried(position, outlook.seat, moves)).sheets[outlook.seat]
    return sheet if outlook.state.step == MISSIONS else outlook.with_missions(sheet)


def _at_the_start(state: MoonState, seat: int) -> tuple[float, float]:
    sheet = state.sheets[seat].copy()
    sheet.begin_turn(0)
    return _figures(Outlook(state, seat), sheet)


def _figures(outlook: Outlook, sheet: Sheet) -> tuple[float, float]:
    """The result and the total to expect."""
    result, total, most = outlook.result(sheet), outlook.total(sheet), sheet.adventure.astra.most
    # The two are separate estimates, whose difference must still be a score that ASTRA can have.
    return result if most is None else max(result, total - most), total
