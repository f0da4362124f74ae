"""Adds the runtime's packs to a site, and describes them for static/python/manifest.ts."""

import json
import lzma
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from slopelab.building.bundles import bundle_worker
from slopelab.building.cache import cached_folder, digest, is_cached
from slopelab.building.progress import step
from slopelab.building.runtime.build_python import BuildPython, Trace
from slopelab.building.runtime.pack_format import Stored, pack
from slopelab.building.runtime.packing import CORE, assign_packs, catalog_of, companions_of
from slopelab.building.runtime.wheels import pyodide_folder
from slopelab.building.site_files import SiteFiles

PROBES = Path(__file__).with_name("probes")
# Each probe is a usual use of a module. Its packs are fetched for any program that imports that module.
PROBED_MODULES = {
    CORE: "slopelab",
    "numpy": "numpy",
    "sklearn": "sklearn",
    "matplotlib": "matplotlib",
    "pandas": "pandas",
    "tables": "slopelab.regression.tables",
}
PROBE_JOB = {"variables": {"X": [1, 2, 3, 4, 5], "y": [2.5, 3.5, 6.5, 7.5, 11]}}


@dataclass(frozen=True)
class _Recipe:
    name: str
    # Changes whenever the contents do.
    key: str
    contents: Callable[[], dict[str, bytes]]


def probe_code(name: str) -> str:
    return (PROBES / f"using_{name}.py").read_text(encoding="utf-8")


def publish_runtime(site: SiteFiles, python: BuildPython) -> dict[str, Any]:
    """Call this after the course's programs have been traced."""
    opened_by = _trace_probes(python)
    packs = assign_packs(python.library, opened_by)
    by_import = {
        module: sorted({packs[path] for path in opened_by[name]} - {CORE}, key=_shared_first)
        for name, module in PROBED_MODULES.items()
    }
    recipes = {recipe.name: recipe for recipe in [_interpreter(), *_library_recipes(python, packs)]}
    probed_imports = {each for name in PROBED_MODULES for each in _trace(python, name).imports}
    for trace in python.traces:
        if recipe := _course_recipe(trace, python, packs, by_import):
            recipes[recipe.name] = recipe
            for module in set(trace.imports) - probed_imports:
                by_import[module] = sorted({*by_import.get(module, []), recipe.name})

    described = {}
    for name, folder in _compress(list(recipes.values())).items():
        file = next(folder.glob("*.xz"))
        site.contents[f"runtime/{file.name}"] = file
        described[name] = {
            "address": f"runtime/{file.name}",
            "size": file.stat().st_size,
            "fullSize": int((folder / "full-size").read_text()),
            "companions": companions_of(name, python.library, packs),
        }
    return {
        "worker": site.add_asset("worker.js", bundle_worker("sandbox/worker.ts").read_bytes()),
        "downloader": site.add_asset("downloader.js", bundle_worker("python/downloader.ts").read_bytes()),
        "packs": described,
        "byImport": dict(sorted(by_import.items())),
    }


def _shared_first(pack_name: str) -> tuple[int, str]:
    return -pack_name.count("-"), pack_name


def _trace(python: BuildPython, probe: str) -> Trace:
    return python.trace(probe_code(probe), {} if probe in (CORE, "tables") else PROBE_JOB)


def _trace_probes(python: BuildPython) -> dict[str, list[str]]:
    python.files  # noqa: B018 - compiled once, before the threads want it
    with ThreadPoolExecutor(2) as pool:
        traces = pool.map(partial(_trace, python), PROBED_MODULES)
        return {name: trace.files for name, trace in zip(PROBED_MODULES, traces, strict=True)}


def _interpreter() -> _Recipe:
    def contents() -> dict[str, bytes]:
        folder = pyodide_folder()
        # The worker runs the glue as a function's body, where module syntax is not allowed.
        glue = (folder / "pyodide.asm.mjs").read_bytes()
        glue = b'"use strict";' + glue.replace(b"import.meta.url", b"location.href")
        lock = json.loads((folder / "pyodide-lock.json").read_text())
        return {
            "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
            "pyodide.asm.js": glue.replace(b"export default ", b"return "),
            "pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),
        }

    return _Recipe("python", digest((pyodide_folder() / "package.json").read_bytes()), contents)


def _library_recipes(python: BuildPython, packs: dict[str, str]) -> list[_Recipe]:
    members: dict[str, dict[str, Stored]] = defaultdict(dict)
    for path, name in packs.items():
        members[name][path] = python.files[path]
    catalog = json.dumps(catalog_of(python.files, packs), separators=(",", ":")).encode()
    return [
        _recipe(name, files, {"catalog.json": catalog} if name == CORE else {})
        for name, files in members.items()
    ]


def _course_recipe(
    trace: Trace, python: BuildPython, packs: dict[str, str], by_import: dict[str, list[str]]
) -> _Recipe | None:
    """What one challenge needs beyond the probes. It is a copy, so no other pack depends on the course."""
    libraries = {module.partition(".")[0] for module in trace.imports}
    at_hand = {
        CORE,
        *(name for library in libraries & {*PROBED_MODULES} for name in by_import.get(library, [])),
    }
    extra = {path: python.files[path] for path in trace.files if packs[path] not in at_hand}
    return _recipe(f"course-{digest(*extra)[:6]}", extra, {}) if extra else None


def _recipe(name: str, files: dict[str, Stored], more: dict[str, bytes]) -> _Recipe:
    # A stored file's place includes the key of its distribution.
    key = digest(json.dumps(files), *more.values())
    return _Recipe(name, key, lambda: {path: stored.read() for path, stored in files.items()} | more)


def _compress(recipes: list[_Recipe]) -> dict[str, Path]:
    def folder_of(recipe: _Recipe) -> Path:
        return cached_folder("packs", digest(recipe.name, recipe.key), partial(_compress_into, recipe))

    waiting = [recipe for recipe in recipes if not is_cached("packs", digest(recipe.name, recipe.key))]
    if waiting:
        with step(f"Compressing {len(waiting)} runtime packs"), ThreadPoolExecutor(2) as pool:
            list(pool.map(folder_of, waiting))
    return {recipe.name: folder_of(recipe) for recipe in recipes}


def _compress_into(recipe: _Recipe, folder: Path) -> None:
    # Pages offers only gzip, which makes these nearly half as large again. Most students
    # never fetch the sources, so those are not worth a slow first build.
    preset = 2 if recipe.name.startswith("source-of-") else 6
    whole = pack(recipe.contents())
    compressed = lzma.compress(whole, check=lzma.CHECK_CRC32, preset=preset)
    (folder / f"{recipe.name}-{digest(compressed)[:12]}.xz").write_bytes(compressed)
    (folder / "full-size").write_text(str(len(whole)))
