"""Checks of which library functions a program called, and what it imported."""

import ast

from slopelab.grading.findings import Diagnosis, Evidence, Finding, listed
from slopelab.grading.rubric import Check
from slopelab.running.compiling import parse_quietly
from slopelab.running.records import Use

# Stands for a package in the name of a function that the student writes.
OWN = "program."


def check_never_calls(check: Check, evidence: Evidence) -> Finding | None:
    calls = [
        call for run in evidence.runs.values() for call in run["calls"] if call["name"] in check["names"]
    ]
    if not calls:
        return None
    return Finding(
        "This uses something that the task rules out.",
        f"{_place(calls[0])} calls {_function(calls[0]['name'])}.",
        {"diagnosis": "forbidden-call"},
        Diagnosis("forbidden-call", "Take that call out, and work out its result yourself."),
    )


def check_calls(check: Check, evidence: Evidence) -> Finding | None:
    if any(call["name"] in check["names"] for call in evidence.runs[0]["calls"]):
        return None
    # Other checks call the program's own functions, so the record cannot tell whether the program does.
    names = (node.id for node in ast.walk(parse_quietly(evidence.code)) if isinstance(node, ast.Name))
    if any(OWN + name in check["names"] for name in names):
        return None
    wanted = listed([_function(name) for name in check["names"]], "or")
    return Finding(
        "This leaves out something that the task asks for.", f"It never calls {wanted}.", {"calls": []}
    )


def check_imports(check: Check, evidence: Evidence) -> Finding | None:
    """`names` holds the modules that are allowed."""
    imports = [
        use for run in evidence.runs.values() for use in run["imports"] if use["name"] not in check["names"]
    ]
    if not imports:
        return None
    return Finding(
        "This uses something that the task rules out.",
        f"{_place(imports[0])} imports `{imports[0]['name']}`.",
        {"diagnosis": "forbidden-import"},
        Diagnosis("forbidden-import", "Take that import out, and write the steps that it did for you."),
    )


def _place(use: Use) -> str:
    return f"Line {use['line']}" if use["line"] else "The program"


def _function(name: str) -> str:
    if name.startswith(OWN):
        return f"`{name.removeprefix(OWN)}`"
    return f"`{name.rpartition('.')[2]}` from `{name.partition('.')[0]}`"
