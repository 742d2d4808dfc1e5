"""The input of the detectors: the trace of a failing test case, and the syntax trees of the solution."""

from __future__ import annotations

import _ast
import os
import sys

from .exception_info import ExceptionInfo
from .loader import FUNCTION_NODES, parse_file, walk_tree
from .tracing import CallTracer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

    from .driver import Driver
    from .protocol import SubmissionLocation, TestStatement
    from .tracing import SourceLine, TracedCall


class ClassSpec:
    """A class that an exercise requires. `ClassSpec::serialize_description` writes `description`."""

    def __init__(self, description: str) -> None:
        self.name, self.parent, methods, attributes, class_variables = description.split(";")
        self.methods, self.attributes = methods.split(), attributes.split()
        self.class_variables = class_variables.split()


def get_node_name(node: Any) -> str:
    """Returns the identifier of a `Name` or `Attribute` node, and "" for any other node."""
    return str(getattr(node, "id", getattr(node, "attr", "")))


def collect_called_names(nodes: Iterable[Any]) -> set[str]:
    return {get_node_name(node.func) for node in nodes if isinstance(node, _ast.Call)}


class StatementInfo:
    """What a test statement does, from its syntax tree. The statement may be a teacher's own Python."""

    def __init__(self, source: str) -> None:
        try:
            nodes = list(walk_tree(compile(source + "\n", "", "exec", _ast.PyCF_ONLY_AST)))
        except (RecursionError, MemoryError):
            # The solution can exhaust the stack or the memory.
            nodes = []
        self.called_names = collect_called_names(nodes)
        # Includes string constants, which name an attribute in `hasattr`.
        self.names = {node.value if isinstance(node, _ast.Constant) else get_node_name(node) for node in nodes}
        self.assigned_attributes = {
            node.attr for node in nodes if isinstance(node, _ast.Attribute) and isinstance(node.ctx, _ast.Store)
        }
        membership_tests = [
            node for node in nodes if isinstance(node, _ast.Compare) and isinstance(node.ops[0], (_ast.In, _ast.NotIn))
        ]
        self.searches_repr = "repr" in collect_called_names(test.comparators[0] for test in membership_tests)


class Evidence:
    def __init__(self, driver: Driver, class_descriptions: list[str], statements: list[TestStatement]) -> None:
        """Runs `statements` with tracing."""
        self.driver, self.solution, self.statements = driver, driver.solution, statements
        cache = self.solution.node_cache
        self.module_nodes, self.class_nodes, self.descendants = cache.modules, cache.classes, cache.descendants
        self.class_specs = {spec.name: spec for spec in map(ClassSpec, class_descriptions)}
        tracer = CallTracer(driver)
        self.result = tracer.trace_statements(
            statements, {name: spec.methods for name, spec in self.class_specs.items()}
        )
        self.classes, self.methods_by_code = tracer.classes, tracer.methods_by_code
        self.calls, self.default_method_calls = tracer.calls, tracer.default_method_calls

        failure = self.result.get("failure")
        event = failure or self.result.get("unexpected_output")
        self.has_failed = failure is not None
        # The statement that failed, or else the one that printed.
        self.statement_index = event["statement_index"] if event else 0
        self.statement = StatementInfo(statements[self.statement_index]["source"])
        self.expected_output = statements[self.statement_index]["expected_output"].rstrip("\n")
        self.actual_output = failure["actual_output"].rstrip("\n") if failure else ""
        self.public_attribute_names = tracer.public_attribute_results.get(self.statement_index, [])
        self.execution_error = failure["error"] if failure else None
        self.exception = self.solution.last_exception
        message = self.execution_error.get("message") if self.execution_error else None
        self.exception_info = ExceptionInfo(self.exception, message or "")
        self.failing_calls = [call for call in self.calls if call.statement_index == self.statement_index]
        self.mark_aborted_calls()

    def mark_aborted_calls(self) -> None:
        """While unwinding a `finally` or a comprehension, a frame has line events as if it caught the exception."""
        entry = self.exception.__traceback__ if self.exception else None
        unwound_frames = set()
        while entry:
            unwound_frames.add(entry.tb_frame)
            entry = entry.tb_next
        for call in self.failing_calls:
            call.has_returned &= call.frame not in unwound_frames

    def find_aborted_call(self) -> TracedCall | None:
        """Returns the innermost call of the failing statement that did not return."""
        return next((call for call in reversed(self.failing_calls) if not call.has_returned), None)

    def find_failing_callees(self) -> set[str]:
        """Returns the names called on the solution's line with the error, or else in the failing statement."""
        location = self.execution_error.get("location") if self.execution_error else None
        if not location:
            return self.statement.called_names
        path, module = self.solution.path, location["module"]
        nodes = walk_tree(self.get_module_node(os.path.join(os.path.dirname(path), module) if module else path))
        return collect_called_names(
            node for node in nodes if isinstance(node, _ast.Call) and node.func.end_lineno == location["line"]
        )

    def find_instantiated_classes(self) -> list[type]:
        callees = self.find_failing_callees()
        return [owner for name, owner in self.classes.items() if name in callees]

    def collect_instances(self) -> list[Any]:
        """Returns the instances of solution classes that the test case used, the most recent first."""
        values = [*self.driver.namespace.values(), *(value for call in self.calls for value in call.arguments)]
        return [value for value in reversed(values) if type(value) in self.classes.values()]

    def get_printed_text(self) -> str:
        return self.driver.watchdog.output.data.decode("utf-8", "replace")

    def find_location(self, *lines: SourceLine | None) -> SubmissionLocation | None:
        """Returns the first of `lines` that is in the submission."""
        return self.solution.get_location([line for line in reversed(lines) if line])

    def get_module_node(self, file: str) -> Any:
        if file == self.solution.path and file not in self.module_nodes:
            self.module_nodes[file] = self.solution.parse_source()
        elif file not in self.module_nodes:
            self.module_nodes[file] = parse_file(file) if self.solution.is_own_file(file) else _ast.Module([], [])
        return self.module_nodes[file]

    def get_class_node(self, owner: type) -> tuple[str, Any]:
        """Returns the file of `owner` and its definition, which is an empty node if the file has none."""
        file = getattr(sys.modules.get(owner.__module__), "__file__", None) or self.solution.path
        if file not in self.class_nodes:
            nodes = walk_tree(self.get_module_node(file))
            self.class_nodes[file] = {node.name: node for node in nodes if isinstance(node, _ast.ClassDef)}
        return file, self.class_nodes[file].get(owner.__name__) or _ast.Module([], [])

    def get_class_line(self, owner: type) -> SourceLine:
        file, node = self.get_class_node(owner)
        return file, getattr(node, "lineno", 1)

    def get_method_nodes(self, call: TracedCall) -> list[Any]:
        """Returns all nodes in the definition of the method of `call`."""
        body = self.get_class_node(call.owner)[1].body
        definitions = [node for node in body if isinstance(node, FUNCTION_NODES) and node.name == call.code.co_name]
        return self.get_descendants(definitions[-1]) if definitions else []

    def get_descendants(self, node: Any) -> list[Any]:
        """Returns `node` and all nodes beneath it."""
        if node not in self.descendants:
            self.descendants[node] = list(walk_tree(node))
        return self.descendants[node]
