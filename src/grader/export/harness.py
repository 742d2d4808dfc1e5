"""Runs the statements of an exported suite on a solution's classes, with the runner that `check` uses.

`suite.rs` concatenates it with the modules that it imports, and fills in the empty tables.
"""

from __future__ import annotations

import functools
import io
import linecache
import os
import sys
import threading
import time
import traceback

from python.aliases import install_aliases
from python.helpers import HELPERS, to_builtin_type
from python.loader import Snapshot, compile_statements, create_module, find_definitions, parse_file
from python.runner import MAX_OUTPUT_LENGTH, ExecutionAborted, OutputCapture, StatementRunner, select_test_globals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType, ModuleType
    from typing import Any, NoReturn, Sequence

    from python.protocol import TestResult, TestStatement

    # The source and the expected output of each statement, and the mode and prose comments of an example.
    TestCase = Sequence[Sequence[str]]

REQUIRED_CLASSES: list[str] = []
# The other global names that handwritten Python reads from the solution.
TEST_NAMES: list[str] = []
# All text that users see, as `str.format` templates.
MESSAGES: dict[str, str] = {}
# The CPU seconds for one call into the solution: initially, after a timeout, and for a function that timed out.
CALL_TIMEOUTS: list[float] = []
MAX_LISTED_STATEMENTS = 40


def find_solution_call(frame: FrameType | None, code_file_name: str, directory: str) -> FrameType | None:
    """Returns the outermost frame of the solution: in `code_file_name`, or in a module in `directory`.

    The suite and its runner may be in `directory` too, so such a module counts only inside a test statement.
    """
    is_in_statement = False
    outermost_first = reversed([call for call, _ in traceback.walk_stack(frame)] if frame else [])
    for call in outermost_first:
        file_name = call.f_code.co_filename
        is_module = file_name.startswith(os.path.join(directory, "")) and call.f_globals is not globals()
        if file_name == code_file_name or (is_in_statement and is_module):
            return call
        is_in_statement |= file_name.startswith(("<example>", "<doctest "))
    return None


def abort_slow_calls(code_file_name: str, directory: str, thread_id: int) -> None:
    """Samples the stack of `thread_id`, and aborts a call into the solution that exceeds its timeout.

    The worker's watchdog is unsuitable here: it may terminate the process, and doctest runs statements itself.
    """
    current_call, start_time = None, 0.0
    slow_functions: set[CodeType] = set()
    while True:
        time.sleep(0.002 if slow_functions else 0.05)
        call = find_solution_call(sys._current_frames().get(thread_id), code_file_name, directory)
        if not call or call is not current_call:
            current_call, start_time = call, time.process_time()
            continue
        timeout = CALL_TIMEOUTS[2 if call.f_code in slow_functions else 1 if slow_functions else 0]
        if time.process_time() - start_time > timeout:
            import ctypes

            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread_id), ctypes.py_object(ExecutionAborted))
            slow_functions.add(call.f_code)
            current_call = None


def reject_input(*_: object) -> NoReturn:
    raise EOFError(MESSAGES["input"])


def prioritize_directory(directory: str) -> None:
    """Makes imports use the modules in `directory`, and not those of a solution that this process loaded earlier."""
    previous_directory = os.path.dirname(getattr(sys.modules.get("oplossing"), "__file__", None) or "")
    if previous_directory not in ("", directory):
        for name, module in list(sys.modules.items()):
            stem = os.path.join(previous_directory, *name.split("."))
            if getattr(module, "__file__", None) in (stem + ".py", os.path.join(stem, "__init__.py")):
                del sys.modules[name]
        sys.path[:] = [entry for entry in sys.path if entry != previous_directory]
    sys.path.insert(0, directory)


def load_definitions(path: str, code_file_name: str) -> tuple[ModuleType, BaseException | None]:
    """Returns the module at `path` without running its main program, and the first exception of a definition."""
    body, module, first_exception = parse_file(path).body, create_module(path), None
    code_objects = compile_statements(body, code_file_name)
    streams, working_directory = (sys.stdin, sys.stdout), os.getcwd()
    os.chdir(os.path.dirname(path))
    for index in sorted(find_definitions(body, REQUIRED_CLASSES + TEST_NAMES)):
        sys.stdin, sys.stdout = io.StringIO(), io.TextIOWrapper(OutputCapture(), "utf-8")
        try:
            exec(code_objects[index], vars(module))
        except (Exception, SystemExit, ExecutionAborted) as exception:
            first_exception = first_exception or exception
        finally:
            sys.stdin, sys.stdout = streams
    os.chdir(working_directory)
    return module, first_exception


def parse_statement(source: str, expected_output: str, mode: Any = "", *prose_lines: str) -> TestStatement:
    return {
        "source": source,
        "expected_output": expected_output,
        "mode": mode or None,
        "prose_lines": list(prose_lines),
    }


class SuiteRunner(StatementRunner):
    def __init__(self, path: str, code_file_name: str | None) -> None:
        """`code_file_name` is the name of the file in tracebacks, if that is not its path."""
        super().__init__({})
        self.path = os.path.abspath(path)
        self.code_file_name = code_file_name or self.path
        self.last_exception: Exception | None = None
        arguments = (self.code_file_name, os.path.dirname(self.path), threading.get_ident())
        threading.Thread(target=abort_slow_calls, args=arguments, daemon=True).start()
        prioritize_directory(os.path.dirname(self.path))
        self.load_solution()
        self.reset_namespace({})

    def load_solution(self) -> None:
        module, self.load_exception = load_definitions(self.path, self.code_file_name)
        self.load_traceback = getattr(self.load_exception, "__traceback__", None)
        self.module = module
        vars(module).setdefault("input", reject_input)
        install_aliases(vars(module))
        self.snapshot = Snapshot(module, REQUIRED_CLASSES)
        class_ids = set(map(id, self.snapshot.classes))
        self.classes = {name: value for name, value in vars(module).items() if id(value) in class_ids}

    def reset_namespace(self, namespace: dict[str, Any]) -> None:
        """Restores the classes to their state after loading. Later statements run in `namespace`, which is cleared."""
        self.snapshot.restore_state()
        if not self.snapshot.is_complete:
            self.snapshot.unload_helper_modules()
            # TESTed removes the solution's directory from the search path, and `create_module` adds it.
            search_path = sys.path[:]
            self.load_solution()
            sys.path[:] = search_path
        for name in [name for name in namespace if not name.startswith("_")]:
            del namespace[name]
        namespace.update({**select_test_globals(vars(self.module), TEST_NAMES), **self.classes, **HELPERS})
        self.namespace = namespace

    def display_value(self, value: object) -> None:
        # Outside `run_case`, the namespace's `print` writes to `sys.stdout`, which the test framework compares.
        if value is not None:
            self.namespace["print"](repr(to_builtin_type(value)))

    def run_source(self, source: str) -> None:
        """Runs one statement as Python's prompt would."""
        if source not in self.code_cache:
            self.code_cache[source] = compile(source + "\n", "<example>", "single", dont_inherit=True)
        previous_hook, sys.displayhook = sys.displayhook, self.display_value
        try:
            self.execute_code(self.code_cache[source])
        except (ExecutionAborted, SystemExit) as exception:
            message = MESSAGES["exit" if isinstance(exception, SystemExit) else "timeout"]
            raise RuntimeError(message).with_traceback(exception.__traceback__) from None
        finally:
            sys.displayhook = previous_hook

    def execute_code(self, code: CodeType) -> None:
        """A definition that failed leaves its name undefined, so its exception replaces a `NameError`."""
        try:
            exec(code, self.namespace)
        except NameError:
            if self.load_exception:
                raise self.load_exception.with_traceback(self.load_traceback) from None
            raise

    def get_solution_globals(self) -> dict[str, Any]:
        return vars(self.module)

    def execute_source(self, source: str) -> str | None:
        try:
            self.run_source(source)
        except Exception as exception:
            self.last_exception = exception
            return self.format_exception(exception)
        return None

    def raise_last_exception(self, result: TestResult) -> None:
        if self.last_exception and "failure" in result and result["failure"]["error"]:
            raise self.last_exception

    def run_statements_captured(self, statements: Sequence[TestStatement]) -> TestResult:
        namespace, stdout, self.namespace["print"] = self.namespace, sys.stdout, self.print_values
        try:
            return self.run_statements(statements)
        finally:
            sys.stdout, namespace["print"] = stdout, HELPERS["print"]

    def run_case(self, case: TestCase) -> tuple[str, str]:
        return format_reports(case, self.run_statements_captured([parse_statement(*statement) for statement in case]))

    def format_exception(self, exception: Exception) -> str:
        frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(exception.__traceback__)]
        # A loop that is aborted between two iterations has no line number.
        own_lines = [
            max(line or 0, code.co_firstlineno) for code, line in frames if code.co_filename == self.code_file_name
        ]
        name = os.path.basename(self.path)
        location = [f"{name}:{line}: {linecache.getline(self.path, line).strip()}\n" for line in own_lines[-1:]]
        return "".join(location + traceback.format_exception_only(type(exception), exception)).rstrip()

    def check_statement(self, source: str, expected_output: str) -> None:
        """Prints the report of a statement that doctest's own syntax cannot express."""
        print("".join(self.run_case([(source, expected_output)])), end="")

    def check_case(self, case: TestCase) -> TestResult:
        """Runs `case` in a new namespace, and prints its report."""
        self.reset_namespace({})
        result = self.run_statements_captured([parse_statement(*statement) for statement in case])
        failure_report, output_report = format_reports(case, result)
        print(failure_report or output_report, end="")
        return result


def format_reports(case: TestCase, result: TestResult) -> tuple[str, str]:
    """Returns the reports of the first failure and of the first unexpected output. Either may be empty."""
    failure, output = result.get("failure"), result.get("unexpected_output")
    failure_report = output_report = ""
    if failure:
        lines: dict[str, Any] = dict(failure["first_difference"])
        # The outputs differ, so if all their lines are equal, then the final newline is missing.
        template = MESSAGES["missing_newline" if lines["expected"] == lines["actual"] else "wrong_output"]
        message = failure["error"] or template.format_map(
            {key: MESSAGES["no_line"] if line is None else line[:MAX_OUTPUT_LENGTH] for key, line in lines.items()}
        )
        failure_report = format_report(case, failure["statement_index"], str(message))
    # The output of a statement that raises is not reported separately.
    if output and not (failure and failure["error"] and failure["statement_index"] == output["statement_index"]):
        message = MESSAGES["unexpected_output"].format(text=output["text"][:200])
        output_report = format_report(case, output["statement_index"], message)
    return failure_report, output_report


def format_report(case: TestCase, statement_index: int, message: str) -> str:
    sources = [source for source, _, *mode in case[: statement_index + 1] if mode != ["setup"]]
    return "\n".join(
        ["", *(">>> " + source.replace("\n", "\n... ") for source in sources[-MAX_LISTED_STATEMENTS:]), message]
    )


@functools.lru_cache(maxsize=None)
def load_runner(module_name: str, directory: str, code_file_name: str | None = None) -> SuiteRunner:
    """Loads the solution from the module `module_name` in `directory`."""
    stem = module_name.replace(".", os.sep)
    for path in (os.path.join(directory, stem + ".py"), os.path.join(directory, stem, "__init__.py")):
        if os.path.isfile(path):
            return SuiteRunner(path, code_file_name)
    raise FileNotFoundError(MESSAGES["no_solution"].format(stem=stem, directory=directory))
