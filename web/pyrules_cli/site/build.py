"""Puts the site together."""

import json
import shutil
from pathlib import Path

from pyrules.errors import Refused
from pyrules_cli.site import assets, pages
from pyrules_cli.site.archives import SHIPPED, files_in
from pyrules_cli.site.runtime import STATIC, cache, digest, report, runtime, whole_or_absent
from pyrules_cli.site.schema import campaign_schema

KEPT_BUILDS = 8


def built() -> Path:
    """The site for this copy of pyrules, in the cache. It is built only if a source file has changed."""
    sources = [item for folder in (*SHIPPED, STATIC, Path(__file__).parent) for item in files_in(folder).items()]
    build_id = digest(name.encode() + content for name, content in sources)
    folder = cache() / f"site-{build_id}"
    if not folder.exists():
        runtime()
        report("Compiling Python for the page…")
        with whole_or_absent(folder) as work:
            write(work, build_id)
    folder.touch()
    for old in sorted(cache().glob("site-*"), key=lambda site: site.stat().st_mtime)[:-KEPT_BUILDS]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def build(target: Path) -> None:
    """Writes the site into a folder that is new, empty, or holds an earlier build."""
    index = target / "index.html"
    is_ours = index.is_file() and pages.GENERATOR.encode() in index.read_bytes()
    if not is_ours and target.exists() and any(not file.name.startswith(".") for file in target.iterdir()):
        raise Refused(f"{target} holds other files. Choose a new or empty folder")
    shutil.copytree(built(), target, dirs_exist_ok=True)


def write(folder: Path, build_id: str) -> None:
    for name, content in _files(build_id).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _files(build_id: str) -> dict[str, bytes]:
    gathered = assets.gather()
    files = gathered.files | files_in(STATIC / "root") | pages.pages(gathered, build_id)
    schema = {"campaign.schema.json": json.dumps(campaign_schema(), indent=1).encode()}
    manifest = json.dumps({"id": build_id, "files": list(files)})
    return files | schema | {"sw.js": f"const BUILD = {manifest};\n".encode() + (STATIC / "sw.js").read_bytes()}
