"""Writes packs, and keeps them between builds."""

import json
import lzma
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from slopelab.building.cache import cached_folder, digest, is_cached
from slopelab.building.progress import step
from slopelab.building.runtime.pack_format import Stored, pack
from slopelab.building.runtime.wheels import pyodide_folder


@dataclass(frozen=True)
class Recipe:
    name: str
    # Changes whenever the contents do.
    key: str
    contents: Callable[[], dict[str, bytes]]


def interpreter_recipe() -> Recipe:
    def contents() -> dict[str, bytes]:
        folder = pyodide_folder()
        # The worker evaluates the glue's one function. In brackets, it is parsed once instead of twice.
        function = (folder / "pyodide.asm.mjs").read_bytes().partition(b"export default")[0]
        glue = b'"use strict";(%s)' % function.replace(b"import.meta.url", b"location.href")
        lock = json.loads((folder / "pyodide-lock.json").read_text())
        return {
            "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
            "pyodide.asm.js": glue,
            "pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),
        }

    return Recipe(
        "python",
        digest((pyodide_folder() / "package.json").read_bytes(), Path(__file__).read_bytes()),
        contents,
    )


def library_recipe(name: str, files: dict[str, Stored], more: dict[str, bytes]) -> Recipe:
    # A stored file's place includes the key of its distribution.
    key = digest(json.dumps(files), *more.values())
    return Recipe(name, key, lambda: {path: stored.read() for path, stored in files.items()} | more)


def compress(recipes: list[Recipe]) -> dict[str, tuple[Path, int]]:
    """Each pack's file, and its size when unpacked."""

    def folder_of(recipe: Recipe) -> Path:
        return cached_folder("packs", digest(recipe.name, recipe.key), partial(_compress_into, recipe))

    waiting = [recipe for recipe in recipes if not is_cached("packs", digest(recipe.name, recipe.key))]
    if waiting:
        with step(f"Compressing {len(waiting)} runtime packs"), ThreadPoolExecutor(2) as pool:
            list(pool.map(folder_of, waiting))
    folders = {recipe.name: folder_of(recipe) for recipe in recipes}
    return {
        name: (next(each.glob("*.xz")), int((each / "full-size").read_text()))
        for name, each in folders.items()
    }


def _compress_into(recipe: Recipe, folder: Path) -> None:
    # Pages offers only gzip, which makes these nearly half as large again. Most students
    # never fetch the sources, so those are not worth a slow first build.
    preset = 2 if recipe.name.startswith("source-of-") else 6
    whole = pack(recipe.contents())
    compressed = lzma.compress(whole, check=lzma.CHECK_CRC32, preset=preset)
    (folder / f"{recipe.name}-{digest(compressed)[:12]}.xz").write_bytes(compressed)
    (folder / "full-size").write_text(str(len(whole)))
