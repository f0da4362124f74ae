"""Describes an exception by the student's own lines, leaving out ours and the libraries'."""

import opcode
from collections.abc import Iterator
from itertools import groupby
from types import FrameType, ModuleType, TracebackType

from slopelab.running.records import PROGRAM_FILE, Error

MOST_FRAMES = 12
LONGEST_MESSAGE = 2000


def describe_error(error: BaseException, code: str) -> Error:
    source = code.replace("\r\n", "\n").split("\n")
    steps = list(_own_steps(error))
    lines = ["Traceback (most recent call last):"] if steps else []
    places = [(place, len(list(same))) for place, same in groupby(map(_place, steps))]
    for (line, function), times in places[-MOST_FRAMES:]:
        lines += [f"  Line {line}{function}", *(f"    {text.strip()}" for text in source[line - 1 : line])]
        if times > 1:
            lines.append(f"  [repeated {times - 1} more times]")
    at, message = last_line(error), _message(error)
    if isinstance(error, SyntaxError) and error.filename == PROGRAM_FILE and error.lineno:
        at, message = min(error.lineno, len(source)), error.msg
        text = source[at - 1]
        column = (error.offset or 1) - 1 - (len(text) - len(text.lstrip()))
        lines += [f"  Line {at}", f"    {text.strip()}", f"    {' ' * column}^"]
    name = type(error).__name__
    is_exception = not message.startswith("exceptions must derive")
    return {
        "type": name,
        "message": message,
        "traceback": "\n".join([*(line[:300] for line in lines), f"{name}: {message}" if message else name]),
        "line": at,
        "suggestion": _closest_name(error, steps[-1].tb_frame) if steps else None,
        "deliberate": bool(steps) and is_exception and (_is_raise(steps[-1]) or name == "NotFittedError"),
    }


def last_line(error: BaseException) -> int | None:
    lines = [_place(step)[0] for step in _own_steps(error)]
    return lines[-1] if lines else None


def calling_line(frame: FrameType | None) -> int | None:
    while frame and frame.f_code.co_filename != PROGRAM_FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def _own_steps(error: BaseException) -> Iterator[TracebackType]:
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == PROGRAM_FILE:
            yield step
        step = step.tb_next


def _place(step: TracebackType) -> tuple[int, str]:
    code = step.tb_frame.f_code
    # The jump that closes a loop can have no line, and that is where an interrupt lands.
    earlier = (line for start, _, line in code.co_lines() if line and start <= step.tb_lasti)
    line = step.tb_lineno if (step.tb_lineno or 0) > 0 else [1, *earlier][-1]
    return line, "" if code.co_name.startswith("<") else f", in {code.co_name}"


def _is_raise(step: TracebackType) -> bool:
    return step.tb_frame.f_code.co_code[step.tb_lasti] == opcode.opmap["RAISE_VARARGS"]


def _message(error: BaseException) -> str:
    try:
        return str(error)[:LONGEST_MESSAGE]
    except Exception:  # The program's own exception class may have a broken __str__.
        return ""


def _closest_name(error: BaseException, frame: FrameType) -> str | None:
    if isinstance(error, NameError):
        known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    elif isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
        # `dir` would load everything that the module has put off loading.
        namespace = object.__getattribute__(error.obj, "__dict__")
        known = [*namespace, *namespace.get("__all__", [])]
    elif isinstance(error, AttributeError):
        known = [*object.__dir__(error.obj)]
    else:
        return None
    import difflib

    wrong = str(error.name).lower()
    by_lower_case = {name.lower(): name for name in known if not name.startswith("_") and name != error.name}
    close = difflib.get_close_matches(wrong, by_lower_case, n=1, cutoff=0.72)
    return by_lower_case[close[0]] if close else None
