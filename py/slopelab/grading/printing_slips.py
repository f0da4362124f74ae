"""Mistakes that show in any challenge that asks for printed numbers."""

import re

from slopelab.grading import typed_data
from slopelab.grading.findings import Diagnosis, Evidence, listed, they_are
from slopelab.grading.following import shows_in_order
from slopelab.grading.numbers import is_blown_up
from slopelab.grading.reading import Reading

_NOT_A_NUMBER = {
    r"\{[A-Za-z_][^{}'\"\n]{0,60}\}": Diagnosis(
        "missing-f-prefix",
        'The braces were printed as they stand. Put an `f` before the opening quote, as in `f"{value}"`.',
    ),
    r"<(bound method|built-in (method|function)|function) ": Diagnosis(
        "missing-parentheses",
        "A function was printed in place of its result. Call it, with parentheses after its name.",
    ),
}


def sure_diagnosis(evidence: Evidence, reading: Reading, wrong: list[str]) -> Diagnosis | None:
    """What shows in the form of the output, whatever the method was."""
    output, numbers = evidence.runs[0]["output"], reading.printouts[0].numbers
    them = listed([f"the {name}" for name in wrong])
    if not output.strip():
        advice = f"A value is shown only if you print it. Use `print(...)` to show {them}."
        return Diagnosis("nothing-printed", advice, "Your program printed nothing.")
    right = {at for at in evidence.runs if all(reading.is_right(at, name) for name in wrong)}
    for pattern, diagnosis in _NOT_A_NUMBER.items():
        if 0 not in right and re.search(pattern, output):
            return diagnosis
    if not numbers:
        advice = f"Print the values of {them}. Anything inside quotes is printed as it stands."
        return Diagnosis("no-numbers-printed", advice, "Your program printed no numbers.")
    if many := [name for name in wrong if reading.array_called(name)]:
        return Diagnosis(
            "array-for-a-number",
            f"The {many[0]} should be one number, and it is a whole array. Somewhere an array is used "
            "where its sum, its mean or one of its values belongs.",
        )
    if all(_is_rounded(reading, name) for name in wrong):
        return Diagnosis("rounded-too-much", "The method is right. Print two decimal places or more.")
    if len(wrong) < len(reading.wanted) and _is_left_out(reading, wrong):
        name = "-".join(re.findall(r"\w+", wrong[0].lower()))
        return Diagnosis(f"{name}-not-printed", f"Print {them} as well.", f"{they_are(wrong)} missing.")
    if len(evidence.runs) < 2:
        return None
    if 0 in right and (
        typed := typed_data.fixed_size(evidence, right) or typed_data.unswappable_data(evidence)
    ):
        return typed
    if 0 not in right and (slip := typed_data.mistyped_data(evidence)):
        return slip
    provided = typed_data.provided_names(evidence)
    if 0 in right and (fixed := [name for name in wrong if _never_changes(reading, name)]):
        advice = f"The {fixed[0]} stays the same when the data changes. Work it out from {provided}."
        return Diagnosis("hard-coded-answer", advice + " Typing the number in does not count.")
    return None


def _is_rounded(reading: Reading, name: str) -> bool:
    if name in reading.lists or len(reading.printouts) < 3:
        return False
    truth = reading.truth(name)
    numbers = reading.printouts[0].numbers
    near = [numbers[at].text.partition(".")[2] for at in reading.following(truth, 0.05)]
    whole = ([round(value) for value in truth], [int(value) for value in truth])
    is_one_place = any(len(decimals.rstrip("0")) <= 1 for decimals in near) and all(
        claim is None or claim.value == round(claim.value, 1)
        for claim in (reading.claim(at, name) for at in reading.printouts)
    )
    return is_one_place or any(reading.following([*map(float, values)], 0) for values in whole)


def _is_left_out(reading: Reading, wrong: list[str]) -> bool:
    """Every printed number is accounted for, so none is an attempt at the missing ones."""
    found = {at for places in reading.found.values() for at in places}
    return not reading.lists and all(
        at in found or (label and label.name not in wrong) for at, label in enumerate(reading.labels(0))
    )


def _never_changes(reading: Reading, name: str) -> bool:
    if name in reading.lists:
        given = reading.wanted[name][0]
        printouts = reading.printouts.values()
        return bool(given) and all(shows_in_order(each, given, reading.tolerance) for each in printouts)
    same = reading.following([reading.truth(name)[0]] * len(reading.truth(name)))
    called = reading.called(0, name)
    return bool(same) and (not called or called[-1] in same)


def likely_diagnosis(evidence: Evidence, reading: Reading, wrong: list[str], run: int) -> Diagnosis | None:
    provided = typed_data.provided_names(evidence)
    claims = [claim.value for name in wrong if (claim := reading.claim(run, name))]
    if run and (rebuilt := typed_data.rebuilt_column(evidence)):
        return rebuilt
    if unused := typed_data.unused_data(evidence):
        return unused
    if any(map(is_blown_up, claims)):
        return Diagnosis(
            None,
            "A result of `nan`, `inf` or a huge number comes from dividing by zero, or from a loop that runs "
            "away. Print the value of each step to find where it starts.",
        )
    if run:
        return Diagnosis(
            None,
            "Either a number that belongs to the given data is typed into the code, or the method works "
            f"there by luck. Work everything out from {provided}.",
        )
    return None
