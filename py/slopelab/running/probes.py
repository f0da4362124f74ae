"""Tries the things that a program defined, and turns the results into plain data."""

import ast
import math
from typing import Any

from slopelab.running.errors import describe_error
from slopelab.running.records import Value

MOST_NUMBERS = 5000


def evaluate_probe(probe: str, scope: dict[str, Any], code: str) -> Value:
    """Runs the probe's statements. The last is an expression, and gives the value."""
    tree = ast.parse(probe)
    last = tree.body.pop()
    assert isinstance(last, ast.Expr)
    reached = False
    try:
        exec(compile(tree, "<check>", "exec"), scope)
        reached = True
        value = eval(compile(ast.Expression(last.value), "<check>", "eval"), scope)
        plain = _plain(value)
        return {"text": _text(plain)[:300], "numbers": _numbers(plain), "error": None, "reached": True}
    except Exception as error:
        return {"text": "", "numbers": None, "error": describe_error(error, code), "reached": reached}


def _plain(value: Any) -> Any:
    """Arrays, series, tuples and generators of the same numbers are all the same answer."""
    if isinstance(value, type):
        return value
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, list | tuple | range) or hasattr(value, "__next__"):
        return [_plain(each) for each, _ in zip(value, range(MOST_NUMBERS), strict=False)]
    return float(value) if hasattr(value, "__float__") and not isinstance(value, int) else value


def _numbers(plain: object) -> list[float | None] | None:
    if isinstance(plain, int | float):
        return [float(plain) if math.isfinite(plain) else None]
    if not isinstance(plain, list):
        return None
    numbers: list[float | None] = []
    for part in map(_numbers, plain[:MOST_NUMBERS]):
        if part is None:
            return None
        numbers += part
        if len(numbers) > MOST_NUMBERS:
            break
    return numbers[:MOST_NUMBERS]


def _text(plain: object) -> str:
    if isinstance(plain, list):
        return "[" + ", ".join([*map(_text, plain[:8]), *["..."] * (len(plain) > 8)]) + "]"
    if isinstance(plain, float):
        return f"{plain:.6g}"
    is_readable = plain is None or isinstance(plain, int | str | dict)
    return repr(plain) if is_readable else f"a {type(plain).__name__} object"
