"""Rendering, caching, and how HTML names the action that it asks for."""

import json
import re
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, cast

from htpy import Node, fragment
from markupsafe import Markup, escape

from pyrules_web.ui.elements import Tag, VoidTag, a, button, div

P = ParamSpec("P")

_needs_escaping = re.compile("[&<>'\"]").search


def html(node: Node) -> Markup:
    """A node as text. htpy escapes every string that is not Markup already."""
    if isinstance(node, Markup):
        return node
    parts: list[str] = []
    _write(node, parts.append)
    return Markup("".join(parts))


def _write(node: Node, write: Callable[[str], None]) -> None:
    """The common kinds of node, several times quicker than through htpy's generators, which do all the others."""
    if type(node) is Markup:
        write(node)
    elif type(node) is Tag:
        write(f"<{node._name}{node._attrs}>")
        _write(node._children, write)
        write(f"</{node._name}>")
    elif type(node) is tuple or type(node) is list:
        for child in node:
            if child is not None and child is not False:
                _write(child, write)
    elif type(node) is str:
        write(escape(node) if _needs_escaping(node) else node)
    elif type(node) is VoidTag:
        write(f"<{node._name}{node._attrs}>")
    elif type(node) is int:
        write(str(node))
    elif node is not None and node is not False:
        write(str(fragment[node]))


def cached(view: Callable[P, Node]) -> Callable[P, Markup]:
    """Remembers a view's HTML by its arguments, so that a tap renders only what it changed."""

    @wraps(view)
    def rendered(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return html(view(*args, **kwargs))

    return cast(Callable[P, Markup], lru_cache(maxsize=512)(rendered))


def tap(action: str, *arguments: object) -> dict[str, str]:
    """Attributes that make a tap call `on_<action>(*arguments)`."""
    return {"data-tap": json.dumps([action, *arguments])}


def typing(action: str, *arguments: object) -> dict[str, str]:
    """Attributes that make each edit call `on_<action>(*arguments, text)`."""
    return {"data-type": json.dumps([action, *arguments])}


@cached
def chip(label: str, action: str, *arguments: object, on: bool | None = None, disabled: bool = False) -> Node:
    """A small button. With `on` it is a switch."""
    pressed = None if on is None else str(on).lower()
    return button(".chip", tap(action, *arguments), aria_pressed=pressed, disabled=disabled)[label]


@cached
def link_chip(label: str, href: str, current: bool = False) -> Node:
    return a(".chip", href=href, aria_current=current and "page")[label]


@cached
def big_button(label: str, action: str, *arguments: object, primary: bool = False) -> Node:
    return button(".button.primary" if primary else ".button", tap(action, *arguments))[label]


@cached
def term(label: str, rule: str) -> Node:
    """A game term, which opens its rule over the screen."""
    return button(".term", tap("rule", rule))[label] if rule else label


def chips(*children: Node) -> Node:
    return div(".chips")[children]
