"""The site's scripts, styles and packs. Each is named by its content, so two builds never mix."""

import gzip
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from pyrules_cli.site.archives import compile_python, files_in, zipped
from pyrules_cli.site.runtime import STATIC, digest, runtime

SITE_PACKAGES = "/lib/python3.14/site-packages"


class Pack(TypedDict):
    """A gzipped file. `name` is what Pyodide or PyScript will ask for."""

    name: str
    url: str
    size: int


@dataclass
class Assets:
    files: dict[str, bytes] = field(default_factory=dict)
    style: str = ""
    scripts: str = ""
    engine: str = ""
    waves: list[list[Pack]] = field(default_factory=list)
    rest: Pack | None = None
    # Where in Python's file system each pack of the second wave goes.
    destinations: dict[str, str] = field(default_factory=dict)

    def add_folder(self, name: str, files: dict[str, bytes]) -> str:
        folder = f"assets/{name}-{digest(files.values())}"
        self.files |= {f"{folder}/{path}": content for path, content in files.items()}
        return folder

    def add_pack(self, name: str, content: bytes) -> Pack:
        url = f"assets/{name.partition('.')[0].strip('_')}-{digest([content])}.pack"
        self.files[url] = gzip.compress(content, mtime=0)
        return Pack(name=name, url=url, size=len(self.files[url]))


def gather() -> Assets:
    modules = runtime() / "node_modules"
    python = compile_python()
    assets = Assets()
    styles = {"style.css": b"".join(files_in(STATIC / "styles").values())}
    assets.style = f"{assets.add_folder('style', styles)}/style.css"
    morphdom = {"morphdom.js": (modules / "morphdom/dist/morphdom-esm.js").read_bytes()}
    assets.scripts = assets.add_folder("scripts", files_in(STATIC / "scripts") | morphdom)
    assets.engine = assets.add_folder("engine", _engine(modules))

    second_wave = {f"/lib/{name}.zip": zipped(python[name]) for name in ("libraries", "app")}
    second_wave |= {f"{SITE_PACKAGES}/{path}": content for path, content in python["loose"].items()}
    assets.destinations = {Path(path).name: path for path in second_wave}
    assets.waves = [
        [
            assets.add_pack("pyodide.asm.wasm", (modules / "pyodide/pyodide.asm.wasm").read_bytes()),
            assets.add_pack("python_stdlib.zip", zipped(python["stdlib"])),
        ],
        [assets.add_pack(Path(path).name, content) for path, content in second_wave.items()],
    ]
    assets.rest = assets.add_pack("rest.zip", zipped(python["rest"]))
    return assets


def _engine(modules: Path) -> dict[str, bytes]:
    """Pyodide's loader, and as much of PyScript as runs with its plugins off."""
    pyscript, pyodide = modules / "@pyscript/core/dist", modules / "pyodide"
    files = [*pyscript.glob("core*.js"), *pyscript.glob("error-*.js")]
    files += [pyodide / name for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")]
    return {file.name: re.sub(rb"//# sourceMappingURL=.*", b"", file.read_bytes()) for file in sorted(files)}
