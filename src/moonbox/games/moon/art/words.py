"""The prompt line, the verdict and the position as text."""

from moonbox.drawing.scene import Scene
from moonbox.games.moon.art.board import look_at, sheet_lines
from moonbox.games.moon.art.cards import card_words
from moonbox.games.moon.art.choices import Choices
from moonbox.games.moon.art.missions import mission_words
from moonbox.games.moon.art.names import astra_title, listed
from moonbox.games.moon.art.sheet import art_of
from moonbox.games.moon.view import MoonView
from moonbox.i18n import N_, _, ngettext

_PROMPTS = {
    "feed": N_("Give ASTRA a card that is left over."),
    "mission": N_("Mission accomplished! Tap its card to claim it."),
    "water": N_("Circle the water tank, or skip."),
    "astronaut": N_("Mark an astronaut, or skip."),
    "planning": N_("Write an X in an empty space, or skip."),
}
_ENDINGS = {
    "missions": N_("All three missions have been claimed."),
    "errors": N_("One System Error too many has ended the game."),
    "full sheet": N_("A sheet is full."),
    "deck": N_("The deck has run out for the second time."),
}


def ending(view: MoonView) -> str:
    """Why a finished game has ended."""
    assert view["ending"] is not None
    return _({**_ENDINGS, **art_of(view).endings}[view["ending"]])


def verdict(scene: Scene[MoonView]) -> str:
    winners = [scene.name(seat) for seat in scene.view["winners"]]
    if not winners:
        return _("ASTRA wins.")
    if scene.view["astra"]:
        return _("{name} beats ASTRA!", name=winners[0])
    return ngettext("{names} wins!", "{names} share the win!", len(winners), names=listed(winners))


def prompt(scene: Scene[MoonView]) -> str:
    if scene.view["over"]:
        return verdict(scene)
    if scene.moves:
        return _question(Choices(scene))
    if scene.draft:
        if Choices(scene).discards.moves and any(move.startswith("give") for move in scene.draft):
            return _("Tap Done, or discard ASTRA's card.")
        return _("Tap Done, or change your mind.")
    if scene.waiting:
        return _("Waiting for {names}.", names=listed(scene.name(seat) for seat in scene.waiting))
    return _("The cards are being dealt.")


def _question(choices: Choices) -> str:
    view, question = choices.scene.view, choices.question
    own = art_of(view).prompts
    if question == "take" and "error" in choices.moves:
        if len(choices.moves) == 1:
            return _("No number fits. Take a System Error.")
        return _("No number fits as printed. Shift one, or take a System Error.")
    if question == "mission" and _could_claim_the_last(choices):
        return _("Tap a mission to claim it. Your third ends the game.")
    if question in own:
        return _(own[question])
    if question == "take":
        return (
            _("Tap one card for its number, then another for its action.")
            if view["astra"]
            else _("Pick a combination.")
        )
    if question == "write":
        return _("Write the {number} in a lit space.", number=choices.number)
    if question == "feed" and any(move.startswith("discard") for move in choices.moves):
        return _("Give ASTRA the card, or spend a bonus to discard it.")
    return _(_PROMPTS[question])


def turn_title(view: MoonView) -> str:
    return _("Turn {turn}", turn=view["turn"]) if view["turn"] else _("Set-up")


def move_words(before: MoonView, scene: Scene[MoonView], mover: int, move: str) -> str:
    """A rival's move shows only when it is the last of its step, and then everyone's do."""
    from moonbox.games.moon.coach.hints.steps import step_of  # The coach draws on this package.

    if mover != before["seat"]:
        return _("{turn}: everyone has moved.", turn=turn_title(before))
    words = step_of(before, mover, move).words
    return _("{turn}, {name} chose: {move}", turn=turn_title(before), name=scene.name(mover), move=words)


def _could_claim_the_last(choices: Choices) -> bool:
    view = choices.scene.view
    missions = view["sheets"][view["seat"] or 0]["missions"]
    return all(each["claimed"] or f"mission {each['name'][0]}" in choices.moves for each in missions)


def as_text(view: MoonView) -> str:
    scene, art = Scene.of(view), art_of(view)
    names = [player.name for player in scene.players]
    lines = [_("{adventure}, turn {turn}", adventure=_(art.name), turn=view["turn"])]
    lines += [f"  {place}: {card_words(card)}" for place, card in enumerate(view["cards"], start=1)]
    for seat, name in enumerate(names):
        look = look_at(view, seat, names)
        fields = ", ".join(f"{_(field.name)} {look.score[key]}" for key, field in art.fields.items())
        lines.append(f"{name}: {look.score['total']} ({fields})")
        lines += [f"  {line}" for line in sheet_lines(art, look)]
        lines += [f"  {mission_words(art, mission)}" for mission in look.sheet["missions"]]
    if astra := view["astra"]:
        lines.append(f"{astra_title(astra['level'])}: {view['scores'][0]['astra']}")
    if view["over"]:
        lines += [ending(view), verdict(scene)]
    return "\n".join(lines)
