"""Runs inside Pyodide, at build time: finds the modules that the app uses, and compiles them into archives.

Mounted are `libraries` and `ours` (the sources), `compiled` (a cache) and `out`. Modules are imported only
inside functions, so that what this script needs for itself is not taken for something that the app needs.
"""

import ast  # Pyodide needs it to boot.
import sys

# Imported from C or on an error, where no rehearsal would see it.
UNSEEN_NEEDS = "encodings.ascii encodings.cp437 encodings.latin_1 encodings.utf_8_sig linecache traceback"
RECIPE = 2  # Raise it with any change to how modules are compiled, so that none is taken from the cache.
OURS = ("pyrules", "pyrules_web", "pyrules_tables")


def trace() -> tuple[set[str], set[str], set[str], list[str]]:
    """The modules that Pyodide needs to boot, those that a first roll adds, and those that everything else does.

    Last come the ones of those that most tables use, in the order in which their imports finished.
    """
    from importlib import import_module

    boot = set(sys.modules)
    sys.path += ["/mnt/libraries", "/mnt/ours"]
    for name in f"{UNSEEN_NEEDS} pyrules_web.browser.main".split():
        import_module(name)
    from pyrules_web import rehearsal

    rehearsal.first_roll()
    first = set(sys.modules)
    rehearsal.the_usual()
    usual = [name for name in sys.modules if name not in first]
    rehearsal.everything_else()
    from pathlib import Path

    for source in (file for package in OURS for file in Path("/mnt/ours", package).rglob("*.py")):
        import_module(".".join(source.relative_to("/mnt/ours").with_suffix("").parts).removesuffix(".__init__"))
    return boot, first - boot, set(sys.modules) - first, usual


def place_of(name: str) -> tuple[str, str] | None:
    """A module's path within an archive, and the archive that it starts in. None for one that is not shipped."""
    spec = getattr(sys.modules[name], "__spec__", None)
    roots = {"/lib/python314.zip/": "stdlib", "/mnt/libraries/": "libraries", "/mnt/ours/": "app"}
    for root, archive in roots.items():
        if spec and str(spec.origin).startswith(root):
            return spec.origin.removeprefix(root), archive
    return None


def write(archive: str, path: str, content: bytes) -> None:
    from pathlib import Path

    is_source = path.endswith(".py")
    target = Path("/mnt/out", archive, path + "c" * is_source)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(bytecode(path, content) if is_source else content)


def bytecode(path: str, source: bytes) -> bytes:
    import marshal
    from importlib.util import MAGIC_NUMBER, source_hash
    from pathlib import Path

    cached = Path("/mnt/compiled", source_hash(f"{RECIPE} {path} ".encode() + source).hex())
    if not cached.exists():
        # Without docstrings and asserts. The header marks it as never to be checked against a source file.
        code = compile(tree_of(path, source), path, "exec", dont_inherit=True, optimize=2)
        partial = cached.with_suffix(f".{id(code)}")
        partial.write_bytes(MAGIC_NUMBER + (1).to_bytes(4, "little") + source_hash(source) + marshal.dumps(code))
        partial.replace(cached)
    return cached.read_bytes()


def tree_of(path: str, source: bytes) -> ast.Module:
    """Each annotated function compiles to a second function for its annotations, which nothing of ours reads."""
    tree = ast.parse(source)
    for node in ast.walk(tree) if path.startswith(OURS) else ():
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def main() -> None:
    boot, first, later, usual = trace()
    from pyrules_web.browser.archives import USUAL

    write("rest", USUAL, "\n".join(filter(place_of, usual)).encode())
    for name in sorted(boot | first | later):
        if place := place_of(name):
            path, archive = place
            if name in later:
                archive = "rest"
            elif path.startswith("pydantic_core/"):
                archive = "loose"  # An extension module cannot be imported from a zip.
            elif archive == "stdlib" and name.partition(".")[0] not in boot:
                archive = "libraries"  # So that Python can start booting sooner.
            module = sys.modules[name]
            write(archive, path, module.__loader__.get_data(module.__file__))  # type: ignore[union-attr]


if __name__ == "__main__":
    main()
