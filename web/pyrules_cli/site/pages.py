"""The site's three pages: the app, the rules without it, and About."""

import json

import htpy as h
from htpy import Node
from markupsafe import Markup

from pyrules.reference.library import library
from pyrules.registry import GAMES
from pyrules_cli.site.assets import Assets
from pyrules_cli.site.licences import shipped
from pyrules_cli.site.runtime import STATIC
from pyrules_web import shell
from pyrules_web.registry import TABS
from pyrules_web.rules import articles
from pyrules_web.rules.rich_text import Style
from pyrules_web.ui.html import tap

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self'; "
    "img-src 'self' data:; style-src 'self'; base-uri 'none'; manifest-src 'self'"
)
GENERATOR = "pyrules build"

_PLUGINS = ("codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
_NO_PLUGINS = {"plugins": [f"!{plugin}" for plugin in _PLUGINS]}


def pages(assets: Assets, build_id: str) -> dict[str, bytes]:
    def page(title: str, body: Node, *head: Node, engine: str | None = None) -> bytes:
        return str(
            h.html(lang="en-GB", data_engine=engine)[h.head[_head(title, assets, build_id), head], body]
        ).encode()

    return {
        "index.html": page("pyrules", _app(), _start_up(assets, build_id), engine="loading"),
        "rules.html": page("Rules · pyrules", _rules()),
        "about.html": page("About · pyrules", _about()),
    }


def _head(title: str, assets: Assets, build_id: str) -> Node:
    return [
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=POLICY),
        h.meta(name="viewport", content="width=device-width, initial-scale=1, viewport-fit=cover"),
        h.meta(name="generator", content=f"{GENERATOR} {build_id}"),
        h.meta(name="description", content="Dice, boards and rules for Infinity and Revolution D100"),
        h.meta(name="theme-color", content="#0f1218", media="(prefers-color-scheme: dark)"),
        h.meta(name="theme-color", content="#f6f3ec", media="(prefers-color-scheme: light)"),
        h.title[title],
        h.link(rel="stylesheet", href=assets.style),
        h.link(rel="icon", href="icon.svg"),
        h.link(rel="apple-touch-icon", href="icon-192.png"),
        h.link(rel="manifest", href="manifest.webmanifest"),
    ]


def _start_up(assets: Assets, build_id: str) -> Node:
    build = {"id": build_id, **assets.start_up}
    config = {"interpreter": f"./{assets.scripts}/interpreter.js", **_NO_PLUGINS}
    # Our own scripts go first: they show a shared roll, and they start the large downloads.
    preloaded = (url for url in assets.files if url.endswith("js") and "snapshot-" not in url)
    modules = sorted(preloaded, key=lambda url: not url.startswith(assets.scripts))
    return [
        h.script("#build", type="application/json")[Markup(json.dumps(build))],
        h.script(type="module", src=f"{assets.scripts}/start.js"),
        [h.link(rel="modulepreload", href=url) for url in modules],
        h.script(type="py", config=json.dumps(config), target="fault")[Markup((STATIC / "main.py").read_text())],
    ]


def _app() -> Node:
    pane = h.div(".pane")[
        h.header[h.div("#head")[shell.heading("Table companion", "")], h.p("#offline", role="status")],
        h.main("#scroller.scroller")[
            h.div("#main.stack")[_loading()],
            h.footer(".dim")[
                h.a(href="#/campaigns")["Campaigns"],
                h.button(tap("back_up"))["Back up"],
                h.button(tap("paste"))["Paste a link"],
                h.a(href="about.html")["About"],
            ],
        ],
        h.div("#update.notice", hidden=True)[h.p["A new version is ready."], h.button(".chip")["Update"]],
        h.div("#fault.notice", role="alert", hidden=True)[
            h.p["Something went wrong in the app. What was saved is safe. ", h.span("#fault-message.dim")],
            h.button(".chip.retry")["Reload"],
        ],
        h.div("#notice", role="status"),
        h.section("#dock.dock", aria_label="Actions")[
            h.button("#early-roll.button.primary.if-loading", hidden=True)["Roll"]
        ],
    ]
    return h.body[
        # PyScript loads every plugin for MicroPython too, unless it is told not to.
        h.mpy_config(hidden=True)[json.dumps(_NO_PLUGINS)],
        h.div(".app")[
            h.div(".panes")[pane, h.aside("#beside")],
            h.nav("#tabs", aria_label="Tabs")[shell.tabs(tuple(TABS.items()), "")],
        ],
        h.p("#announcer", role="status"),
        h.dialog("#sheet", aria_labelledby="sheet-title", aria_modal="true", closedby="closerequest"),
    ]


def _loading() -> Node:
    return [
        h.div("#result.card.result", hidden=True, aria_live="polite")[
            h.div("#early-faces.dice.many"),
            h.p("#early-says.verdict"),
            h.p(".caution")["Not yet checked: this is only what the link says."],
        ],
        h.div(".card.stack.if-loading")[
            h.p("#stage")["Starting…"],
            h.progress("#progress", value="0", aria_labelledby="stage"),
            h.p(".dim")["The first visit fetches about 9 MB. After that, pyrules works offline."],
            h.noscript[h.p["The dice and boards need JavaScript."]],
        ],
        h.div(".card.stack.if-failed", role="alert")[
            h.h2["pyrules could not start"], h.p("#reason"), h.button(".button.primary.retry")["Retry"]
        ],
        h.a(".button", href="rules.html")["Read the rules meanwhile"],
    ]


def _rules() -> Node:
    shelves = list(enumerate(library().shelves))
    contents = [
        h.section(".card", data_game=game)[
            h.h2(".eyebrow")[name],
            h.div(".rows")[[h.a(href=f"#topic-{n}")[shelf["title"]] for n, shelf in shelves if shelf["game"] == game]],
        ]
        for game, name in GAMES.items()
    ]
    topics: Node = [
        [h.h2(f"#topic-{n}")[f"{GAMES[shelf['game']]}: {shelf['title']}"], [_entry(each) for each in shelf["entries"]]]
        for n, shelf in shelves
    ]
    return _document("Rules", contents, topics)


def _entry(entry_id: str) -> Node:
    article = library()[entry_id]
    return h.article(".card.entry", id=entry_id, data_game=article.game)[
        h.header[h.h3[h.a(href=f"#{entry_id}")[article.entry.title]]],
        Markup(articles.body(article, Style(article.game, static=True))),
    ]


def _about() -> Node:
    licences = [
        h.details[h.summary[f"{part.name}: {part.licence}"], h.p[part.note], part.text and h.pre[part.text]]
        for part in shipped()
    ]
    return _document(
        "About",
        h.p["pyrules is a free, unofficial table companion. No publisher has made, approved or endorsed it."],
        h.h2["The games"],
        h.p["Infinity belongs to Corvus Belli S.L.L. Its roleplaying game and the 2d20 system are by Modiphius."],
        h.p["Revolution D100 is by Paolo Guccione, and belongs to Alephtar Games."],
        h.p["The app holds their numbers and terms, in its own words. It is no substitute for the books: buy them."],
        h.h2["Your data"],
        h.p["It stays in this browser. There is no account or analytics, and no other host is ever contacted."],
        h.h2["Licences"],
        h.div(".card")[licences],
    )


def _document(title: str, *content: Node) -> Node:
    return h.body[
        h.main(".document.stack")[h.div(".row")[h.h1[title], h.a(".chip", href="./")["Open the app"]], content]
    ]
