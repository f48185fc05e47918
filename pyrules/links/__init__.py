"""A link is a call: a request, and the faces that answered it."""

from pyrules.links.calls import Call, Roll, call_of, link_to, odds, resolve
from pyrules.links.syntax import Link

__all__ = ["Call", "Link", "Roll", "call_of", "link_to", "odds", "resolve"]
