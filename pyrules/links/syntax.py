"""A link as text: `#/PATH?name=value&…`."""

import re
from binascii import crc32
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar
from urllib.parse import quote, unquote

from pyrules.errors import BadInput
from pyrules.wording import shortened

T = TypeVar("T")

MAX_LENGTH = 8000
MAX_TRAILING = 6

_WRAPPERS = {"(": ")", "[": "]", "<": ">", '"': '"', "'": "'", "“": "”", "«": "»", "`": "`", "*": "*"}
_PUNCTUATION = ".,;:?!+%*_…" + "".join(_WRAPPERS.values())
# What free text may end in. Any other final punctuation came from the sentence around the link.
_MAY_END_A_FIELD = "!+%)]"


class Link(NamedTuple):
    """A path and its fields, decoded."""

    path: str
    fields: Mapping[str, str]

    def __str__(self) -> str:
        """The fragment, led by its checksum.

        >>> str(Link("dice", {"expr": "2d6!"}))
        '#/dice?sum=3a21ed&expr=2d6%21'
        """
        if not self.fields:
            return f"#/{self.path}"
        query = "&".join(f"{name}={quote(value, safe=',:/+')}" for name, value in self.fields.items())
        # A chat app takes final punctuation for the end of the sentence, and leaves it out of the link.
        if not query[-1].isalnum() and query[-1] != "=":
            query = f"{query[:-1]}%{ord(query[-1]):02X}"
        return f"#/{self.path}?sum={self.checksum}&{query}"

    @property
    def checksum(self) -> str:
        content = "\n".join([self.path, *(f"{name}={value}" for name, value in sorted(self.fields.items()))])
        return f"{crc32(content.encode(errors='replace')) % 16**6:06x}"


def read(text: str, interpret: Callable[[Link], T]) -> T:
    """Interprets a pasted URL or fragment, keeping as much final punctuation as its last field allows."""
    *hopeful, last = _readings(text)
    for link in hopeful:
        with suppress(BadInput):
            return interpret(link)
    return interpret(last)


def _readings(text: str) -> Iterator[Link]:
    """The link as typed, then with less and less punctuation. One that the app made never ends in any."""
    if len(text) > MAX_LENGTH:
        raise BadInput("link", f"it is longer than {MAX_LENGTH} characters")
    fragment = _fragment_of(text)
    bare = fragment.rstrip(_PUNCTUATION)
    if "sum" in _parse(bare).fields:
        yield _verified(_parse(bare))
        return
    for end in range(min(len(fragment), len(bare) + MAX_TRAILING), len(bare), -1):
        if fragment[end - 1] in _MAY_END_A_FIELD and "=" in bare:
            yield _parse(fragment[:end])
    yield _parse(bare)


def _fragment_of(text: str) -> str:
    text = text.strip()
    if closer := _WRAPPERS.get(text[:1]):
        text = text[1:].rpartition(closer)[0] or text[1:]
    if "#" not in text and "%23" in text.partition("?")[0]:
        text = unquote(text)
    before, mark, fragment = text.partition("#")
    if not mark and "://" in before:
        raise BadInput("link", "it has no # part, which is where the roll is kept")
    fragment = fragment if mark else before
    if "?" not in fragment and "%3f" in fragment.lower():
        fragment = unquote(fragment)
    return re.sub(r"&(amp;)+", "&", fragment, flags=re.IGNORECASE)


def _parse(fragment: str) -> Link:
    path, _, query = fragment.partition("?")
    fields: dict[str, str] = {}
    for pair in filter(None, query.split("&")):
        raw_name, equals, value = pair.partition("=")
        name = unquote(raw_name).strip().lower()
        if not equals:
            raise BadInput(shortened(name), "it has no value. Was the link cut short?")
        if name in fields:
            raise BadInput(shortened(name), "it is given twice")
        fields[name] = unquote(value)
    return Link(unquote(path).strip().strip("/").lower(), fields)


def _verified(link: Link) -> Link:
    fields = dict(link.fields)
    claimed = fields.pop("sum").lower()
    if claimed != Link(link.path, fields).checksum:
        raise BadInput("sum", "this link was cut short or edited. Ask for it again")
    return Link(link.path, fields)
