"""The Python that the page runs, as compiled archives."""

import io
import shutil
import tempfile
import zipfile
from pathlib import Path

import pyrules
import pyrules_web
from pyrules_cli.site import tables
from pyrules_cli.site.runtime import cache, run_in_pyodide, runtime

SHIPPED = [Path(package.__path__[0]) for package in (pyrules, pyrules_web)]


def compile_python() -> dict[str, dict[str, bytes]]:
    """The files of each archive: `stdlib`, `libraries`, `loose` and `app` for a first roll, then `rest`."""
    compiled = cache() / f"compiled-{runtime().name}"
    compiled.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        ours, out = Path(scratch, "ours"), Path(scratch, "out")
        out.mkdir()
        stage(ours)
        packer = Path(__file__).with_name("packer.py")
        run_in_pyodide(packer, libraries=runtime() / "libraries", ours=ours, compiled=compiled, out=out)
        return {archive.name: files_in(archive) for archive in out.iterdir()}


def stage(folder: Path) -> None:
    """Lays out our packages, with the rule tables compiled beside them."""
    for package in SHIPPED:
        shutil.copytree(package, folder / package.name, ignore=shutil.ignore_patterns("__pycache__"))
    tables.write(folder)


def files_in(folder: Path) -> dict[str, bytes]:
    files = sorted(file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def zipped(files: dict[str, bytes]) -> bytes:
    """A zip that compresses nothing: it is gzipped whole, which is smaller and spares Python the unpacking."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()
