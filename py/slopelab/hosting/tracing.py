"""Lets the build see which imports a program sets off, so that the page can make them ahead of time."""

import importlib._bootstrap as bootstrap
from types import ModuleType
from typing import Any

_outermost: list[str] = []


def watch_imports() -> None:
    find_and_load = bootstrap._find_and_load  # type: ignore[attr-defined]
    depth = 0

    def watched(name: str, importer: Any) -> ModuleType:
        nonlocal depth
        depth += 1
        try:
            module: ModuleType = find_and_load(name, importer)
        finally:
            depth -= 1
        if depth == 0 and name not in _outermost:
            _outermost.append(name)
        return module

    bootstrap._find_and_load = watched  # type: ignore[attr-defined]


def outermost_imports() -> list[str]:
    return _outermost
