"""The whole distribution of a roll, and what each choice before it is worth."""

from itertools import accumulate

from htpy import Node
from markupsafe import Markup

from pyrules.dice.charts import Chart
from pyrules.errors import NoExactOdds
from pyrules.links import call_of
from pyrules.wording import dotted, percent
from pyrules_web.app import App
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached

# Formatting one row of markup is several times quicker than building it from nodes, and escapes just the same.
_BAR = Markup('<tr><th scope="row">{}<td><progress aria-hidden="true" value="{:.3f}"></progress><td>{}<td>{}')


class OddsSheet(Sheet):
    title = "Exact odds"

    def __init__(self, app: App, link: str) -> None:
        super().__init__(app)
        self._link = link

    def view(self) -> Node:
        return _report(self._link)


@cached
def _report(link: str) -> Node:
    question = call_of(link).question
    now: list[str] = []
    try:
        now = question.odds().words()
        charts = question.charts()
    except NoExactOdds as reason:
        return [bool(now) and h.p[dotted(*now)], h.p(".card")[f"{reason}."]]
    worths = [h.p[h.span[choice], h.b[odds.words()[0]]] for choice, odds in question.worths().items()]
    choices = bool(worths) and h.section(".card.rows")[h.p[h.span["As it stands"], h.b[now[0]]], worths]
    return [
        h.p[dotted(*now)],
        choices,
        [_chart(chart) for chart in charts],
        question.assumes and h.p(".dim")[question.assumes],
    ]


def _chart(chart: Chart) -> Node:
    tallest = max(bar.chance for bar in chart.bars)
    or_more = reversed(list(accumulate(bar.chance for bar in reversed(chart.bars))))
    rows = [
        _BAR.format(label, chance / tallest, percent(chance), percent(round(at_least, 12)))
        for (label, chance), at_least in zip(chart.bars, or_more, strict=True)
    ]
    head = h.tr[h.th(colspan=2)[chart.title], h.th["Just"], h.th["At least"]]
    return h.div(".card")[h.table(".chart")[h.thead[head], h.tbody[Markup().join(rows)]]]
