"""Imports from an archive that arrives after start-up.

Putting it on sys.path would not do: a package looks for its modules only in the archive that it came from.
"""

import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

STDLIB, LIBRARIES, APP, REST = ALL = ("/lib/python314.zip", "/lib/libraries.zip", "/lib/app.zip", "/lib/rest.zip")
USUAL = "usual-modules.txt"  # In the last of them.


class ArchiveFinder:
    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        folder = fullname.rpartition(".")[0].replace(".", "/")
        return zipimporter(f"{self._archive}/{folder}").find_spec(fullname)


def add(archive: str) -> None:
    sys.meta_path.append(ArchiveFinder(archive))
