"""Every file that Python in the browser can open, with bytecode beside each source file."""

import importlib.metadata
import io
import zipfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from slopelab.building.bundles import bundle_for_node
from slopelab.building.cache import cached_folder, digest, digest_of_files, is_cached
from slopelab.building.locations import PACKAGE
from slopelab.building.node import run_node
from slopelab.building.progress import step
from slopelab.building.runtime.pack_format import Stored, contents_of
from slopelab.building.runtime.wheels import pinned_wheels, pyodide_folder, wheel_folder

# What our interpreter reads tables with, and what each needs. They are pure Python.
TABLE_READERS = {"charset-normalizer": (), "openpyxl": ("et-xmlfile",), "et-xmlfile": ()}
NOT_FOR_THE_BROWSER = ("building", "shipped", "cli.py", "__main__.py")
COMPILER = [Path(__file__).with_name(name) for name in ("bytecode.py", "deferring.py", "pack_format.py")]


@dataclass(frozen=True)
class Distribution:
    name: str
    depends: tuple[str, ...]
    # Changes whenever its files do.
    key: str
    files: dict[str, Stored]


@dataclass(frozen=True)
class _Archive:
    name: str
    version: str
    depends: tuple[str, ...]
    read: Callable[[], bytes]
    folder: str = "site-packages/"


def load_library() -> dict[str, Distribution]:
    compiler = digest_of_files(*COMPILER, pyodide_folder() / "package.json")
    archives = {digest(archive.name, archive.version, compiler): archive for archive in _archives()}
    uncompiled = [key for key in archives if not is_cached("bytecode", key)]
    if uncompiled:
        with step("Compiling Python's libraries"), ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda key: _compiled(key, archives[key]), uncompiled))
    return {
        archive.name: Distribution(archive.name, archive.depends, key, contents_of(_compiled(key, archive)))
        for key, archive in archives.items()
    }


def _compiled(key: str, archive: _Archive) -> Path:
    def compile_into(folder: Path) -> None:
        (folder / "archive.zip").write_bytes(archive.read())
        run_node(bundle_for_node("tools/compile.ts"), PACKAGE, folder, archive.folder)
        (folder / "archive.zip").unlink()

    return cached_folder("bytecode", key, compile_into) / "pack"


def _archives() -> Iterable[_Archive]:
    folder = wheel_folder()
    for wheel in pinned_wheels().values():
        yield _Archive(wheel.name, wheel.sha256, wheel.depends, (folder / wheel.filename).read_bytes)
    yield _Archive("stdlib", "", (), (pyodide_folder() / "python_stdlib.zip").read_bytes, folder="")
    for name, depends in TABLE_READERS.items():
        installed = importlib.metadata.distribution(name)
        yield _Archive(name, installed.version, depends, partial(_zip_of_installed, installed))
    ours = [
        path
        for path in sorted(PACKAGE.rglob("*.py"))
        if path.relative_to(PACKAGE).parts[0] not in NOT_FOR_THE_BROWSER
    ]
    version = digest(*(path.relative_to(PACKAGE).as_posix() for path in ours), digest_of_files(*ours))
    yield _Archive("slopelab", version, (), partial(_zip_of, PACKAGE.parent, ours))


def _zip_of_installed(installed: importlib.metadata.Distribution) -> bytes:
    root = Path(str(installed.locate_file("")))
    sources = [
        root / file for file in installed.files or [] if file.suffix == ".py" and ".." not in file.parts
    ]
    return _zip_of(root, sources)


def _zip_of(root: Path, paths: list[Path]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in paths:
            archive.writestr(path.relative_to(root).as_posix(), path.read_bytes())
    return buffer.getvalue()
