"""Checks the rule tables, and compiles them to JSON for the page."""

import json
from pathlib import Path

from pyrules.errors import Refused
from pyrules.reference import checks, sources
from pyrules.reference.library import catalogue_of
from pyrules.reference.shelf import COMPILED
from pyrules.registry import GAMES


def write(folder: Path) -> None:
    topics = sources.read_all()
    if faults := [fault for game in GAMES for fault in checks.faults(game, topics[game])]:
        raise Refused("the rule tables have faults:\n" + "\n".join(faults))
    names = [(game, name) for game in GAMES for name in sources.names(game)]
    documents = {
        f"{game}_{name}": sources.read(game, name).model_dump_json(exclude_defaults=True) for game, name in names
    }
    documents["library"] = json.dumps(catalogue_of(topics), separators=(",", ":"))
    package = folder / COMPILED
    package.mkdir()
    (package / "__init__.py").write_text(f"TOPICS = {names!r}\n")
    for name, document in documents.items():
        (package / f"{name}.py").write_text(f"JSON = {document!r}\n", encoding="utf-8")
