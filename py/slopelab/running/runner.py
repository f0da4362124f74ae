"""The way into the student's interpreter: runs a program and records what it did. It judges nothing."""

import contextvars
import importlib
import os

from slopelab.running.compiling import may_leave_traces
from slopelab.running.host import Host
from slopelab.running.records import TIME_LIMIT, Job, Record, Run
from slopelab.running.trial import Trial

__all__ = ["Host", "run_job", "warm"]

# matplotlib's default backend in Pyodide needs the page's own thread.
os.environ["MPLBACKEND"] = "agg"


def run_job(code: str, job: Job, host: Host) -> Record:
    runs: list[Run] = []
    is_spent = False
    for inputs in [job, *job.get("hidden", [])]:
        trial = Trial(code, job, inputs, host)
        runs.append(contextvars.copy_context().run(trial.run))
        is_spent |= trial.is_spent
        if runs[0]["ending"] not in ("finished", "exit") or runs[-1]["ending"] == "timeout":
            break
    return {
        **runs[0],
        "hidden": runs[1:],
        "files": list(job.get("files", {})),
        "seconds": job.get("seconds", TIME_LIMIT),
        "spent": is_spent or may_leave_traces(code),
    }


def warm(module: str) -> None:
    """Imports a module ahead of need."""
    importlib.import_module(module)
