"""Runs the example of a sheet as plain Python, and compares its output by doctest's conventions.

An exported test suite embeds this module.
"""

from __future__ import annotations

import _ast
import contextlib
import io
import re
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from .protocol import TestStatement

TRACEBACK_HEADER = re.compile(r"Traceback \((?:most recent call|innermost) last\):\s*\n")
# A string, a separator, a word or any other character.
REPR_TOKEN = re.compile(r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|[,:] |\w+|.""", re.DOTALL)
MAX_EXCESS_OUTPUT = 2000
MAX_PARTIAL_OUTPUT = 1 << 20


class BoundedOutput(io.StringIO):
    """Discards what is written after `max_length` characters, so that an endless loop cannot fill the memory."""

    def __init__(self, max_length: int) -> None:
        super().__init__()
        self.max_length = max_length

    def write(self, text: str) -> int:
        super().write(text[: max(0, self.max_length - self.tell())])
        return len(text)

    def close(self) -> None:
        """Stays open, also when the solution closes `sys.stdout`."""


@contextlib.contextmanager
def redirect_output(output: BoundedOutput, displayhook: Any) -> Iterator[None]:
    previous = sys.stdout, sys.displayhook
    sys.stdout, sys.displayhook = output, displayhook
    try:
        yield
    finally:
        sys.stdout, sys.displayhook = previous


def contains_set(value: object, depth: int = 5) -> bool:
    """Whether `value` is a set, or has one at most `depth` built-in containers deep."""
    if depth and isinstance(value, (list, tuple, dict)):
        return any(contains_set(item, depth - 1) for item in (value.values() if isinstance(value, dict) else value))
    return isinstance(value, (set, frozenset))


def sort_set_items(text: str, has_set_value: bool) -> str:
    """Sorts the items of each set in `text`.

    A `__str__` may use braces for items in a required order. So unless a real set was shown, only items with
    strings are sorted: their order differs between runs. `matching.rs` has the same rule.
    """
    groups: list[list[str]] = [[]]  # The tokens inside each open bracket, starting with that bracket.
    for token in REPR_TOKEN.findall(text):
        if token in ("(", "[", "{"):
            groups.append([token])
        elif token in (")", "]", "}") and len(groups) > 1:
            opening, *tokens = groups.pop()
            content = "".join(tokens)
            if opening == "{" and ": " not in tokens and (has_set_value or "'" in content or '"' in content):
                content = ", ".join(sorted("".join("\0" if part == ", " else part for part in tokens).split("\0")))
            groups[-1].append(opening + content + token)
        else:
            groups[-1].append(token)
    return "".join(part for group in groups for part in group)


def strip_module(exception_line: str) -> str:
    """Turns `__main__.Error: text` into `Error: text`."""
    return re.sub(r"^(\w+\.)+", "", exception_line)


def find_expected_exception(expected_output: str) -> str | None:
    """Returns the end of a traceback, from the exception's name on. The frames are indented or `...`."""
    header = TRACEBACK_HEADER.match(expected_output)
    exception = re.search(r"(?ms)^\w.*", expected_output[header.end() :]) if header else None
    return strip_module(exception.group()) if exception else None


class ExampleRun:
    def __init__(self, statement: TestStatement, namespace: dict[str, Any]) -> None:
        self.source, self.mode, self.namespace = statement["source"], statement["mode"], namespace
        self.expected_exception = find_expected_exception(statement["expected_output"])
        self.expected = self.expected_exception or statement["expected_output"]
        self.output = BoundedOutput(
            MAX_PARTIAL_OUTPUT if self.mode == "partial" else len(self.expected) + MAX_EXCESS_OUTPUT
        )
        # The comments that may be lines of the output, but need not be.
        self.prose_lines = statement.get("prose_lines", [])
        # The output of the preceding `partial` statements.
        self.earlier_output = ""
        self.exception_line: str | None = None
        self.has_set_value = False
        self.directives = re.findall(r"\+(\w+)", "".join(re.findall(r"#\s*doctest:([^\n'\"]*)", self.source)))

    def install(self) -> None:
        """Makes `__example__()` in the namespace run this example."""
        previous = getattr(self.namespace.get("__example__"), "__self__", None)
        if previous and previous.mode == "partial":
            self.earlier_output = previous.earlier_output + previous.output.getvalue()
            self.has_set_value = previous.has_set_value
        self.namespace.update(__example__=self.execute_source, print=self.print_values)

    def display_value(self, value: object) -> None:
        self.has_set_value |= contains_set(value)
        sys.__displayhook__(value)

    def print_values(self, *values: object, **options: Any) -> None:
        self.has_set_value |= contains_set(values)
        print(*values, **options)

    def run_script(self) -> None:
        """A script shows the value of its last expression only if it is expected to show something."""
        module: Any = compile(self.source, "<example>", "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        last_statement = module.body.pop() if module.body and isinstance(module.body[-1], _ast.Expr) else None
        exec(compile(module, "<example>", "exec", dont_inherit=True), self.namespace)
        if last_statement:
            value = eval(compile(_ast.Expression(last_statement.value), "<example>", "eval"), self.namespace)
            if value is not None and self.expected and not self.output.tell() and not self.earlier_output:
                self.print_values(value) if f"{value}\n" == self.expected else self.display_value(value)

    def execute_source(self) -> None:
        """Raises any exception that is not of the expected type."""
        with redirect_output(self.output, self.display_value):
            try:
                if self.mode == "session":
                    exec(compile(self.source + "\n", "<example>", "single", dont_inherit=True), self.namespace)
                else:
                    self.run_script()
            except (Exception, SystemExit) as exception:
                type_name = type(exception).__name__
                if not re.match(rf"{type_name}\b", self.expected_exception or ""):
                    raise
                message = str(exception.msg if isinstance(exception, SyntaxError) else exception)
                self.exception_line = f"{type_name}: {message}\n" if message else f"{type_name}\n"

    def get_expected_output(self) -> str:
        """Printing the text of an exception is not raising it, so that case shows the header of the traceback."""
        is_not_raised = self.expected_exception and not self.exception_line
        return f"Traceback ... {self.expected}" if is_not_raised else self.expected

    def get_actual_output(self) -> str:
        output = self.exception_line or self.earlier_output + self.output.getvalue()
        for line in self.prose_lines:
            pattern = rf"(?m)^{re.escape(line)}\n"
            if len(re.findall(pattern, output)) > len(re.findall(pattern, self.expected)):
                output = re.sub(pattern, "", output, count=1)
        # The reader of a sheet runs the solution as the main module.
        output = output.replace("<class 'oplossing.", "<class '__main__.").replace("<oplossing.", "<__main__.")
        return output if output[-1:] in ("", "\n") else output + "\n"

    def is_match(self) -> bool:
        if self.expected_exception and not self.exception_line:
            return False
        expected, actual = self.expected, re.sub(r"(?m)^[^\S\n]+$", "", self.get_actual_output())
        # Spaces at the end of a line cannot be seen in a sheet, so a solution need not print them.
        if actual in (expected, re.sub(r"(?m) +$", "", expected)):
            return True
        if (self.mode != "session" and not expected) or (self.mode == "optional" and not actual):
            return True
        # If only comments in words are expected, those that the statement does not print are prose.
        if (
            actual
            and not self.earlier_output
            and set(actual.splitlines()) < set(expected.splitlines()) <= set(self.prose_lines)
        ):
            return True
        if self.exception_line and "IGNORE_EXCEPTION_DETAIL" in self.directives:
            return True
        if self.directives:
            import doctest  # This takes longer than a whole check.

            flags = sum({doctest.OPTIONFLAGS_BY_NAME.get(name, 0) for name in self.directives})
            if doctest.OutputChecker().check_output(expected, actual, flags | doctest.DONT_ACCEPT_TRUE_FOR_1):
                return True
        return sort_set_items(expected, self.has_set_value) == sort_set_items(actual, self.has_set_value)
