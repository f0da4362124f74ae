"""Remembers attributes before they are overwritten, so that `np.mean = 3` ends with the run."""

from contextlib import suppress
from types import ModuleType
from typing import Any

_ABSENT = object()


class Journal:
    def __init__(self) -> None:
        self._before: dict[tuple[int, str], tuple[object, object]] = {}

    def note(self, target: Any, name: str) -> Any:
        """Returns `target`, so that `a.b = c` can be rewritten as `note(a, "b").b = c`."""
        if type(target).__module__ != "__main__" and (id(target), name) not in self._before:
            self._before[id(target), name] = (target, _current(target, name))
        return target

    def set(self, target: object, name: str, value: object) -> None:
        _set(self.note(target, name), name, value)

    def delete(self, target: object, name: str) -> None:
        _delete(self.note(target, name), name)

    def has_changed_a_module(self) -> bool:
        return any(isinstance(target, ModuleType) for target, _ in self._before.values())

    def undo(self) -> None:
        while self._before:
            (_, name), (target, value) = self._before.popitem()
            # The write may have been refused, and then so is this.
            with suppress(Exception):
                if value is _ABSENT:
                    _delete(target, name)
                else:
                    _set(target, name, value)


def _current(target: object, name: str) -> object:
    if isinstance(target, type):
        return vars(target).get(name, _ABSENT)
    with suppress(Exception):
        value = getattr(target, name)
        is_method = not isinstance(target, ModuleType) and getattr(value, "__self__", None) is target
        return _ABSENT if is_method else value
    return _ABSENT


# Bound now, since a program can overwrite these too.
_set, _delete = setattr, delattr
