import pytest

from tests.grading.local_python import check
from tests.grading.samples import all_programs


@pytest.mark.parametrize("program", all_programs(), ids=lambda program: program["id"])
def test_verdict_and_named_mistake(program):
    verdict = check(program["challenge"], program["code"])["verdict"]
    # A right program whose retyped data cannot be swapped keeps its label, and is asked to use X and y.
    status = "failed" if program.get("mistake") == "retyped-data" else program["expect"] + "ed"
    assert (verdict["status"], verdict["mistake"]) == (status, program.get("mistake"))
