"""Reads the TOML files of rule tables. The page never does: it gets them compiled."""

import tomllib
from importlib import import_module
from pathlib import Path

from pyrules.reference.entries import Topic
from pyrules.registry import GAMES


def _names(game: str) -> list[str]:
    return sorted(file.stem for file in _folder(game).glob("*.toml"))


def read(game: str, name: str) -> Topic:
    return Topic.model_validate(tomllib.loads((_folder(game) / f"{name}.toml").read_text(encoding="utf-8")))


def read_all() -> dict[str, dict[str, Topic]]:
    """Each game's topics by name, in the order they are browsed."""
    topics = {game: [(name, read(game, name)) for name in _names(game)] for game in GAMES}
    return {game: dict(sorted(topics[game], key=lambda named: named[1].order)) for game in GAMES}


def vocabulary() -> dict[str, dict[str, str]]:
    """The `abbreviations` and `synonyms` that search knows."""
    return tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))


def _folder(game: str) -> Path:
    return Path(import_module(f"pyrules.{game}").__path__[0], "tables")
