"""A returning visit to an Applied verdict, in Firefox and WebKit."""

from statistics import median

from tests.bench.startup import PASSED, PRESS
from tests.support.engines import ENGINES, Student, install_engines, open_engine
from tests.support.solutions import APPLIED, GIVEN


def compare(_playwright, our_site, stock_site, rounds):
    install_engines()
    for engine in ENGINES:
        with open_engine(engine) as driver:
            student, ours, stock = Student(driver), [], []
            student.open(our_site.url + "#applied")
            student.type_code(APPLIED)
            for _ in range(1 + rounds):
                student.open(our_site.url + "#applied")
                timing = driver.execute_script(f"{PRESS}; return pressAndTime('Check', arguments[0])", PASSED)
                assert timing["succeeded"]
                ours.append(timing["at"] / 1000)
                student.open(stock_site.url)
                stock.append(
                    driver.execute_script("return runProgram(arguments[0])", GIVEN + APPLIED)["at"] / 1000
                )
        yield f"{engine}: returning visit to Applied verdict (s)", median(ours[1:]), median(stock[1:])
