"""The loaded solution: its classes, its main program, and locations in its source."""

from __future__ import annotations

import _ast
import os
import sys
from types import FunctionType

from .aliases import install_aliases
from .errors import get_exception_fields, get_traceback_stack
from .instrumentation import instrument_solution
from .integrity import IntegrityMonitor
from .loader import (
    DEFINITION_NODES,
    IMPORT_NODES,
    Snapshot,
    compile_statements,
    create_module,
    find_definitions,
    get_module_classes,
    parse_file,
    walk_tree,
)
from .runner import ExecutionAborted
from .shadowing import find_shadowed_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

    from .protocol import (
        AbortKind,
        DefinedClass,
        ExecutionError,
        LoadResult,
        MainProgramResult,
        Stack,
        SubmissionLocation,
    )
    from .source_copy import SourceCopy
    from .watchdog import Watchdog

    # By patched source, most recently used last: the statements, the indices of the definitions, and the code.
    CompilationCache = dict[str | None, tuple[list[Any], set[int], list[CodeType]]]

MAX_CACHED_COMPILATIONS = 8


class NodeCache:
    """The syntax trees of the submission, since traversing a file takes longer than running a test case."""

    def __init__(self) -> None:
        self.modules: dict[str, Any] = {}
        self.classes: dict[str, dict[str, Any]] = {}
        self.descendants: dict[Any, list[Any]] = {}


class Solution:
    def __init__(self, path: str, required_classes: list[str], watchdog: Watchdog, patched_source: str | None) -> None:
        """`patched_source` is loaded instead of the file at `path`."""
        self.patched_source, self.node_cache = patched_source, NodeCache()
        self.source_copy: SourceCopy | None = None
        self.path, self.required_classes, self.watchdog = path, required_classes, watchdog
        self.module = create_module(path)
        self.snapshot = Snapshot(self.module, required_classes)
        # The top-level statements, and the code of each.
        self.body: list[Any] = []
        self.code_objects: list[CodeType] = []
        self.definition_indices: set[int] = set()
        self.has_only_definitions = False
        self.last_exception: BaseException | None = None
        self.source_lines: dict[str, list[str]] = {}
        # By `id`: the serial number, and the object itself so that its `id` is not reused.
        self.serial_numbers: dict[int, tuple[int, object]] = {}

    def compile_source(self, fatal_lines: dict[int, AbortKind], test_names: list[str], cache: CompilationCache) -> None:
        """`fatal_lines` and `test_names` are constant in a process, so they are not part of the key of `cache`."""
        if self.patched_source in cache:
            self.body, self.definition_indices, self.code_objects = cache.pop(self.patched_source)
        else:
            self.body = self.parse_source().body
            self.definition_indices = find_definitions(self.body, self.required_classes + test_names)
            instrument_solution(self.body, fatal_lines)
            self.code_objects = compile_statements(self.body, self.path)
        cache[self.patched_source] = self.body, self.definition_indices, self.code_objects
        if len(cache) > MAX_CACHED_COMPILATIONS:
            del cache[next(iter(cache))]

    def load_definitions(
        self, fatal_lines: dict[int, AbortKind], test_names: list[str], cache: CompilationCache, timeout_factor: float
    ) -> LoadResult:
        try:
            self.compile_source(fatal_lines, test_names, cache)
        except (SyntaxError, ValueError, OSError, RecursionError, MemoryError) as exception:
            return {"fatal_error": self.build_parse_error(exception)}
        output = self.watchdog.start_capture()
        self.watchdog.arm_timer(timeout_factor)
        errors = [
            self.execute_code(self.code_objects[index], vars(self.module), self.watchdog.max_iterations)
            for index in sorted(self.definition_indices)
        ]
        error = next(filter(None, errors), None)
        # Any other statement may modify a class, which only `run_main_program` detects.
        other_statements = [node for node in self.body if not isinstance(node, (*DEFINITION_NODES, *IMPORT_NODES))]
        self.has_only_definitions = not (error or output.data) and all(map(is_constant_expression, other_statements))
        self.install_serial_numbers()
        install_aliases(vars(self.module))
        self.snapshot = Snapshot(self.module, self.required_classes)
        main_guards = [(self.path, node.lineno) for node in self.body if is_main_guard(node)]
        return {
            "classes": [self.describe_class(name, value) for name, value in self.get_classes().items()],
            "error": error,
            "main_guard": self.get_location(main_guards[:1]),
            "forward_annotation": self.locate_forward_annotation(),
        }

    def locate_forward_annotation(self) -> SubmissionLocation | None:
        # An older Python has raised the `NameError` itself.
        if sys.version_info < (3, 14):
            return None
        from .forward_annotations import find_forward_annotation

        line = find_forward_annotation(self.body)
        return self.get_location([(self.path, line)]) if line else None

    def get_source_copy(self) -> SourceCopy:
        from .source_copy import SourceCopy

        self.source_copy = self.source_copy or SourceCopy(self.patched_source or read_source(self.path))
        return self.source_copy

    def parse_source(self) -> Any:
        return self.get_source_copy().parse_tree(self.path) if self.patched_source else parse_file(self.path)

    def get_classes(self) -> dict[str, type]:
        return get_module_classes(self.module, self.required_classes)

    def describe_class(self, name: str, value: type) -> DefinedClass:
        definitions = [(self.path, node.lineno) for node in self.body if getattr(node, "name", "") == name]
        members = [
            member_name
            for base in value.__mro__[:-1]
            for member_name, member in vars(base).items()
            if member is not None and getattr(member, "__name__", "") != "get_serial_number"
        ]
        is_base = bool(type.__subclasses__(value))
        # A method that uses no attribute and no global name cannot depend on its object.
        stubs = [
            key
            for key, member in vars(value).items()
            if isinstance(member, FunctionType) and not member.__code__.co_names
        ]
        location = self.get_location(definitions)
        return {"name": name, "members": members, "stubs": stubs, "is_base": is_base, "location": location}

    def install_serial_numbers(self) -> None:
        """Replaces `id` and the default hash, so that the order of a set of objects is the same in every run."""

        def get_serial_number(value: object) -> int:
            return self.serial_numbers.setdefault(id(value), (len(self.serial_numbers) + 1, value))[0]

        vars(self.module).setdefault("id", get_serial_number)
        for value in self.get_classes().values():
            if value.__hash__ is object.__hash__ and value.__bases__ == (object,):  # type: ignore[comparison-overlap]
                value.__hash__ = get_serial_number  # type: ignore[assignment,method-assign]

    def restore_state(self) -> None:
        """Restores the classes to their state after loading, and reseeds `random`."""
        self.snapshot.restore_state()
        self.serial_numbers.clear()
        if hasattr(sys.modules.get("random"), "seed"):
            sys.modules["random"].seed(0)

    def find_unassigned(self, variables: list[str]) -> list[str]:
        statements = [node for node in self.body if variables and not isinstance(node, _ast.ClassDef)]
        nodes = [node for statement in statements for node in walk_tree(statement)]
        assigned = {node.id for node in nodes if isinstance(node, _ast.Name) and isinstance(node.ctx, _ast.Store)}
        return [name for name in variables if name not in assigned]

    def run_main_program(self, required_variables: list[str]) -> MainProgramResult:
        """Runs the whole file, as an import would."""
        result: MainProgramResult = {"unassigned_variables": self.find_unassigned(required_variables)}
        watchdog = self.watchdog
        self.restore_state()
        output = watchdog.start_capture()
        watchdog.endless_loop_lines = frozenset()
        namespace = vars(create_module(self.path))
        deadline = watchdog.get_elapsed_time() + watchdog.step_timeout
        monitor = IntegrityMonitor(self.required_classes, namespace)
        for index, code in enumerate(() if self.has_only_definitions else self.code_objects):
            watchdog.arm_timer()
            error = self.execute_code(code, namespace, float("inf"), deadline)
            monitor.record_statement(self.body[index], index in self.definition_indices)
            if watchdog.first_blocked and "blocked_attempt" not in result:
                operation, stack = watchdog.first_blocked
                result["blocked_attempt"] = {"operation": operation, "location": self.get_location(stack)}
            # Later statements may use a variable or file that the blocked operation would have created.
            is_consequence = "blocked_attempt" in result and isinstance(self.last_exception, (NameError, OSError))
            if error and error["kind"] != "blocked" and not is_consequence:
                result["error"] = error
                break
        violation = monitor.get_first_violation()
        if "error" not in result:
            violation = find_shadowed_name(self.body, namespace) or violation
        # An exception after a violation is usually its consequence.
        if violation and ("error" not in result or result["error"]["kind"] == "exception"):
            kind, name, line = violation
            result["error"] = {"kind": kind, "name": name, "location": self.get_location([(self.path, line)])}
            self.last_exception = None
        exception = self.last_exception
        self.execute_code(compile("stdout.flush()", "", "exec"), {"stdout": sys.stdout}, watchdog.max_iterations)
        self.last_exception = exception
        sys.modules[self.module.__name__] = sys.modules["oplossing"] = self.module
        result["has_output"], result["output_location"] = bool(output.data), self.get_location(output.stack)
        return result

    def execute_code(
        self, code: CodeType, namespace: dict[str, Any], iteration_limit: float, deadline: float = 0
    ) -> ExecutionError | None:
        """Runs `code`, which is or calls the solution's code, as one step of the watchdog."""
        self.watchdog.begin_step(iteration_limit, deadline)
        self.last_exception = None
        try:
            exec(code, namespace)
        except BaseException as exception:
            self.last_exception = exception
        if self.watchdog.first_abort:
            kind, stack = self.watchdog.first_abort
            return {"kind": kind, "location": self.get_location(stack)}
        return None if self.last_exception is None else self.build_runtime_error(self.last_exception)

    def build_runtime_error(self, exception: BaseException) -> ExecutionError:
        stack = get_traceback_stack(exception)
        if isinstance(exception, MemoryError):
            # The frames reference the objects that exhausted the memory.
            exception.__traceback__ = None
            return {"kind": "memory", "location": self.get_location(stack)}
        if self.watchdog.first_blocked and isinstance(exception, OSError):
            operation, stack = self.watchdog.first_blocked
            return {"kind": "blocked", "operation": operation, "location": self.get_location(stack)}
        if isinstance(exception, (SystemExit, ExecutionAborted)):
            return {"kind": "exit", "location": self.get_location(stack)}
        if isinstance(exception, RecursionError):
            # The innermost frame is arbitrary. The most frequent one is the recursive call.
            location = self.get_location([max(dict.fromkeys(stack), key=stack.count)])
            return {
                "kind": "exception",
                "type_name": "RecursionError",
                "category": "endless_recursion",
                "location": location,
            }
        fields, location = get_exception_fields(exception, exception), self.get_location(stack)
        if location and fields.get("category") == "excess_argument":
            passes_self = "(self" in location["source"].replace(" ", "").partition("super().")[2].replace("self.", "")
            fields["category"] = "self_passed_to_super" if passes_self else "excess_argument"
        return {"kind": "exception", **fields, "location": location}

    def build_parse_error(self, exception: Exception) -> ExecutionError:
        if isinstance(exception, UnicodeDecodeError):
            line = exception.object.count(b"\n", 0, exception.start) + 1
            return {"kind": "encoding", "location": self.get_location([(self.path, line)])}
        fields = get_exception_fields(exception, getattr(exception, "msg", exception))
        location = self.get_location([(self.path, getattr(exception, "lineno", None) or 1)])
        return {"kind": "syntax", **fields, "location": location}

    def is_own_file(self, path: str) -> bool:
        return os.path.dirname(path) == os.path.dirname(self.path)

    def get_location(self, stack: Stack) -> SubmissionLocation | None:
        """Returns the innermost entry of `stack` that is in a file of the submission."""
        for path, line in reversed(stack):
            if self.is_own_file(path):
                if path not in self.source_lines:
                    self.source_lines[path] = read_source(path).split("\n")
                source = "".join(self.source_lines[path][line - 1 : line]).strip()
                return {"module": None if path == self.path else os.path.basename(path), "line": line, "source": source}
        return None


def read_source(path: str) -> str:
    """Decodes the file as UTF-8 or, if Python would reject it, as the encoding that a Windows editor has used."""
    with open(path, "rb") as file:
        data = file.read()
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\0" in data[:2]:
        text = data.decode("utf-16-be" if data[0] in (0, 0xFE) else "utf-16-le", "replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("latin-1")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def is_constant_expression(statement: Any) -> bool:
    return isinstance(statement, _ast.Expr) and isinstance(statement.value, _ast.Constant)


def is_main_guard(statement: Any) -> bool:
    condition_nodes = walk_tree(statement.test) if isinstance(statement, _ast.If) else ()
    return any(getattr(node, "id", "") == "__name__" for node in condition_nodes)
