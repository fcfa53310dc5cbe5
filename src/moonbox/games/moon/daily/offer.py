"""A deal as a card that invites one to play it, and in a few lines to share."""

import htpy as h

from moonbox.engine.match import Match
from moonbox.games.moon import GAME
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.art.elements import vignette
from moonbox.games.moon.art.emblems import astra_level, emblem
from moonbox.games.moon.art.names import astra_title, signed
from moonbox.games.moon.daily.calendar import day_in_words
from moonbox.games.moon.daily.deal import day_of
from moonbox.games.moon.deal_code import Deal
from moonbox.i18n import _
from moonbox.tables.limits import LONGEST_NAME
from moonbox.web.pages.icons import icon


def deal_card(deal: Deal, solo: bool, above: str, *content: h.Node) -> h.Element:
    adventure, level = deal.options["adventure"], deal.options["astra"]
    art = ADVENTURES[adventure].art
    missions = [h.li[h.b[name[0]], _(art.goals[name].condition)] for name in deal.options["missions"]]
    return h.section("#offer.paper.stack")[
        h.div(".deal")[
            vignette(emblem(adventure)),
            h.div[
                h.small[above],
                h.h2[_(art.name)],
                solo and h.p(".opponent")[vignette(astra_level(level)), astra_title(level)],
            ],
        ],
        content,
        h.ul(".missions", aria_label=_("Missions"))[missions],
    ]


def play_form(code: str, name: str | None, kind: str = "primary") -> h.Element:
    """`daily/main.js` lays the table. Without a name, it is for someone else, who must type one."""
    return h.form("#play-deal.stack", data_game=GAME.id, data_deal=code)[
        h.label(".labelled")[
            h.strong[_("Who is playing?")],
            h.input(
                ".entry",
                name="name",
                value=name,
                required=name is None,
                maxlength=LONGEST_NAME,
                placeholder=_("Name"),
                dir="auto",
            ),
        ],
        h.button(class_=["button", kind], type="submit")[icon("play"), h.span[_("Let's play!")]],
    ]


def share_text(match: Match, hinted: bool) -> str:
    """It tells nothing of the cards or the moves. The link follows it."""
    options, scores = match.setup.options, match.scores()
    title, day = _(ADVENTURES[options["adventure"]].art.name), day_of(Deal(dict(options), match.seed))
    lines = [" · ".join([GAME.artist().box().title, *([day_in_words(day)] if day else []), title])]
    if len(scores) == 1:
        said = _("I scored {score} to ASTRA's {astra}, at level {level}.")
        lines.append(said.format(score=signed(scores[0]["total"]), astra=scores[0]["astra"], level=options["astra"]))
    else:
        lines.append(_("Our best score was {score}.", score=signed(max(score["total"] for score in scores))))
    if hinted:
        lines.append(_("Hints were used in this game."))
    return "\n".join([*lines, _("Can you do better with the same cards?")])
