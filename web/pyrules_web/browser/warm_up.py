"""What the snapshot is taken after: all the work that would otherwise be done on a first use."""

import gc
import sys
from collections.abc import Iterator
from zipfile import ZipFile

from pyrules_web import rehearsal
from pyrules_web.browser import archives, head_start


def everything() -> None:
    """Imports every shipped module, so that a restored start needs none of the archives."""
    list(head_start.steps(_shipped_modules()))
    sys.meta_path[:] = [finder for finder in sys.meta_path if not isinstance(finder, archives.ArchiveFinder)]
    rehearsal.first_roll()
    rehearsal.everything_else()
    # None of this will ever be garbage, so no later collection need walk through it.
    gc.collect()
    gc.freeze()


def _shipped_modules() -> Iterator[str]:
    for archive in archives.ALL:
        with ZipFile(archive) as contents:
            paths = (file.removesuffix(".pyc") for file in contents.namelist() if file != archives.USUAL)
            yield from (path.replace("/", ".").removesuffix(".__init__") for path in paths)
