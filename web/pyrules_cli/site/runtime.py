"""Fetches what the page runs on, pinned by hash, into the user's cache folder."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

import pyrules_static
from pyrules.errors import Refused

STATIC = Path(pyrules_static.__path__[0])
LOCKS = STATIC / "runtime"
OLDEST_NODE = 20


def cache() -> Path:
    return Path(os.environ.get("PYRULES_CACHE") or user_cache_path("pyrules"))


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(content).digest() for content in contents)).hexdigest()[:12]


def report(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)


@contextmanager
def whole_or_absent(folder: Path) -> Iterator[Path]:
    """A scratch folder that becomes `folder` only once it is complete."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
        work = Path(scratch, "work")
        work.mkdir()
        yield work
        if not folder.exists():  # Another build may have got there first.
            work.rename(folder)


def runtime() -> Path:
    return fetched(LOCKS)


def fetched(pins: Path) -> Path:
    """What a folder of lock files names: `node_modules`, `wheels` for Pyodide, and those unpacked in `libraries`."""
    locks = [pins / name for name in ("package.json", "package-lock.json", "wheels.txt")]
    folder = cache() / f"runtime-{digest(lock.read_bytes() for lock in locks)}"
    if not folder.exists():
        npm = _node_tool("npm")
        with whole_or_absent(folder) as work:
            for lock in locks:
                shutil.copy(lock, work)
            report("Fetching JavaScript packages…")
            _run("npm", [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], work)
            report("Fetching Python packages…")
            _fetch_wheels(work)
    return folder


def run_in_pyodide(script: Path, **mounts: Path) -> str:
    """Runs a script in the site's own Python, with each folder at /mnt/NAME, and returns what it printed."""
    folders = (f"{name}={folder.resolve()}" for name, folder in mounts.items())
    return _run("Pyodide", [_node_tool("node"), str(LOCKS / "python.mjs"), str(runtime()), str(script), *folders])


def _fetch_wheels(work: Path) -> None:
    pins = re.split(r"\n(?=\w)", (work / "wheels.txt").read_text())
    # markupsafe has no wheel for wasm, but the Python files of any other work on their own.
    platforms = {
        "manylinux2014_x86_64": [pin for pin in pins if pin.startswith("markupsafe")],
        "pyemscripten_2026_0_wasm32": [pin for pin in pins if not pin.startswith("markupsafe")],
    }
    for platform, wanted in platforms.items():
        if not wanted:
            continue
        (work / "wanted.txt").write_text("\n".join(wanted))
        options = f"--no-deps --require-hashes --only-binary=:all: --python-version 3.14 --platform {platform}"
        _run(
            "pip", [sys.executable, "-m", "pip", "download", *options.split(), "-r", "wanted.txt", "-d", "wheels"], work
        )
    for wheel in (work / "wheels").iterdir():
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(work / "libraries", [name for name in archive.namelist() if "linux-gnu" not in name])


def _node_tool(name: str) -> str:
    node, tool = shutil.which("node"), shutil.which(name)
    if not node or not tool or int(_run("Node", [node, "--version"]).lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise Refused(f"building the site needs Node.js {OLDEST_NODE} or later, with npm: see https://nodejs.org")
    return tool


def _run(name: str, command: list[str], folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        raise Refused(f"{name} failed:\n{(done.stdout + done.stderr)[-6000:]}")
    return done.stdout
