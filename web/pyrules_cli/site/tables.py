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
    if faults := [fault for game in GAMES for fault in checks.faults(game, topics[game].values())]:
        raise Refused("the rule tables have faults:\n" + "\n".join(faults))
    documents = {
        f"{game}_{name}": topic.model_dump_json(exclude_defaults=True)
        for game in GAMES
        for name, topic in topics[game].items()
    }
    documents["library"] = json.dumps(catalogue_of(topics), separators=(",", ":"))
    package = folder / COMPILED
    package.mkdir()
    (package / "__init__.py").touch()
    for name, document in documents.items():
        (package / f"{name}.py").write_text(f"JSON = {document!r}\n", encoding="utf-8")
