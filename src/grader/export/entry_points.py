"""What doctest, TESTed and unittest call in an exported suite. It is concatenated after `harness.py`."""

from __future__ import annotations

import linecache
import os
import sys
import traceback

from harness import MESSAGES, SuiteRunner, load_runner, parse_statement
from python.examples import MAX_EXCESS_OUTPUT, BoundedOutput, redirect_output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from harness import TestCase

# TESTed links the lines of a traceback to the submission only if the file has this name.
TESTED_FILE_NAME = "./submission.py"


def get_doctest_path() -> str:
    """Returns the path of the running doctest. Its namespace has no `__file__`, but its runner is on the stack."""
    for frame, _ in traceback.walk_stack(sys._getframe()):
        test: Any = frame.f_locals.get("test")
        # By name, because under `python -m doctest` the class belongs to `__main__`.
        if type(test).__name__ == "DocTest" and test.filename:
            return os.path.abspath(str(test.filename))
    raise FileNotFoundError(MESSAGES["no_doctest_path"])


def set_up_doctest(module_name: str) -> SuiteRunner:
    runner = load_runner(module_name, os.path.dirname(get_doctest_path()))
    sys.displayhook = runner.display_value  # Doctest restores its own afterwards.
    return runner


class TestedContext:
    """TESTed compares the standard output of each statement, and shows the traceback of an exception."""

    def __init__(self, runner: SuiteRunner) -> None:
        self.runner = runner

    def run_statement(self, source: str, expected_output: str = "", *example_fields: str) -> None:
        if example_fields:
            result = self.runner.run_statements_captured([parse_statement(source, expected_output, *example_fields)])
            self.runner.raise_last_exception(result)
            print(result["failure"]["actual_output"] if "failure" in result else expected_output, end="")
            return
        output = BoundedOutput(len(expected_output) + MAX_EXCESS_OUTPUT)
        with redirect_output(output, sys.displayhook):
            self.runner.run_source(source)
        print(output.getvalue(), end="")

    def check_case(self, case: TestCase) -> None:
        self.runner.raise_last_exception(self.runner.check_case(case))


def set_up_tested(imported_path: str) -> tuple[Callable[..., None], Callable[..., None]]:
    """`imported_path` is TESTed's `submission.__file__`. The source is in `common`, beside the working directory."""
    is_source = os.path.basename(imported_path) == "submission.py"
    directory = os.path.dirname(imported_path) if is_source else os.path.join(os.pardir, "common")
    search_path = sys.path[:]
    runner = load_runner("submission", directory, TESTED_FILE_NAME)
    sys.path[:] = search_path  # Otherwise TESTed would import the source, and run its main program.
    linecache.cache[TESTED_FILE_NAME] = (0, None, linecache.getlines(runner.path), TESTED_FILE_NAME)
    runner.reset_namespace({})
    context = TestedContext(runner)
    return context.run_statement, context.check_case


def create_test_base(module_name: str, test_path: str) -> type:
    """Returns the base class of the unittest classes in the file `test_path`."""
    import unittest

    directory = os.path.dirname(os.path.abspath(test_path))
    started_test_ids: set[str] = set()
    output_reports: dict[type, str] = {}

    class Rules(unittest.TestCase):
        # If set, unexpected output fails only `check_no_output`, and not each test that calls the method.
        has_no_output_rule = False

        def check_cases(self, cases: Sequence[TestCase]) -> None:
            __tracebackhide__ = True  # For pytest.
            started_test_ids.add(self.id())
            runner = load_runner(module_name, directory)
            for case in cases:
                runner.reset_namespace({})
                failure_report, output_report = runner.run_case(case)
                output_reports[type(self)] = output_reports.get(type(self)) or output_report
                if failure_report or (output_report and not self.has_no_output_rule):
                    raise AssertionError(failure_report or output_report)

        def check_no_output(self) -> None:
            __tracebackhide__ = True
            started_test_ids.add(self.id())
            for test in map(type(self), unittest.TestLoader().getTestCaseNames(type(self))):
                if test.id() not in started_test_ids:
                    test.run(unittest.TestResult())
            if not load_runner(module_name, directory).classes:
                raise AssertionError(MESSAGES["no_classes"].format(module=module_name))
            if output_reports.get(type(self)):
                raise AssertionError(output_reports[type(self)])

    return Rules
