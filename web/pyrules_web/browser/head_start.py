"""Work that a first use would otherwise wait for, in steps short enough to take between taps."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from zipimport import zipimporter

from pyrules.model import Model
from pyrules_web.browser import archives


def usual_modules() -> list[str]:
    """Those that most tables come to use, each after all that it imports. The build lists them."""
    return zipimporter(archives.REST).get_data(archives.USUAL).decode().split()


def steps(modules: Iterable[str]) -> Iterator[object]:
    """Imports the modules, builds the validators of their models, and reads the rule tables."""
    yield from map(import_module, modules)
    yield from (model.model_rebuild() for model in dict.fromkeys(_kinds_of(Model)))
    from pyrules.reference.library import library
    from pyrules.reference.shelf import topic

    yield from (topic(shelf["game"], shelf["name"]) for shelf in library().shelves)


def _kinds_of(model: type[Model]) -> Iterator[type[Model]]:
    for kind in model.__subclasses__():
        yield kind
        yield from _kinds_of(kind)
