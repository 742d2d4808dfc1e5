"""Lets a test case continue after a check that fails in a method which already has a finding."""

from __future__ import annotations

import sys

from .runner import StatementRunner
from .tracing import demangle_method_name, iter_methods

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Callable, Iterable, Iterator

    from .driver import Driver
    from .protocol import ExecutionError, TestResult, TestStatement


class SuppressingRun:
    def __init__(self, driver: Driver) -> None:
        self.driver, self.expected_output = driver, ""
        self.has_called = self.has_suppressed_failure = False
        classes = driver.solution.get_classes()
        self.suppressed_codes = {
            code
            for member in driver.suppressed_members
            if member["class"] in classes
            for code, name in iter_methods(classes[member["class"]])
            if demangle_method_name(classes[member["class"]], name) == member["name"]
        }

    def run_statements(
        self, statements: Iterable[TestStatement], before_statement: Callable[[int], None] | None
    ) -> TestResult:
        def iter_statements() -> Iterator[TestStatement]:
            for statement in statements:
                self.expected_output = "" if statement.get("mode") else statement["expected_output"]
                yield statement

        result = StatementRunner.run_statements(self.driver, iter_statements(), before_statement)
        return {**result, "has_suppressed_failure": self.has_suppressed_failure}

    def record_call(self, frame: FrameType, _event: str, _value: object) -> None:
        if frame.f_code in self.suppressed_codes:
            self.has_called = True
            sys.setprofile(None)

    def execute_statement(self, execute: Callable[[], ExecutionError | None]) -> ExecutionError | None:
        # Only a check can be skipped: later statements depend on what any other statement does.
        if not self.expected_output:
            return execute()
        self.has_called = False
        sys.setprofile(self.record_call)
        error = execute()
        sys.setprofile(None)
        output_parts = self.driver.output_parts
        if self.has_called and (error or "".join(output_parts) != self.expected_output):
            output_parts[:], self.has_suppressed_failure = [self.expected_output], True
            return None
        return error
