"""The way into the student's interpreter: runs a program and records what it did. It judges nothing."""

import contextvars
import importlib
import os

from slopelab.running.compiling import may_leave_traces, parse_quietly
from slopelab.running.host import Host
from slopelab.running.records import TIME_LIMIT, Inputs, Job, Record, Run
from slopelab.running.retyped import is_column, retyped_columns
from slopelab.running.trial import Trial

__all__ = ["Host", "run_job", "warm"]

# matplotlib's default backend in Pyodide needs the page's own thread.
os.environ["MPLBACKEND"] = "agg"


def run_job(code: str, job: Job, host: Host) -> Record:
    trials: list[Trial] = []

    def try_on(inputs: Inputs, swaps_data: bool) -> Run:
        trials.append(Trial(code, job, inputs, host, swaps_data=swaps_data))
        return contextvars.copy_context().run(trials[-1].run)

    first = try_on(job, swaps_data=False)
    hidden: list[Run] = []
    for inputs in job.get("hidden", []) if first["ending"] in ("finished", "exit") else []:
        run = try_on(inputs, swaps_data=True)
        if run["error"] and _retypes_only_some(code, job):
            as_written = try_on(inputs, swaps_data=False)
            run = as_written if as_written["ending"] == "finished" else run
        hidden.append(run)
        if run["ending"] == "timeout":
            break
    return {
        **first,
        "hidden": hidden,
        "files": list(job.get("files", {})),
        "seconds": job.get("seconds", TIME_LIMIT),
        "spent": any(trial.is_spent for trial in trials) or may_leave_traces(code),
    }


def _retypes_only_some(code: str, job: Job) -> bool:
    """Then what looks like a given column may be something else: `[1, 2, 3, 4, 5]` has many uses."""
    given = job.get("variables", {})
    return 0 < len(retyped_columns(parse_quietly(code), given)) < sum(map(is_column, given.values()))


def warm(module: str) -> None:
    """Imports a module ahead of need."""
    importlib.import_module(module)
