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
# A link as the app writes it, up to the first character that it would have encoded.
_AS_WRITTEN = re.compile(r"[^?]*\??[\w%&=,:/+.~-]*", re.ASCII)
_TO_THE_LAST_WORD = re.compile(r"(.*[^\W_])?", re.DOTALL)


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
        query = "&".join(f"{name}={quote(value, safe=',:/+', errors='replace')}" for name, value in self.fields.items())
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
    """The link as typed, then with less and less punctuation. One with a checksum has just one reading."""
    if len(text) > MAX_LENGTH:
        raise BadInput("link", f"it is longer than {MAX_LENGTH} characters")
    fragment = _fragment_of(text)
    if any(name == "sum" for name, _, _ in _pairs(fragment)):
        yield _verified(fragment)
        return
    bare = fragment.rstrip(_PUNCTUATION)
    for end in range(min(len(fragment), len(bare) + MAX_TRAILING), len(bare), -1):
        if fragment[end - 1] in _MAY_END_A_FIELD and "=" in bare:
            yield _parse(fragment[:end])
    yield _parse(bare)


def _fragment_of(text: str) -> str:
    text = text.strip()
    closer = _WRAPPERS.get(text[:1])
    text = text[1:] if closer else text
    if "#" not in text and "%23" in text.partition("?")[0]:
        text = unquote(text)
    # A label can hold a # of its own, in the link or in the words before it.
    start = re.search(r"#(?=/)", text) or re.match(r"(?![\w/-]+\?)[^#]*#", text)
    if not start and "://" in text.partition("?")[0]:
        raise BadInput("link", "it has no # part, which is where the roll is kept")
    before, fragment = (text[: start.end()], text[start.end() :]) if start else ("", text)
    if closer and closer not in before:
        fragment = fragment.rpartition(closer)[0] or fragment
    if "?" not in fragment and "%3f" in fragment.lower():
        fragment = unquote(fragment)
    return re.sub(r"&(amp;|#38;)+", "&", fragment, flags=re.IGNORECASE)


def _pairs(fragment: str) -> Iterator[tuple[str, str, str]]:
    for pair in filter(None, fragment.partition("?")[2].split("&")):
        name, equals, value = pair.partition("=")
        yield unquote(name).strip().lower(), equals, unquote(value)


def _parse(fragment: str) -> Link:
    fields: dict[str, str] = {}
    for name, equals, value in _pairs(fragment):
        if not equals:
            raise BadInput(shortened(name), "it has no value. Was the link cut short?")
        if name in fields:
            raise BadInput(shortened(name), "it is given twice")
        fields[name] = value
    return Link(unquote(fragment.partition("?")[0]).strip().strip("/").lower(), fields)


def _verified(fragment: str) -> Link:
    """The checksum tells where the link ends, and the message around it goes on."""
    for text in (_start_of(fragment, _AS_WRITTEN), fragment):
        bare = len(_start_of(text, _TO_THE_LAST_WORD))
        for end in range(bare, min(len(text), bare + MAX_TRAILING) + 1):
            with suppress(BadInput):
                path, claimed = _parse(text[:end])
                link = Link(path, {name: value for name, value in claimed.items() if name != "sum"})
                if claimed.get("sum", "").lower() == link.checksum:
                    return link
    raise BadInput("sum", "this link was cut short or edited. Ask for it again")


def _start_of(text: str, pattern: re.Pattern[str]) -> str:
    return match[0] if (match := pattern.match(text)) else ""
