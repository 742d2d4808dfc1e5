"""Runs test statements and compares their output, in the worker and in an exported suite."""

from __future__ import annotations

import builtins
import io
import sys

from .helpers import HELPERS, to_builtin_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable, Iterable

    from .protocol import LineDifference, Stack, TestResult, TestStatement

MAX_OUTPUT_LENGTH = 1000


class ExecutionAborted(BaseException):
    """Not an `Exception`, so that most of the solution's own handlers do not catch it."""


def get_stack() -> Stack:
    """Returns the file and line of each active frame, innermost last."""
    stack, frame = [], sys._getframe().f_back
    while frame:
        stack.append((frame.f_code.co_filename, frame.f_lineno or frame.f_code.co_firstlineno))
        frame = frame.f_back
    return stack[::-1]


class OutputCapture(io.RawIOBase):
    """Stores the start of the solution's own output, and the stack of its first write."""

    def __init__(self) -> None:
        self.data = b""
        self.write_count = 0
        self.stack: Stack = []

    def write(self, data: Any) -> int:
        self.write_count += 1
        if data and len(self.data) < MAX_OUTPUT_LENGTH:
            self.stack = self.stack or get_stack()
            self.data += bytes(data[:MAX_OUTPUT_LENGTH])
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open, also when the solution closes or replaces `sys.stdout`."""


def capture_stdout() -> OutputCapture:
    """Replaces `sys.stdout`, regardless of what the solution did to the previous one."""
    capture = OutputCapture()
    sys.stdout = io.TextIOWrapper(capture, "utf-8", "backslashreplace", "\n", write_through=True)
    return capture


def find_first_difference(expected_output: str, actual_output: str) -> LineDifference:
    expected_lines, actual_lines = (
        [*output.split("\n")[: -1 if output[-1:] in ("", "\n") else None], None]
        for output in (expected_output, actual_output)
    )
    expected, actual = next((pair for pair in zip(expected_lines, actual_lines) if pair[0] != pair[1]), (None, None))
    return {"expected": expected, "actual": actual}


def select_test_globals(solution_globals: dict[str, Any], test_names: Iterable[str]) -> dict[str, Any]:
    """Returns what handwritten Python reads from the solution. Generated statements rely on the built-ins."""
    return {
        name: solution_globals[name] for name in test_names if name in solution_globals and name not in vars(builtins)
    }


class StatementRunner:
    """A subclass enforces the timeout, and decides how errors and locations are represented."""

    def __init__(self, code_cache: dict[str, CodeType]) -> None:
        self.code_cache = code_cache
        self.namespace: dict[str, Any] = {}
        # The output of the current statement, separate from what the solution prints to `sys.stdout`.
        self.output_parts: list[str] = []
        self.helpers = {**HELPERS, "print": self.print_values}

    def print_values(
        self, *values: object, sep: str = " ", end: str = "\n", file: Any = None, flush: bool = False
    ) -> None:
        write = self.output_parts.append if file is None else file.write
        write(sep.join(map(str, map(to_builtin_type, values))) + end)

    def display_value(self, value: object) -> None:
        """The `sys.displayhook` of test statements."""
        if value is not None:
            self.print_values(repr(to_builtin_type(value)))

    def start_capture(self) -> OutputCapture:
        return capture_stdout()

    def is_budget_exhausted(self, statement_index: int) -> bool:
        return False

    def execute_source(self, source: str) -> Any:
        """Runs one statement in `namespace`. Returns its error, or None."""
        raise NotImplementedError

    def get_solution_globals(self) -> dict[str, Any]:
        raise NotImplementedError

    def get_location(self, stack: Stack) -> Any:
        return None

    def normalize_output(self, output: str) -> str:
        return output

    def run_statement(self, statement: TestStatement) -> tuple[Any, str, str]:
        """Returns the error or None, the expected output and the actual output. Outputs that match are equal."""
        if not statement.get("mode"):
            self.output_parts.clear()
            error = self.execute_source(statement["source"])
            return error, statement["expected_output"], "".join(self.output_parts)
        from .examples import ExampleRun

        if "__example__" not in self.namespace:
            # As in doctest, the examples get a copy, so their variables cannot disturb the solution.
            self.namespace = {"public_attributes": HELPERS["public_attributes"], **self.get_solution_globals()}
        example = ExampleRun(statement, self.namespace)
        example.install()
        error = self.execute_source("__example__()")
        if statement["mode"] == "setup" or (not error and example.is_match()):
            return None, "", ""
        return error, example.get_expected_output(), example.get_actual_output()

    def run_statements(
        self, statements: Iterable[TestStatement], before_statement: Callable[[int], None] | None = None
    ) -> TestResult:
        """Runs `statements` up to the first that raises or does not print its expected output."""
        result: TestResult = {}
        capture = self.start_capture()
        for index, statement in enumerate(statements):
            if self.is_budget_exhausted(index):
                return {"is_skipped": True}
            if before_statement:
                before_statement(index)
            error, expected, actual = self.run_statement(statement)
            if capture.data and not result:
                result["unexpected_output"] = {
                    "statement_index": index,
                    "text": self.normalize_output(capture.data.decode("utf-8", "replace")),
                    "location": self.get_location(capture.stack),
                }
            if error or actual != expected:
                actual = self.normalize_output(actual[: len(expected) + MAX_OUTPUT_LENGTH])
                result["failure"] = {
                    "statement_index": index,
                    "actual_output": actual,
                    "first_difference": find_first_difference(expected, actual),
                    "error": error,
                }
                break
        return result
