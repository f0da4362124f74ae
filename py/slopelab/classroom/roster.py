"""Decides which hand-ins are from the same student, and which of those counts."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import TypedDict

from slopelab.classroom.submissions import Rejected


class Sender(TypedDict):
    file: str
    name: str
    studentId: str
    author: str
    savedAt: str


@dataclass(frozen=True)
class Student:
    # The position of the hand-in that counts.
    index: int
    notes: list[str]


@dataclass(frozen=True)
class Roster:
    students: list[Student]
    duplicates: list[Rejected]


def build_roster(senders: list[Sender]) -> Roster:
    """One student has one name and, with it, one student ID or one body of saved work. The latest counts."""
    kept: list[int] = []
    duplicates = []
    by_id: dict[tuple[str, str], Sender] = {}
    by_work: dict[tuple[str, str], Sender] = {}
    for index in sorted(range(len(senders)), key=lambda index: senders[index]["savedAt"], reverse=True):
        sender = senders[index]
        name, student_id = _plain(sender["name"]), _plain(sender["studentId"])
        later = by_id.get((name, student_id)) or by_work.get((name, sender["author"]))
        if later and student_id and _plain(later["studentId"]) not in ("", student_id):
            later = None
        if later:
            duplicates.append(Rejected(sender["file"], _why_duplicate(sender, later)))
        else:
            kept.append(index)
        by_work.setdefault((name, sender["author"]), later or sender)
        if student_id:
            by_id.setdefault((name, student_id), later or sender)
    kept.sort(key=lambda index: (_alphabetical(senders[index]["name"]), senders[index]["studentId"], index))
    notes = _notes([senders[index] for index in kept])
    return Roster([Student(*student) for student in zip(kept, notes, strict=True)], duplicates)


def _why_duplicate(sender: Sender, later: Sender) -> str:
    if sender["savedAt"] == later["savedAt"]:
        return f"A duplicate of “{later['file']}”: the same student, saved at the same moment."
    return f"A duplicate: the same student saved “{later['file']}” later, and that one counts."


def _notes(students: list[Sender]) -> list[list[str]]:
    shared = {
        "Another student has this name": [_plain(student["name"]) for student in students],
        "Another student has this ID": [_plain(student["studentId"]) for student in students],
        "Same saved work as another student": [student["author"] for student in students],
    }
    counts = {note: Counter(filter(None, values)) for note, values in shared.items()}
    return [
        [note for note, values in shared.items() if counts[note][values[index]] > 1]
        for index in range(len(students))
    ]


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _alphabetical(name: str) -> str:
    return unicodedata.normalize("NFD", _plain(name))
