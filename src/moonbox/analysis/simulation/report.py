"""A result as one HTML page that needs no other file: each plot beside its figures."""

from base64 import b64encode
from importlib import resources

import htpy as h
from markupsafe import Markup

from moonbox.analysis.simulation.plots import plot
from moonbox.analysis.simulation.summary import Result
from moonbox.analysis.simulation.tables import Table, heading, tables


def page(result: Result) -> str:
    style = (resources.files("moonbox.analysis.simulation") / "report.css").read_text(encoding="utf-8")
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[f"{result['game']}: {heading(result)}"],
        h.style[Markup(style)],
    ]
    body = h.body[
        h.header[h.h1[result["game"]], h.p[heading(result)]],
        h.main[(_section(part, table, result) for part, table in tables(result).items())],
    ]
    return str(h.html(lang="en")[head, body])


def _section(part: str, table: Table, result: Result) -> h.Element:
    plots = [_image(part, table.title, result)]
    if part == "win_rate":
        plots.append(_image("totals", "How each seat's totals are spread", result))
    figures = h.table[
        h.thead[h.tr[(h.th(scope="col")[name] if name else h.td for name in table.head)]],
        h.tbody[(h.tr[h.th(scope="row")[name], (h.td[cell] for cell in cells)] for name, *cells in table.rows)],
    ]
    return h.section[h.h2[table.title], h.div[plots], h.div(".figures")[figures, h.p[table.note]]]


def _image(part: str, title: str, result: Result) -> h.VoidElement:
    return h.img(src=f"data:image/svg+xml;base64,{b64encode(plot(part, result)).decode()}", alt=f"Plot: {title}")
