"""Decides which pack each library file belongs to."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from slopelab.building.runtime.library import Distribution
from slopelab.building.runtime.pack_format import Stored

CORE = "core"
# Only tracebacks, `inspect` and compilers read these.
SOURCE_SUFFIXES = (".py", ".pyi", ".pyx", ".pxd", ".pxi", ".tp", ".h", ".hpp", ".c", ".cpp", ".a", ".f90")


def assign_packs(
    library: Mapping[str, Distribution], opened_by: Mapping[str, Collection[str]]
) -> dict[str, str]:
    """Files that the same probes open share a pack. The others go with the rest of their distribution."""
    probes_opening = defaultdict(list)
    for probe, paths in opened_by.items():
        for path in paths:
            probes_opening[path].append(probe)

    def pack_of(path: str, distribution: str) -> str:
        probes = probes_opening.get(path, [])
        if CORE in probes or distribution == "slopelab":
            return CORE
        if probes:
            return "for-" + "-".join(probes)
        return f"{'source' if path.endswith(SOURCE_SUFFIXES) else 'rest'}-of-{distribution}"

    return {path: pack_of(path, name) for name, each in library.items() for path in each.files}


def companions_of(pack: str, library: Mapping[str, Distribution], packs: Mapping[str, str]) -> list[str]:
    """What to fetch along with a pack that was found missing, as each further miss costs a restart."""
    if pack.startswith("source-of-"):
        return []
    owners = [name for name, each in library.items() if any(packs[path] == pack for path in each.files)]
    needed = [*owners, "stdlib"]
    for name in needed:
        needed += [dependency for dependency in library[name].depends if dependency not in needed]
    kinds = ("for-", "rest-of-") if pack.startswith("rest-of-") else ("for-",)
    # The standard library has a few files in every probe's pack, which would bring them all.
    related = {packs[path] for name in needed if name != "stdlib" for path in library[name].files}
    return sorted(each for each in related | {"rest-of-stdlib"} if each.startswith(kinds) and each != pack)


def catalog_of(files: Mapping[str, Stored], packs: Mapping[str, str]) -> dict[str, Any]:
    """Nested folders, down to each file's size and pack."""
    root: dict[str, Any] = {}
    for path in sorted(files):
        *folders, name = path.split("/")
        folder = root
        for each in folders:
            folder = folder.setdefault(each, {})
        folder[name] = [files[path].size, packs[path]]
    return root
