import pytest

from tests.grading.local_python import check
from tests.grading.samples import all_programs


@pytest.mark.parametrize("program", all_programs(), ids=lambda program: program["id"])
def test_verdict_and_named_mistake(program):
    verdict = check(program["challenge"], program["code"])["verdict"]
    assert (verdict["status"], verdict["mistake"]) == (program["expect"] + "ed", program.get("mistake"))
