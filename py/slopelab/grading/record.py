"""Reads the record that the student's interpreter sent. The program could have written any of it."""

import json
import re
import sys
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from slopelab.running.records import KEPT_CHARACTERS, MOST_FIGURES, Record

LONGEST_TEXT = 2 * KEPT_CHARACTERS + 100
LONGEST_LIST = 5000
MOST_RUNS = 20
_PNG = re.compile(r"iVBORw0KGg[A-Za-z0-9+/]*={0,2}")


class BadRecord(ValueError):
    """It is not what our runner writes."""


def read_record(text: str) -> Record:
    try:
        record = cast(Record, _checked(json.loads(text), Record))
    except (ValueError, RecursionError) as error:
        raise BadRecord from error
    are_pictures = all(_PNG.fullmatch(figure["png"]) for figure in record["figures"])
    if not are_pictures or len(record["figures"]) > MOST_FIGURES or len(record["hidden"]) > MOST_RUNS:
        raise BadRecord
    return record


def printable(text: str) -> str:
    """Capped, and without the half characters that cannot be encoded."""
    return text[:LONGEST_TEXT].encode(errors="replace").decode()


def _checked(value: Any, kind: Any, key: str = "") -> Any:
    """The value with nothing but what `kind` declares."""
    if kind is float and type(value) in (int, float) and abs(value) <= sys.float_info.max:
        return float(value)
    if kind is str and type(value) is str:
        return value if key == "png" else printable(value)
    if kind in (bool, NoneType) and type(value) is kind:
        return value
    if kind is int and type(value) is int and 0 <= value < 10**9:
        return value
    origin, options = _parts(kind)
    if origin is list and type(value) is list and len(value) <= LONGEST_LIST:
        return [_checked(each, options[0]) for each in value]
    if origin in (UnionType, Union):
        return None if value is None else _checked(value, options[0])
    if origin is Literal and value in options:
        return value
    if origin is dict and type(value) is dict and value.keys() >= options.keys():
        return {name: _checked(value[name], field, name) for name, field in options.items()}
    raise BadRecord


@cache
def _parts(kind: Any) -> tuple[Any, Any]:
    return (dict, get_type_hints(kind)) if is_typeddict(kind) else (get_origin(kind), get_args(kind))
