"""The site's scripts, styles and packs. Each is named by its content, so two builds never mix."""

import gzip
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pyrules_cli.site.archives import compile_python, files_in, zipped
from pyrules_cli.site.runtime import STATIC, digest, runtime
from pyrules_web.browser.archives import APP, LIBRARIES, REST

SITE_PACKAGES = "/lib/python3.14/site-packages"


@dataclass
class Assets:
    """`start_up` is what the start-up script needs to know of them."""

    files: dict[str, bytes] = field(default_factory=dict)
    style: str = ""
    scripts: str = ""
    start_up: dict[str, Any] = field(default_factory=dict)

    def add_folder(self, name: str, files: dict[str, bytes]) -> str:
        folder = f"assets/{name}-{digest(files.values())}"
        self.files |= {f"{folder}/{path}": content for path, content in files.items()}
        return folder

    def add_pack(self, path: str, content: bytes) -> dict[str, object]:
        """A gzipped file. `path` is where it goes in Python's file system, or the name that Pyodide asks for."""
        url = f"assets/{Path(path).name.partition('.')[0].strip('_')}-{digest([content])}.pack"
        self.files[url] = gzip.compress(content, mtime=0)
        return {"path": path, "url": url, "size": len(self.files[url])}


def gather() -> Assets:
    modules = runtime() / "node_modules"
    python = compile_python()
    assets = Assets()
    styles = {"style.css": b"".join(files_in(STATIC / "styles").values())}
    assets.style = f"{assets.add_folder('style', styles)}/style.css"
    morphdom = {"morphdom.js": (modules / "morphdom/dist/morphdom-esm.js").read_bytes()}
    assets.scripts = assets.add_folder("scripts", files_in(STATIC / "scripts") | morphdom)

    second = {LIBRARIES: zipped(python["libraries"]), APP: zipped(python["app"])}
    second |= {f"{SITE_PACKAGES}/{path}": content for path, content in python["loose"].items()}
    assets.start_up = {
        "engine": assets.add_folder("engine", _engine(modules)),
        "wasm": assets.add_pack("pyodide.asm.wasm", (modules / "pyodide/pyodide.asm.wasm").read_bytes()),
        "stdlib": assets.add_pack("python_stdlib.zip", zipped(python["stdlib"])),
        "second": [assets.add_pack(path, content) for path, content in second.items()],
        "rest": assets.add_pack(REST, zipped(python["rest"])),
        "core": next(path for path in second if path.endswith(".so")),
        "lock": json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())["info"],
    }
    return assets


def _engine(modules: Path) -> dict[str, bytes]:
    """Pyodide's loader, and as much of PyScript as runs with its plugins off."""
    pyscript, pyodide = modules / "@pyscript/core/dist", modules / "pyodide"
    files = [*pyscript.glob("core*.js"), *pyscript.glob("error-*.js"), *pyodide.glob("pyodide*.mjs")]
    return {file.name: re.sub(rb"//# sourceMappingURL=.*", b"", file.read_bytes()) for file in sorted(files)}
