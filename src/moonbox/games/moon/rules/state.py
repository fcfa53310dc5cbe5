"""The turn of Welcome to the Moon: cards, play, incidents, missions, the end. It never asks which adventure it is."""

from abc import abstractmethod
from typing import Final

from moonbox.engine.errors import Reason
from moonbox.engine.state import CHANCE, NOBODY, State
from moonbox.games.moon.rules.cards import (
    ACTION_OF,
    ACTION_PLACE,
    ACTIONS,
    EFFECT_A,
    MISSION_SETS,
    MISSIONS_DRAWN,
    NUMBER_OF,
    NUMBER_PLACE,
)
from moonbox.games.moon.rules.deck import PLACES, Deck, Piles, SoloDeck
from moonbox.games.moon.rules.lists import total
from moonbox.games.moon.rules.obvious import obvious_moves
from moonbox.games.moon.rules.questions import OPTIONAL
from moonbox.games.moon.rules.sheet import NONE, Sheet
from moonbox.games.moon.view import QuestionView, StateView, TakenView

STEPS: Final = ["draw missions", "deal", "set-up", "effect", "astra", "play", "incidents", "missions", "over"]
DRAW_MISSIONS: Final = 0
DEAL: Final = 1
SET_UP: Final = 2
EFFECT: Final = 3
ASTRA_PLAYS: Final = 4
PLAY: Final = 5
INCIDENTS: Final = 6
MISSIONS: Final = 7
OVER: Final = 8

_MISSION_OUTCOMES: Final = [(MISSIONS_DRAWN + index, 1) for index in range(len(MISSION_SETS))]
_ALL_REVEALED: Final[list[Sheet]] = []


class MoonState(State):
    """In each step all seats that are asked move at once, each on its own sheet."""

    def __init__(self, sheets: list[Sheet], deck: Deck) -> None:
        super().__init__(len(sheets), sheets[0].adventure.notation)
        self.sheets = sheets
        self.deck = deck
        self.before = _ALL_REVEALED  # The sheets as the step began, which is all that rivals see until it ends.
        self.step = DRAW_MISSIONS
        self.turn = 0
        self.end = ""
        self.is_draft = False

    @abstractmethod
    def with_sheets(self, sheets: list[Sheet]) -> "MoonState":
        """A new state with these sheets and a copy of the deck."""

    @abstractmethod
    def begin_deal(self) -> None: ...

    def copy(self) -> "MoonState":
        return self._copy_with([sheet.copy() for sheet in self.sheets])

    def draft(self, seat: int) -> "MoonState":
        twin = self.known_to(seat)
        twin.is_draft = True
        return twin

    def obvious_moves(self, seat: int) -> list[int]:
        return obvious_moves(self.sheets[seat], game_ends=self.find_ending() != "")

    def known_to(self, seat: int) -> "MoonState":
        """A copy in which the rivals have not moved in this step."""
        return self._copy_with([sheet.copy() for sheet in self.sheets_seen_by(seat)])

    def sheets_seen_by(self, seat: int) -> list[Sheet]:
        if not self.before:
            return self.sheets
        return [self.sheets[other] if other == seat else self.before[other] for other in range(self.players)]

    def _copy_with(self, sheets: list[Sheet]) -> "MoonState":
        twin = self.with_sheets(sheets)
        twin.before = self.before
        twin.step = self.step
        twin.turn = self.turn
        twin.end = self.end
        twin.is_draft = self.is_draft
        return twin

    # Who moves.

    def actor(self) -> int:
        if self.step <= DEAL:
            return CHANCE
        for sheet in self.sheets:
            if sheet.offered:
                return sheet.seat
        # A draft stops where the next step would begin, and that is not the end of the game.
        return NOBODY if self.step == OVER else CHANCE

    def awaits(self, actor: int) -> bool:
        return self.step <= DEAL if actor == CHANCE else len(self.sheets[actor].offered) > 0

    def moves(self, seat: int) -> list[int]:
        return self.sheets[seat].offered

    def outcomes(self) -> list[tuple[int, int]]:
        if self.step != DEAL:
            return _MISSION_OUTCOMES if self.step == DRAW_MISSIONS else []
        cards = self.deck.possible()
        return [(card, cards.count(card)) for card in dict.fromkeys(cards)]

    def draw(self, fraction: float) -> int:
        if self.step != DEAL:
            return super().draw(fraction)
        cards = self.deck.possible()
        return cards[int(fraction * float(len(cards)))]

    def why_not(self, seat: int, move: int) -> Reason:
        return self.sheets[seat].why_not(move)

    # The turn.

    def apply(self, actor: int, move: int) -> None:
        if actor != CHANCE:
            self.sheets[actor].play(move)
            if not self.is_draft and not self._anyone_asked():
                self._go_on()
        elif self.step == DRAW_MISSIONS:
            self.lay_out_missions(MISSION_SETS[move - MISSIONS_DRAWN])
        else:
            self.deck.put(move)
            self._go_on()

    def lay_out_missions(self, names: list[str]) -> None:
        missions = [self.sheets[0].adventure.missions[name] for name in names]
        for sheet in self.sheets:
            sheet.missions = missions
        self.step = DEAL
        self._go_on()

    def _anyone_asked(self) -> bool:
        for sheet in self.sheets:  # noqa: SIM110 - compiles to a plain loop
            if sheet.offered:
                return True
        return False

    def _go_on(self) -> None:
        """Run through the steps until a seat or chance is needed."""
        self.before = _ALL_REVEALED
        while self.step != OVER and not (self.step == DEAL and self.deck.is_due()):
            self.next_step()
            for sheet in self.sheets:
                sheet.settle()
            if self._anyone_asked():
                if self.players > 1:
                    self.before = [sheet.copy() for sheet in self.sheets]
                return

    def next_step(self) -> None:
        if self.step == DEAL and self.turn == 0:
            self.step = SET_UP
            for sheet in self.sheets:
                sheet.set_up()
        elif self.step == DEAL:
            self.step = PLAY
            hand = self.deck.hand()
            for sheet in self.sheets:
                sheet.offer(hand)
        elif self.step == PLAY or (self.step == MISSIONS and any(sheet.causes_incidents() for sheet in self.sheets)):
            self.step = INCIDENTS
            for sheet in self.sheets:
                sheet.incidents(self.sheets)
        elif self.step == INCIDENTS:
            self.step = MISSIONS
            for sheet in self.sheets:
                sheet.offer_missions()
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        claimed = 0
        for sheet in self.sheets:
            claimed |= sheet.claimed
        for sheet in self.sheets:
            sheet.turned |= claimed
        self.end = self.find_ending()
        if self.end:
            self.step = OVER
            for sheet in self.sheets:
                sheet.finish()
            return
        self.step = DEAL
        self.turn += 1
        self.begin_deal()
        for sheet in self.sheets:
            sheet.begin_turn(self.turn)

    def find_ending(self) -> str:
        for sheet in self.sheets:
            if end := sheet.ending():
                return end
        return ""

    # The result.

    def ending(self) -> str:
        return self.end

    def scores(self) -> list[dict[str, int]]:
        return _scores(self.sheets)

    def lead(self, seat: int) -> int:
        """Over ASTRA or the strongest rival, as the seat sees it."""
        sheets = self.sheets_seen_by(seat)
        rivals = [rival.total(sheets) for rival in sheets if rival.seat != seat]
        return sheets[seat].total(sheets) - (max(rivals) if rivals else sheets[seat].astra_score())

    def places(self) -> list[int]:
        """Each seat's place, from 0. Seats that the tie-break can't part share one, and no place is skipped."""
        standings = [(sheet.total(self.sheets), *sheet.tie_break()) for sheet in self.sheets]
        ranking = sorted(set(standings), reverse=True)
        return [ranking.index(standing) for standing in standings]

    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places()) if place == 0]

    def view(self, seat: int) -> StateView:
        sheets = self.sheets_seen_by(seat)
        return {
            "turn": self.turn,
            "step": STEPS[self.step],
            "cards": self.deck.view(),
            "question": None if seat == NOBODY else _question_view(sheets[seat]),
            "taken": None if seat == NOBODY else _taken_view(sheets[seat]),
            "sheets": [sheet.view() for sheet in sheets],
            "scores": _scores(sheets),
            "astra": None,
        }


class GroupState(MoonState):
    def __init__(self, sheets: list[Sheet], piles: Piles) -> None:
        super().__init__(sheets, piles)
        self.piles = piles

    def with_sheets(self, sheets: list[Sheet]) -> MoonState:
        return GroupState(sheets, self.piles.copy())

    def begin_deal(self) -> None:
        self.piles.turn_over()


class SoloState(MoonState):
    """Against ASTRA, whose effect cards and own moves interrupt the deal."""

    def __init__(self, sheets: list[Sheet], pile: SoloDeck) -> None:
        super().__init__(sheets, pile)
        self.sheet = sheets[0]
        self.pile = pile

    def with_sheets(self, sheets: list[Sheet]) -> MoonState:
        return SoloState(sheets, self.pile.copy())

    def begin_deal(self) -> None:
        self.pile.clear_table(self.sheet.fed)
        self.pile.deal_up_to(self.sheet.adventure.astra.first_go)

    def next_step(self) -> None:
        pile = self.pile
        if self.step == DEAL and pile.effects:
            self.step = EFFECT
            letter = pile.effects[0] - EFFECT_A
            if pile.second_pass:
                self.sheet.turned |= 1 << letter
            self.sheet.astra_effect(letter, pile.second_pass)
        elif self.step == EFFECT:
            self.step = DEAL
            pile.replace_effect_card()
        elif self.step == DEAL and 0 < pile.dealing < PLACES:
            self.step = ASTRA_PLAYS
            self.sheet.astra_plays(NUMBER_OF[pile.table[0]], ACTION_OF[pile.table[0]])
        elif self.step == ASTRA_PLAYS:
            self.step = DEAL
            pile.deal_up_to(PLACES)
        else:
            super().next_step()

    def find_ending(self) -> str:
        return self.sheet.ending() or ("deck" if self.pile.is_used_up() else "")

    def places(self) -> list[int]:
        return [0 if self.sheet.beats_astra() else 1]

    def view(self, seat: int) -> StateView:
        sheet = self.sheet
        view = super().view(seat)
        view["astra"] = {
            **sheet.opponent_view(),
            "fed": None if sheet.fed == NONE else sheet.fed + 1,
            "bonuses_earned": sheet.bonuses_earned,
            "bonuses_spent": sheet.bonuses_spent,
            "second_pass": self.pile.second_pass,
            "effect_cards_drawn": self.pile.effects_drawn,
        }
        return view


def _scores(sheets: list[Sheet]) -> list[dict[str, int]]:
    scores = []
    for sheet in sheets:
        points = sheet.points(sheets)
        score = dict(zip(sheet.adventure.fields, points, strict=True))
        score["total"] = total(points)
        if sheet.level:
            score["astra"] = sheet.astra_score()
        scores.append(score)
    return scores


def _question_view(sheet: Sheet) -> QuestionView | None:
    if not sheet.offered:
        return None
    return {"name": sheet.asks[-1].name, "optional": sheet.asks[-1].manner == OPTIONAL}


def _taken_view(sheet: Sheet) -> TakenView | None:
    if sheet.taken == NONE:
        return None
    places = [NUMBER_PLACE[sheet.taken] + 1, ACTION_PLACE[sheet.taken] + 1]
    return {"places": places, "number": sheet.number, "action": ACTIONS[sheet.action]}
