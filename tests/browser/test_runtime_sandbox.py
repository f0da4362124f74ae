"""A student's program can `import js`. It must find nothing of the page's there."""

import pytest
from playwright.sync_api import expect

from tests.support.actions import run
from tests.support.isolation import REACH_OUT, READ_STORAGE, STORE_A_SECRET
from tests.support.pages_server import PagesServer


@pytest.fixture(scope="module")
def scratchpad(new_module_page, site):
    page = new_module_page()
    page.goto(site.url + "#scratchpad")
    return page


def test_storage_is_out_of_reach(scratchpad):
    scratchpad.evaluate(STORE_A_SECRET)
    output = run(scratchpad, READ_STORAGE).inner_text()
    assert output.split() == ["origin", "null", *["denied"] * 3]


def test_a_second_server_is_out_of_reach(scratchpad, tmp_path):
    with PagesServer(tmp_path) as second:
        output = run(scratchpad, REACH_OUT.replace("ADDRESS", second.url)).inner_text()
        scratchpad.wait_for_timeout(500)
        assert output.split() == ["tried"] * 5
        assert second.requests == []
        # The server does hear from the page, so its silence above means something.
        scratchpad.evaluate("address => fetch(address, { mode: 'no-cors' }).then(() => {})", second.url)
        assert second.requests == ["index.html"]


def test_library_files_cannot_be_changed(scratchpad):
    expect(run(scratchpad, "import json\nopen(json.__file__, 'w')")).to_contain_text("PermissionError")


def test_output_is_only_ever_text(scratchpad):
    output = run(scratchpad, "print('<img src=x onerror=alert(1)>')")
    expect(output).to_contain_text("<img src=x")
    expect(output.locator("img")).to_have_count(0)


def test_the_clock_that_stands_in_for_an_interrupt_buffer_leaves_python_warm(build_python):
    """Pyodide does not document that this works, so a new release must pass this."""
    build_python.run_afresh("import colorsys", {})
    record = build_python.run_afresh("while True:\n    pass", {"seconds": 0.2})
    assert record["ending"] == "timeout"
    assert build_python.run_afresh("import sys\nprint('colorsys' in sys.modules)", {})["output"] == "True\n"
