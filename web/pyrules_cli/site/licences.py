"""What the site ships, and under which licence."""

import json
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from typing import NamedTuple

from pyrules_cli.site.runtime import runtime

# Installed with Pyodide for use under Node, and never sent to a browser.
_NOT_SHIPPED = ("node_modules/ws", "node_modules/@types/")
_NOTES = {
    "pyodide": "Unmodified. Source: https://github.com/pyodide/pyodide. Licence: https://mozilla.org/MPL/2.0/",
    "@pyscript/core": "Its bundle holds the small JavaScript packages that are listed here too.",
}


class Part(NamedTuple):
    name: str
    licence: str
    text: str
    note: str = ""


def shipped() -> Iterator[Part]:
    yield _python_part(distribution("pyrules"))
    yield Part(
        "Python",
        "PSF-2.0",
        "",
        "Copyright Python Software Foundation. Built into Pyodide, with its standard library compiled and trimmed. "
        "Its licence, and those of the libraries built into it: https://docs.python.org/3/license.html",
    )
    yield from sorted(map(_python_part, distributions(path=[str(runtime() / "libraries")])))
    for folder in json.loads((runtime() / "package-lock.json").read_text())["packages"]:
        if folder and not folder.startswith(_NOT_SHIPPED) and (runtime() / folder).exists():
            yield _npm_part(runtime() / folder)


def _python_part(package: Distribution) -> Part:
    about = package.metadata.json
    classified = [line.rpartition(":: ")[2] for line in about.get("classifier", []) if line.startswith("License")]
    licence = about.get("license_expression") or ", ".join(classified) or about.get("license", "see below")
    texts = [file.read_text("utf-8") for file in package.files or [] if file.name.upper().startswith("LICENSE")]
    return Part(f"{package.name} {package.version}", str(licence), "\n".join(texts))


def _npm_part(folder: Path) -> Part:
    about = json.loads((folder / "package.json").read_text("utf-8"))
    texts = [file.read_text("utf-8") for file in sorted(folder.glob("LICENSE*"))]
    return Part(
        f"{about['name']} {about['version']}", about["license"], "\n".join(texts), _NOTES.get(about["name"], "")
    )
