"""Explains common exceptions in a beginner's words."""

import re
from typing import NamedTuple

from slopelab.grading.error_guide import GUIDE, USUAL_IMPORTS
from slopelab.grading.findings import listed
from slopelab.grading.typography import mend, odd_characters
from slopelab.running.records import Error

LONGEST_CODE = 20_000


class Explanation(NamedTuple):
    name: str
    text: str
    fixed_code: str | None = None


def explain(error: Error, code: str) -> Explanation | None:
    number = error["line"] or 0
    line = "".join(code.split("\n")[number - 1 : number])[:500] if number else ""
    return _odd_typing(error, code, line) or _missing_import(error) or _from_guide(error, line)


def _odd_typing(error: Error, code: str, line: str) -> Explanation | None:
    is_cause = re.match(r"invalid (non-printable )?character|unterminated (f-)?string", error["message"])
    kinds = odd_characters(line) if error["type"] == "SyntaxError" and is_cause else []
    fixed = mend(code) if kinds and len(code) <= LONGEST_CODE else None
    if not fixed:
        return None
    return Explanation(
        "curly-quotes" if kinds[0] == "curly quotes" else "odd-character",
        f"This line has {listed(kinds)}, which Python cannot read. Tablets and word processors put such "
        "characters in. Python needs the plain ones from the keyboard.",
        fixed,
    )


def _missing_import(error: Error) -> Explanation | None:
    match = re.match(r"name '(\w+)' is not defined", error["message"])
    if error["type"] != "NameError" or not match or match[1] not in USUAL_IMPORTS:
        return None
    text = f"`{match[1]}` has to be imported before it is used. Put `{USUAL_IMPORTS[match[1]]}` at the top."
    return Explanation("missing-import", text)


def _from_guide(error: Error, line: str) -> Explanation | None:
    raised = f"{error['type']}: {error['message'][:500]}"
    for entry in GUIDE:
        match = re.match(entry.error, raised)
        has_words = "{suggestion}" not in entry.text or error["suggestion"]
        if match and has_words and re.search(entry.line, line):
            return Explanation(entry.name, entry.text.format(*match.groups(), suggestion=error["suggestion"]))
    return None
