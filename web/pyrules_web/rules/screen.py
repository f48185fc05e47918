"""The Rules tab: search, topics, and the reader's own screen of pinned entries."""

from htpy import Node
from markupsafe import Markup

from pyrules.errors import BadInput
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.reference.library import Article, Shelf, library
from pyrules.reference.search import MAX_QUERY
from pyrules.registry import GAMES
from pyrules.wording import counted, shortened
from pyrules_web.app import App
from pyrules_web.rules import articles
from pyrules_web.rules.reading import Reading
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, chip, chips, link_chip, tap, typing

HITS = 5
MORE_HITS = 15
PINNED = "pinned"
# Topics are listed in blocks of this many, and a block is laid out only when it comes near.
_SCREENFUL = 16


class RulesLink(Model):
    q: str = ""
    id: str = ""
    topic: str = ""
    pins: str = ""


class RulesScreen(Screen, Reading):
    tab = "Rules"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        asked = build(RulesLink, link.fields)
        self._query = asked.q[:MAX_QUERY]
        self._article = library()[asked.id.lower()] if asked.id else None
        self._topic = asked.topic
        self._sent = [library()[pin] for pin in dict.fromkeys(asked.pins.lower().replace(",", " ").split())]
        self._hits_shown = HITS
        if self._topic not in ("", PINNED, *map(_topic_id, library().shelves)):
            raise BadInput("topic", f"there is no topic called “{shortened(self._topic)}”")

    def on_search(self, query: str) -> None:
        leaving = bool(self._article or self._topic or self._sent)
        self._sent = []
        self._query, self._article, self._topic, self._hits_shown = query[:MAX_QUERY], None, "", HITS
        self.app.show_address(Link("rules", {"q": self._query} if query.strip() else {}), new_entry=leaving)

    def on_more_hits(self) -> None:
        self._hits_shown += MORE_HITS

    def on_game(self, game: str) -> None:
        self.app.prefer(rules_game=game)

    def on_keep_pins(self) -> None:
        self.app.prefer(pins=list(dict.fromkeys((*self.app.preferences.pins, *(pin.id for pin in self._sent)))))
        self.app.go(Link("rules", {"topic": PINNED}))

    def on_print(self) -> None:
        self.app.device.print()

    def on_roll_table(self, entry_id: str, dice: str) -> None:
        """A hit shows only part of its table, so the roll is made on the whole entry."""
        if self._query.strip():
            self.app.on_rule(entry_id)
            self.app.handle("roll_table", entry_id, dice)
        else:
            super().on_roll_table(entry_id, dice)

    def view(self) -> View:
        game = self.app.preferences.rules_game
        title, content = self._content(game)
        main = [_search_box(self._query), h.div("#hits.stack.entries")[content]]
        return View(title, main, game=game, games=("", *GAMES))

    def _content(self, game: str) -> tuple[str, Node]:
        back = link_chip("‹ All topics", "#/rules")
        pins = [library()[pin] for pin in self.app.preferences.pins if pin in library()]
        if self._article:
            return "Rules", [chips(back), self._card(self._article)]
        if self._query.strip():
            return "Rules", self._hits(game)
        if self._sent:
            new = sum(pin.id not in self.app.preferences.pins for pin in self._sent)
            keep = chip(
                f"Keep {counted(new, 'new pin')}" if new else "You have them all", "keep_pins", disabled=not new
            )
            return "A shared screen", [chips(back, keep), [self._card(pin) for pin in self._sent]]
        if self._topic == PINNED:
            nothing = not pins and h.p(".card.empty")["Pin any entry, and it stays here."]
            link = str(Link("rules", {"pins": ",".join(pin.id for pin in pins)}))
            tools = chips(back, bool(pins) and [chip("Print", "print"), chip("Share", "share", link)])
            return "My screen", [tools, nothing, [self._card(pin) for pin in pins]]
        if self._topic:
            shelf = next(shelf for shelf in library().shelves if _topic_id(shelf) == self._topic)
            return shelf["title"], [chips(back), _contents(tuple(shelf["entries"].items()))]
        mine = link_chip(f"My screen · {counted(len(pins), 'pin')}", str(Link("rules", {"topic": PINNED})))
        return "Rules", [chips(mine), [_topics(each) for each in GAMES if game in ("", each)]]

    def _card(self, article: Article) -> Node:
        return h.article(".card.entry", data_game=article.game)[Markup(articles.title(article)), self.entry(article)]

    def _hits(self, game: str) -> Node:
        ids, senses = library().search(self._query, game)
        if not ids:
            return self._nothing_found(game)
        pins = self.app.preferences.pins
        shown = ids[: self._hits_shown]
        cards = [_hit(each, senses, first=each == ids[0], pinned=each in pins) for each in shown]
        return [cards, len(ids) > len(shown) and big_button("More hits", "more_hits")]

    def _nothing_found(self, game: str) -> Node:
        nearest = [chip(word, "search", word) for word in library().nearest(self._query)]
        elsewhere = game and library().search(self._query).ids and chip("Search both games", "game", "")
        return h.div(".card.empty")[
            h.p["Nothing found.", bool(nearest) and " The nearest terms:"], chips(nearest, elsewhere or None)
        ]


def _topic_id(shelf: Shelf) -> str:
    """A topic goes by its first entry."""
    return next(iter(shelf["entries"]))


@cached
def _hit(entry_id: str, senses: tuple[frozenset[str], ...], *, first: bool, pinned: bool) -> Node:
    return articles.hit(
        library().hit(entry_id, senses, briefly=not first), frozenset().union(*senses), first=first, pinned=pinned
    )


def _search_box(query: str) -> Node:
    return h.input(
        "#search.search",
        typing("search"),
        type="search",
        value=query,
        placeholder="Search the rules",
        aria_label="Search the rules",
        autocapitalize="off",
        autocomplete="off",
        spellcheck="false",
    )


@cached
def _topics(game: str) -> Node:
    shelves = [shelf for shelf in library().shelves if shelf["game"] == game]
    links = [
        h.a(href=str(Link("rules", {"topic": _topic_id(shelf)})))[
            h.span[shelf["title"]], h.small[len(shelf["entries"])]
        ]
        for shelf in shelves
    ]
    screenfuls = [h.div(".rows.topics")[links[at : at + _SCREENFUL]] for at in range(0, len(links), _SCREENFUL)]
    return h.section(".card", data_game=game)[h.h2(".eyebrow")[GAMES[game]], screenfuls]


@cached
def _contents(entries: tuple[tuple[str, str], ...]) -> Node:
    return h.div(".card.rows")[[h.button(tap("rule", each))[h.span[title], h.small["›"]] for each, title in entries]]
