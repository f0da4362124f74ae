"""The way into the grader: turns the record of a run into what the page shows."""

from typing import Any

from slopelab.grading import notices
from slopelab.grading.record import BadRecord, printable, read_record
from slopelab.running.records import Record

Report = dict[str, Any]


def report_run(code: str, ending: str, record: str) -> Report:
    if ending != "finished":
        return _bare_report(record, notices.INTERRUPTIONS[ending])
    try:
        return _report(code, read_record(record))
    except BadRecord:
        return _bare_report("", notices.UNREADABLE)


def _bare_report(output: str, notice: str) -> Report:
    return {"output": printable(output), "figures": [], "error": None, "notices": [notice], "verdict": None}


def _report(code: str, record: Record) -> Report:
    error = record["error"]
    return {
        "output": record["output"],
        "figures": record["figures"],
        "error": error
        and {"traceback": error["traceback"], "line": error["line"], "explanation": None, "fixedCode": None},
        "notices": notices.notices_of(record),
        "verdict": None,
    }
