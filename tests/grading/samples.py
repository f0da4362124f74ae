"""Solutions to the two main challenges as learners write them: model-written, model-labelled."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "samples/programs"


def batch(number):
    lines = (FOLDER / f"batch-{number}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def all_programs():
    return [program for number in range(len(list(FOLDER.glob("batch-*")))) for program in batch(number)]
