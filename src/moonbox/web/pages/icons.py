"""Small line pictures, on a grid of 24."""

from markupsafe import Markup

from moonbox.drawing.svg import canvas, path

_SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z"
_RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z"

_LINES = {
    "again": "M19.5 12a7.5 7.5 0 1 1-2.7-5.8l2.2 2M19.5 3.5v5h-5",
    "back": "M19 12h-14M11 5.5l-6.5 6.5l6.5 6.5",
    "bars": "M6 20v-7M12 20v-16M18 20v-11",
    "bin": "M4.5 7h15M9.5 7v-3h5v3M6.5 7l1 13h9l1-13M10.2 11v5M13.8 11v5",
    "bulb": "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
    "cake": "M4.5 20h15v-8h-15zM4.5 15q2 2 3.75 0q2 2 3.75 0q2 2 3.75 0q2 2 3.75 0M12 12v-4M12 4.5v.1",
    "clock": f"{_RING}M12 7v5l3.5 2",
    "close": "M6 6l12 12M18 6l-12 12",
    "die": "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3h-10a3 3 0 0 1-3-3v-10a3 3 0 0 1 3-3zM8.5 8.5v.1M12 12v.1"
    "M15.5 15.5v.1",
    "die-back": "M11 10h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM13 14v.1M17 18v.1"
    "M17 6.5q-2-4.5-7.5-4t-6.5 6.5M2 4l1 5l4.5-1.5",
    "eye": "M2.5 12q9.5-13 19 0q-9.5 13-19 0zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z",
    "first": "M6 5v14M18 5.5l-6.5 6.5l6.5 6.5",
    "flag": "M6 21v-17q3-1.5 6.5 0t6.5 0v9q-3 1.5-6.5 0t-6.5 0",
    "folder": "M3.5 19v-13.5h6l2 2.5h9v11zM12 16.5v-5M9.5 13.5l2.5-2.5l2.5 2.5",
    "globe": f"{_RING}M3 12h18M12 3q-8 9 0 18q8-9 0-18",
    "help": "M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.1",
    "home": "M3 11.5l9-8l9 8M5.5 10v10h4.5v-5.5h4v5.5h4.5v-10",
    "last": "M18 5v14M6 5.5l6.5 6.5l-6.5 6.5",
    "muted": f"{_SPEAKER}M16 9.5l5 5M21 9.5l-5 5",
    "next": "M9 5l7 7l-7 7",
    "people": "M9 4.5a3.2 3.2 0 1 0 0 6.4a3.2 3.2 0 0 0 0-6.4zM3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6"
    "M17.5 14.5q3.5 1.5 3.5 5.5",
    "phone": "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-6a2 2 0 0 1-2-2v-14a2 2 0 0 1 2-2zM11 17.5h2",
    "picture": "M4 5h16v14h-16zM4 16.5l5-5l4 4l2.5-2.5l4.5 4M15.5 9v.1",
    "play": "M8 4.5v15l12-7.5z",
    "plus": "M12 5v14M5 12h14",
    "previous": "M15 5l-7 7l7 7",
    "robot": "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-10a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8v-4M9.5 12v1M14.5 12v1"
    "M10.5 16h3M2.5 12.5v2M21.5 12.5v2",
    "save": "M12 4v11M7 10.5l5 5l5-5M5 20h14",
    "settings": "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z"
    "M9 14.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z",
    "share": "M12 15v-11.5M8 7l4-4l4 4M8 11h-3v9.5h14v-9.5h-3",
    "sheet": "M6 3.5h12v17h-12zM9.5 8h5M9.5 12h5M9.5 16h2.5",
    "sound": f"{_SPEAKER}M15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11",
    "star": "M12 3l2.7 5.8l6.3.8l-4.6 4.4l1.2 6.3l-5.6-3.1l-5.6 3.1l1.2-6.3l-4.6-4.4l6.3-.8z",
    "tick": "M4.5 12.5l5 5.5l10-11.5",
}


def icon(name: str) -> Markup:
    return canvas(24, 24, path(_LINES[name]), class_=f"icon icon-{name}", aria_hidden="true")
