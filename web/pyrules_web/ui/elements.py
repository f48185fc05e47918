"""htpy's elements, for views that are drawn on every tap.

htpy writes out each attribute anew, and checks each child against a dozen types. Here it writes an attribute once,
and mypy checks the children.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Self

import htpy
from htpy import BaseElement, Element, Node, VoidElement
from htpy._attributes import attrs_string, id_class_names_from_css_str
from htpy._elements import _python_to_html_name

Attribute = str | int | None

_shorthand = lru_cache(maxsize=1024)(id_class_names_from_css_str)
_name = cache(_python_to_html_name)


@lru_cache(maxsize=4096, typed=True)
def _attribute(name: str, value: Attribute) -> str:
    return attrs_string({name: value})


class _Remembering(BaseElement):
    __slots__ = ()

    def __call__(self, /, *given: str | Mapping[str, Attribute], **named: Attribute) -> Self:  # type: ignore[override]
        attributes: dict[str, object] = {}
        for each in given:
            attributes |= _shorthand(each) if isinstance(each, str) else each
        for name, value in named.items():
            attributes[_name(name)] = value
        return type(self)(self._name, "".join(map(_attribute, attributes, attributes.values())), self._children)


class Tag(_Remembering, Element):
    def __getitem__(self, children: Node) -> "Tag":
        return Tag(self._name, self._attrs, children)


class VoidTag(_Remembering, VoidElement):
    pass


br, input = VoidTag("br"), VoidTag("input")


def __getattr__(name: str) -> Tag:
    """Any other element that can have children, by its name."""
    if not name.isalnum() or isinstance(getattr(htpy, name), VoidElement):
        raise AttributeError(name)
    globals()[name] = tag = Tag(name)
    return tag
