"""What the snapshot is taken after: all the work that would otherwise be done on a first use."""

import gc
import sys
from collections.abc import Iterator
from importlib import import_module
from zipfile import ZipFile

from pyrules.model import Model
from pyrules_web import rehearsal
from pyrules_web.browser import archives


def everything() -> None:
    """Imports every shipped module, so that a restored start needs none of the archives."""
    for archive in archives.ALL:
        with ZipFile(archive) as contents:
            for file in contents.namelist():
                import_module(file.removesuffix(".pyc").replace("/", ".").removesuffix(".__init__"))
    sys.meta_path[:] = [finder for finder in sys.meta_path if not isinstance(finder, archives.ArchiveFinder)]
    for model in set(_kinds_of(Model)):
        model.model_rebuild()
    import_module("pyrules.reference.library").library()
    shelf = import_module("pyrules.reference.shelf")
    for game, name in import_module(shelf.COMPILED).TOPICS:
        shelf.topic(game, name)
    rehearsal.first_roll()
    rehearsal.everything_else()
    # None of this will ever be garbage, so no later collection need walk through it.
    gc.collect()
    gc.freeze()


def _kinds_of(model: type[Model]) -> Iterator[type[Model]]:
    for kind in model.__subclasses__():
        yield kind
        yield from _kinds_of(kind)
