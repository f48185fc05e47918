"""Runs inside Pyodide, at build time: finds the modules that the app uses, and compiles them into archives.

Mounted are `libraries` and `ours` (the sources), `compiled` (a cache) and `out`. Modules are imported only
inside functions, so that what this script needs for itself is not taken for something that the app needs.
"""

import sys

# What PyScript's own Python package imports as it starts. It cannot itself be imported outside a page.
PYSCRIPT_NEEDS = "asyncio base64 collections functools html inspect io json pathlib pyodide.ffi.wrappers"
# Imported from C or on an error, where no rehearsal would see it.
UNSEEN_NEEDS = "encodings.ascii encodings.cp437 encodings.latin_1 encodings.utf_8_sig linecache traceback"
OURS = ("pyrules", "pyrules_web", "pyrules_tables")


def trace() -> tuple[set[str], set[str]]:
    """The modules that a first roll needs, and those that everything else does."""
    from importlib import import_module

    sys.path += ["/mnt/libraries", "/mnt/ours"]
    for name in f"{PYSCRIPT_NEEDS} {UNSEEN_NEEDS} pyrules_web.browser.main".split():
        import_module(name)
    from pyrules_cli.site import rehearsal

    app = rehearsal.first_roll()
    first = set(sys.modules)
    rehearsal.everything_else(app)
    from pathlib import Path

    for source in (file for package in OURS for file in Path("/mnt/ours", package).rglob("*.py")):
        import_module(".".join(source.relative_to("/mnt/ours").with_suffix("").parts).removesuffix(".__init__"))
    return first, set(sys.modules) - first


def place_of(name: str) -> tuple[str, str] | None:
    """A module's path within an archive, and the archive that it starts in. None for one that is not shipped."""
    spec = getattr(sys.modules[name], "__spec__", None)
    roots = {"/lib/python314.zip/": "stdlib", "/mnt/libraries/": "libraries", "/mnt/ours/": "app"}
    for root, archive in roots.items():
        if spec and str(spec.origin).startswith(root) and not name.startswith("pyrules_cli"):
            return spec.origin.removeprefix(root), archive
    return None


def bytecode(name: str, path: str) -> bytes:
    import marshal
    from importlib.util import MAGIC_NUMBER, source_hash
    from pathlib import Path

    spec = sys.modules[name].__spec__
    source: bytes = spec.loader.get_data(spec.origin)  # type: ignore[union-attr]
    if not path.endswith(".py"):
        return source
    cached = Path("/mnt/compiled", source_hash(path.encode() + source).hex())
    if not cached.exists():
        # Without docstrings and asserts. The header marks it as never to be checked against a source file.
        code = compile(source, path, "exec", dont_inherit=True, optimize=2)
        partial = cached.with_suffix(f".{id(code)}")
        partial.write_bytes(MAGIC_NUMBER + (1).to_bytes(4, "little") + source_hash(source) + marshal.dumps(code))
        partial.replace(cached)
    return cached.read_bytes()


def main() -> None:
    first, later = trace()
    from pathlib import Path

    for name in sorted(first | later):
        if place := place_of(name):
            path, archive = place
            # An extension module cannot be imported from a zip, so its package is shipped as loose files.
            archive = "loose" if path.startswith("pydantic_core/") else archive if name in first else "rest"
            target = Path("/mnt/out", archive, path + "c" * path.endswith(".py"))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(bytecode(name, path))


if __name__ == "__main__":
    main()
