"""Applies one patch after another to the loaded copy of the solution."""

from __future__ import annotations

import _ast
from types import CodeType

from ..instrumentation import instrument_solution

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ..driver import Driver
    from .patch import MethodSource, Patch


def find_code(code: CodeType, name: str) -> CodeType:
    return next(value for value in code.co_consts if isinstance(value, CodeType) and value.co_name == name)


class Patcher:
    """Restores the driver to the unpatched copy, with its limits, at the end of a `with` block."""

    def __init__(self, driver: Driver) -> None:
        self.driver, self.base_source = driver, driver.solution.patched_source
        self.is_restorable = driver.solution.snapshot.is_complete

    def __enter__(self) -> None:
        self.saved_limits = self.driver.watchdog.get_limits()
        self.suppressed_members, self.driver.suppressed_members = self.driver.suppressed_members, []

    def __exit__(self, *_: object) -> None:
        self.driver.watchdog.set_limits(self.saved_limits)
        self.driver.suppressed_members = self.suppressed_members
        self.driver.load_solution(self.base_source)

    def load_source(self, source: str | None) -> bool:
        # The definitions of the previous patch may have had an endless loop.
        self.driver.watchdog.set_limits(self.saved_limits)
        return source == self.driver.solution.patched_source or "fatal_error" not in self.driver.load_solution(source)

    def needs_reload(self, patch: Patch) -> bool:
        """Whether replacing the code of the method would not apply `patch`, or not survive `reset_namespace`."""
        method = patch.method
        if not method.member[1] or not self.is_restorable:
            return True
        if not patch.mistake:
            return False
        start, end = method.copy.get_span(method.node.body[0])[0], method.span[1]
        is_in_body = all(start <= edit_start and edit_end <= end for edit_start, edit_end, _ in patch.edits)
        return bool(method.node.decorator_list) or not is_in_body

    def iter_applied(self, patches: list[Patch], needs_line_numbers: bool = False) -> Iterator[Patch]:
        """Yields each valid patch while it is applied. Its line numbers are right only with `needs_line_numbers`."""
        for patch in patches:
            copy = patch.method.copy
            source = copy.apply_edits(patch.edits)
            if source == copy.text or source.count("\n") != copy.text.count("\n"):
                continue
            if needs_line_numbers or self.needs_reload(patch):
                if self.load_source(source):
                    yield patch
                continue
            self.load_source(self.base_source)
            function = self.get_function(patch.method)
            try:
                original_code, function.__code__ = function.__code__, self.compile_method(patch, source)
            except (SyntaxError, AttributeError, StopIteration):
                continue
            except ValueError:
                # The patch adds or removes a `super()`, which changes the closure.
                if self.load_source(source):
                    yield patch
                continue
            yield patch
            function.__code__ = original_code

    def get_function(self, method: MethodSource) -> Any:
        (class_name, name), module_variables = method.member, vars(self.driver.solution.module)
        if method.is_global_function:
            return module_variables.get(method.node.name)
        members = vars(module_variables[class_name])
        function: Any = members.get(str(name)) or members.get(f"_{class_name}{name}")
        return getattr(function, "__func__", None) or getattr(function, "fget", function)

    def compile_method(self, patch: Patch, source: str) -> CodeType:
        """Compiles only the patched method, which is ten times as fast as loading `source`."""
        method = patch.method
        start, end = method.span
        definition = source[start : end + len(source) - len(method.copy.text)].replace("\r", "\n")
        header = "" if method.is_global_function else f"class {method.class_node.name}:\n"
        program: Any = f"{header}{method.indentation}{definition}\n"
        # Only a loop needs instrumentation, and compiling a syntax tree takes twice as long.
        if "for" in definition or "while" in definition:
            program = compile(program, method.path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
            instrument_solution(program.body, {})
        code = compile(program, method.path, "exec", dont_inherit=True)
        return find_code(find_code(code, method.class_node.name) if header else code, method.node.name)
