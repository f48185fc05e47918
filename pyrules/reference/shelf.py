"""Where topics are kept: as TOML beside each game, or as the JSON that the site's build made of it."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from pyrules.reference.entries import Entry, Topic

# The build wraps each piece of JSON in a module of this package, so that it loads as lazily as code does.
COMPILED = "pyrules_tables"


def compiled(name: str) -> str | None:
    """The JSON that the build made under this name, or None outside a built site."""
    return import_module(f"{COMPILED}.{name}").JSON if find_spec(COMPILED) else None


@cache
def topic(game: str, name: str) -> Topic:
    if text := compiled(f"{game}_{name}"):
        return Topic.model_validate_json(text)
    from pyrules.reference import sources

    return sources.read(game, name)


@cache
def entry(game: str, topic_name: str, entry_id: str) -> Entry:
    """An entry for the resolver to read. Naming its topic spares a roll from loading the others."""
    return next(entry for entry in topic(game, topic_name).entries if entry.id == entry_id)
