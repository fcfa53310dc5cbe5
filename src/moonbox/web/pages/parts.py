"""Buttons, dialogs and choices that several pages use."""

import htpy as h

from moonbox.drawing.artist import Artist
from moonbox.i18n import LANGUAGES, N_, _, language
from moonbox.web.pages.icons import icon

LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "expert": N_("Expert"), "master": N_("Master")}
_SPEEDS = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "none": N_("No animation")}


def tool(picture: str, label: str, **attributes: h.Attribute) -> h.Element:
    """A round button with only a picture on it."""
    return h.button(".tool", type="button", aria_label=label, title=label, **attributes)[icon(picture)]


def button(picture: str, label: str, kind: str = "", **attributes: h.Attribute) -> h.Element:
    return h.button(class_=["button", kind], type="button", **attributes)[icon(picture), h.span[label]]


def dialog(name: str, title: str, *content: h.Node) -> h.Element:
    """A sheet of paper over the page. A button with `data-dialog=name` opens it."""
    return h.dialog(".sheet", id=name, aria_labelledby=f"{name}-title")[
        h.div(".sheet-top")[h.h2(id=f"{name}-title")[title], tool("close", _("Close"), data_close=True)],
        content,
    ]


def chip(name: str, value: str, *label: h.Node, checked: bool = False) -> h.Element:
    """One of a row of small radio buttons."""
    return h.label(".chip")[h.input(type="radio", name=name, value=value, checked=checked), label]


def chips(legend: str, *choices: h.Node) -> h.Element:
    return h.fieldset(".chips")[h.legend[legend], h.div[choices]]


def switch(name: str, label: str, note: str, checked: bool = False) -> h.Element:
    return h.label(".switch")[
        h.input(type="checkbox", name=name, checked=checked), h.span[h.strong[label], h.small[note]]
    ]


def portrait(artist: Artist, figure: str) -> h.Element:
    picture = next((pick.picture for pick in artist.figures() if str(pick.value) == figure), None)
    return h.span(".portrait", aria_hidden="true")[picture]


def language_choice() -> h.Node:
    choices = [
        h.button(".chip", type="button", lang=code, data_language=code, aria_pressed=str(code == language()).lower())[
            name
        ]
        for code, name in LANGUAGES.items()
    ]
    return h.div(".chips")[h.div[choices], h.small[_("The translations were written by a language model.")]]


def speed_choice() -> h.Node:
    return chips(_("Speed of animation"), [chip("speed", speed, _(name)) for speed, name in _SPEEDS.items()])


def counting_choice() -> h.Node:
    return switch(
        "countMyself", _("Count the squares ourselves"), _("The child taps each square that a figure hops to.")
    )
