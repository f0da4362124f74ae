"""Adds bytecode to a distribution. This runs in the pinned Pyodide, whose bytecode it must be."""

import ast
import marshal
import warnings
import zipfile
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path

from slopelab.building.runtime.deferring import defer_imports
from slopelab.building.runtime.pack_format import pack

LIBRARY = "/lib/python3.14"
# PEP 552's "unchecked hash": Python uses the bytecode without opening the source.
UNCHECKED = (1).to_bytes(4, "little")


def compile_archive(archive: str, folder: str, destination: str) -> None:
    """Writes a pack of the zip's files and their bytecode, placed under `folder` in the library."""
    warnings.simplefilter("ignore", SyntaxWarning)
    with zipfile.ZipFile(archive) as opened:
        members = {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}
    sources = {
        _module_name(name): content if name.endswith(".py") else None
        for name, content in members.items()
        if name.endswith((".py", ".so"))
    }
    files = {folder + name: content for name, content in members.items()}
    for name, source in members.items():
        if name.endswith(".py"):
            tree = ast.parse(source, name)
            defer_imports(tree, _module_name(name), sources)
            code = compile(tree, f"{LIBRARY}/{folder}{name}", "exec", dont_inherit=True)
            header = MAGIC_NUMBER + UNCHECKED + source_hash(source)
            files[cache_from_source(folder + name)] = header + marshal.dumps(code)
    Path(destination).write_bytes(pack(files))


def _module_name(path: str) -> str:
    return path.partition(".")[0].replace("/", ".")
