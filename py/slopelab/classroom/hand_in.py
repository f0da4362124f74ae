"""Reads the file that a student hands in. docs/classroom.md states the format."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import accumulate
from typing import Any, TypedDict, TypeVar

from slopelab.refusal import Refusal

FORMAT = "slopelab-hand-in"
VERSION = 1
MAX_BYTES = 5_000_000
MAX_NESTING = 20
MAX_NAME_LENGTH = 200

T = TypeVar("T")


class Draft(TypedDict):
    code: str
    editedAt: str


class ChallengeWork(Draft):
    attempts: int
    hintsUsed: int
    walkthroughSteps: int
    solved: bool
    solvedCode: str | None
    earlier: list[Draft]


class Answer(TypedDict):
    answer: str
    correct: bool
    answeredAt: str


class HandIn(TypedDict):
    format: str
    version: int
    course: str
    name: str
    studentId: str
    author: str
    savedAt: str
    challenges: dict[str, ChallengeWork]
    answers: dict[str, Answer]
    chaptersRead: list[str]
    scratchpad: Draft | None


def read_hand_in(data: bytes, course_id: str) -> HandIn:
    """The file's known fields, each of its stated type, with times in UTC."""
    file = _Field(_parse(data))
    if not isinstance(file.value, dict) or file["format"].value != FORMAT:
        raise Refusal("This is not a hand-in file. Use the file that the Hand in button downloads.")
    version = file["version"].count()
    if version > VERSION:
        raise Refusal(
            f"This file is in a newer format (version {version}) than this site reads (version {VERSION}). "
            "Open it on the site that made it, or update this one."
        )
    if version < 1:
        raise file["version"].damaged("a version number")
    course = file["course"].name()
    if course != course_id:
        raise Refusal(f"This file is from another course, “{course}”. This course is “{course_id}”.")
    return HandIn(
        format=FORMAT,
        version=version,
        course=course,
        name=file["name"].name(),
        studentId=file["studentId"].optional(_Field.name) or "",
        author=file["author"].name(),
        savedAt=file["savedAt"].time(),
        challenges=file["challenges"].mapping(_challenge_work),
        answers=file["answers"].mapping(_answer),
        chaptersRead=file["chaptersRead"].sequence(_Field.name),
        scratchpad=file["scratchpad"].optional(_draft),
    )


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"This file is too large for a hand-in, which is at most {MAX_BYTES // 10**6} MB.")


def _parse(data: bytes) -> object:
    check_size(len(data))
    if not data:
        raise Refusal("This file is empty.")
    try:
        text = data.decode(json.detect_encoding(data))
        # The JSON parser recurses in C, and running out of stack there ends a browser's interpreter.
        if _nesting(text) <= MAX_NESTING:
            return json.loads(text)
    except ValueError as error:
        if FORMAT.encode() not in data:
            return None
        cause = f"near line {error.lineno}" if isinstance(error, json.JSONDecodeError) else "in its text"
        raise Refusal(f"This file is damaged or cut short {cause}. Download the hand-in again.") from error
    raise Refusal(f"This is not a hand-in file: it is nested more than {MAX_NESTING} levels deep.")


def _nesting(text: str) -> int:
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


@dataclass(frozen=True)
class _Field:
    """A value from the file, with the path to name if it is not what it should be."""

    value: Any
    path: str = ""

    def damaged(self, expected: str) -> Refusal:
        fault = "is missing" if self.value is None else f"is not {expected}"
        return Refusal(f"This file is damaged: “{self.path[:80]}” {fault}. Download the hand-in again.")

    def of_type(self, kind: type[T], expected: str) -> T:
        if type(self.value) is not kind:
            raise self.damaged(expected)
        return self.value

    def __getitem__(self, key: str) -> "_Field":
        return _Field(self.of_type(dict, "an object").get(key), f"{self.path}.{key}".lstrip("."))

    def text(self) -> str:
        return self.of_type(str, "text")

    def name(self) -> str:
        if len(self.text()) > MAX_NAME_LENGTH:
            raise self.damaged(f"within {MAX_NAME_LENGTH} characters")
        return self.text()

    def flag(self) -> bool:
        return self.of_type(bool, "true or false")

    def count(self) -> int:
        count = self.of_type(int, "a count")
        if not 0 <= count < 10**9:
            raise self.damaged("a count")
        return count

    def time(self) -> str:
        """As JavaScript writes it, so that the later time is also the later text."""
        try:
            moment = datetime.fromisoformat(self.text())
            moment = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
        except (ValueError, OverflowError) as error:
            raise self.damaged("a time such as 2030-01-31T09:30:00Z") from error
        return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def optional(self, read: Callable[["_Field"], T]) -> T | None:
        return None if self.value is None else read(self)

    def mapping(self, read: Callable[["_Field"], T]) -> dict[str, T]:
        return {key: read(self[key]) for key in self.of_type(dict, "an object")}

    def sequence(self, read: Callable[["_Field"], T]) -> list[T]:
        return [read(_Field(item, self.path)) for item in self.of_type(list, "a list")]


def _draft(field: _Field) -> Draft:
    return Draft(code=field["code"].text(), editedAt=field["editedAt"].time())


def _challenge_work(field: _Field) -> ChallengeWork:
    return ChallengeWork(
        **_draft(field),
        attempts=field["attempts"].count(),
        hintsUsed=field["hintsUsed"].count(),
        walkthroughSteps=field["walkthroughSteps"].count(),
        solved=field["solved"].flag(),
        solvedCode=field["solvedCode"].optional(_Field.text),
        earlier=field["earlier"].sequence(_draft),
    )


def _answer(field: _Field) -> Answer:
    return Answer(
        answer=field["answer"].text(),
        correct=field["correct"].flag(),
        answeredAt=field["answeredAt"].time(),
    )
