"""The adventures, a folder each. The same file has the same role in all of them."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module, resources
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, Literal

from moonbox.games.moon.rules.adventure import Adventure
from moonbox.games.moon.rules.sheet import Sheet

if TYPE_CHECKING:
    from moonbox.games.moon.art.sheet import SheetArt
    from moonbox.games.moon.bot.card_counts import CardCounts
    from moonbox.games.moon.bot.features import Features
    from moonbox.games.moon.coach.hints.adventure import Hints
    from moonbox.games.moon.observation.sheet import Marks

FOLDERS = ("launch", "journey", "colony", "mine", "dome", "virus", "escape", "battle")


class AdventureParts:
    """What an adventure's folder holds. Each part loads when it is first needed. None is optional."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.package = f"{__name__}.{folder}"

    @cached_property
    def printed(self) -> Adventure:
        printed: Adventure = self._part("rules").ADVENTURE
        return printed

    @cached_property
    def new_sheet(self) -> Callable[[], Sheet]:
        new_sheet: Callable[[], Sheet] = self._part("rules").SHEET
        return new_sheet

    @cached_property
    def art(self) -> "SheetArt":
        art: SheetArt = self._part("sheet").ART
        return art

    @cached_property
    def features(self) -> "Callable[[Sheet, CardCounts], Features[Sheet]]":
        features: Callable[[Sheet, CardCounts], Features[Sheet]] = self._part("features").FEATURES
        return features

    @cached_property
    def hints(self) -> "Hints[Sheet]":
        hints: Hints[Sheet] = self._part("hints").HINTS
        return hints

    @cached_property
    def observation(self) -> "Marks":
        marks: Marks = self._part("observation").MARKS
        return marks

    def fitted_file(self, kind: Literal["weights", "network"], solo: bool) -> Traversable:
        return resources.files(self.package) / f"{kind}-{'solo' if solo else 'group'}.json"

    def _part(self, name: str) -> Any:
        return import_module(f"{self.package}.{name}")


ADVENTURES = dict(enumerate(map(AdventureParts, FOLDERS), start=1))
