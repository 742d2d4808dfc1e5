"""Handles the requests of `protocol.py`. The solution has access to neither stream."""

from __future__ import annotations

import gc
import os
import sys

from .access import Roots, hide_other_submissions
from .errors import get_traceback_stack, strip_addresses
from .instrumentation import compile_for_prompt
from .protocol import send_response
from .runner import ExecutionAborted, OutputCapture, StatementRunner, select_test_globals
from .sandbox import exit_with_parent, install_audit_hook, limit_memory, require_free_memory
from .solution import Solution
from .trial import run_trial
from .watchdog import Watchdog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, BinaryIO, Callable, Iterable, Iterator

    from . import protocol
    from .solution import CompilationCache
    from .suppression import SuppressingRun

MAX_CACHED_STATEMENTS = 20_000
REQUEST_BUFFER_SIZE = 1 << 16
# Of all searches for a repair together, in seconds. Only a slow solution reaches it.
SEARCH_TIMEOUT = 3.0
DIAGNOSIS_REQUESTS = ("trace_case", "find_repair", "repair_source", "repair_class")
WORKING_DIRECTORY = os.getcwd()
# A shorter statement fails to compile only if the solution has exhausted the memory or the stack.
MIN_DEEP_SOURCE_LENGTH = 150


class CompileError(Exception):
    """CPython rejects a test statement, which is the grader's code and not the solution's."""

    def __init__(self, source: str, reason: str) -> None:
        self.source, self.reason = source, reason


def is_caused_by_solution(exception: BaseException) -> bool:
    """Whether the solution raised `exception`, or exhausted the memory or stack that the worker shares with it."""
    return isinstance(exception, (ExecutionAborted, MemoryError, RecursionError)) or any(
        path.startswith(os.path.join(WORKING_DIRECTORY, "")) for path, _ in get_traceback_stack(exception)
    )


def build_worker_error(exception: BaseException) -> protocol.WorkerError:
    if isinstance(exception, CompileError):
        return {"kind": "compile", "source": exception.source, "reason": exception.reason}
    return {"kind": "internal", "exception": repr(exception)}


class Driver(StatementRunner):
    """The method `handle_TYPE` yields the responses to a request with the tag `TYPE`."""

    solution: Solution

    def __init__(self, watchdog: Watchdog, code_cache: dict[str, CodeType]) -> None:
        super().__init__(code_cache)
        self.watchdog = watchdog
        self.is_at_prompt = False
        self.compilations: CompilationCache = {}
        self.remaining_search_time = SEARCH_TIMEOUT
        self.suppressed_members: list[protocol.Member] = []
        self.suppressing_run: SuppressingRun | None = None
        self.deadline = self.cases_deadline = float("inf")
        self.helpers.update(_restart_step=watchdog.restart_step, _add_checked=self.add_checked)
        sys.displayhook = self.display_value

    def handle_load(self, request: protocol.LoadRequest) -> Iterator[protocol.Response]:
        self.is_at_prompt = request["is_at_prompt"]
        self.watchdog.step_timeout = request["step_timeout"]
        sys.argv = [request["file_name"]]
        self.load_request, self.suppressed_members = request, request["suppressed_members"]
        # Libraries can be slow to import.
        yield "load", self.load_solution(request["patched_source"], timeout_factor=1.5)

    def load_solution(self, patched_source: str | None, timeout_factor: float = 1) -> protocol.LoadResult:
        request = self.load_request
        if hasattr(self, "solution"):
            # A helper module is executed again only if its state cannot be restored.
            self.solution.restore_state()
            if not self.solution.snapshot.is_complete:
                self.solution.snapshot.unload_helper_modules()
        path = os.path.join(WORKING_DIRECTORY, request["file_name"])
        self.solution = Solution(path, request["required_classes"], self.watchdog, patched_source)
        if request["is_tracing_lines"]:
            self.watchdog.trace_lines(path)
        fatal_lines = {entry["line"]: entry["kind"] for entry in request["fatal_lines"]}
        result = self.solution.load_definitions(fatal_lines, request["test_names"], self.compilations, timeout_factor)
        test_globals = select_test_globals(self.get_solution_globals(), request["test_names"])
        self.initial_namespace = {**test_globals, **self.solution.get_classes(), **self.helpers}
        self.solution.restore_state()
        self.namespace = dict(self.initial_namespace)
        return result

    def handle_reset_namespace(self, _: protocol.ResetNamespaceRequest) -> Iterator[protocol.Response]:
        self.reset_namespace()
        yield "done", None

    def handle_run_statements(self, request: protocol.RunStatementsRequest) -> Iterator[protocol.Response]:
        self.deadline = float("inf")
        self.watchdog.start_clock()
        # A long script rarely repeats a statement, and the cache would exhaust the memory.
        if len(self.code_cache) > MAX_CACHED_STATEMENTS:
            self.code_cache.clear()
        for statement in request["statements"]:
            yield "test", self.run_statements([statement])

    def handle_run_cases(self, request: protocol.RunCasesRequest) -> Iterator[protocol.Response]:
        self.deadline = self.cases_deadline = request["total_timeout"]
        should_use_trials = request["should_use_trials"]
        for statements in request["cases"]:
            if should_use_trials:
                elapsed_times = self.watchdog.read_clock()
                if run_trial(self, statements) and not self.watchdog.output.data:
                    passed_result: protocol.TestResult = {}
                    yield "test", passed_result
                    continue
                # The full run gets the time that it would have had without the trial.
                should_use_trials = False
                self.watchdog.rewind_clock(elapsed_times)
                yield "heartbeat", None
            self.reset_namespace()
            result = self.run_statements(statements)
            yield "test", result
            if request["should_stop_on_failure"] and "failure" in result:
                return

    def handle_trace_case(self, request: protocol.TraceCaseRequest) -> Iterator[protocol.Response]:
        self.reset_namespace()
        # The extra second lets a check that has exhausted its time budget explain its failures.
        self.deadline = self.cases_deadline + 1
        from .explain import explain_case

        yield "trace", explain_case(self, request["classes"], request["statements"])

    def handle_find_repair(self, request: protocol.FindRepairRequest) -> Iterator[protocol.Response]:
        self.reset_namespace()
        from .repairs.search import find_repair

        # The searches have their own budget, so that they leave the test cases theirs.
        elapsed_times = self.watchdog.read_clock()
        self.watchdog.start_clock()
        self.deadline = self.remaining_search_time
        result = find_repair(self, request)
        self.remaining_search_time -= self.watchdog.get_elapsed_time()
        self.watchdog.rewind_clock(elapsed_times)
        yield "repair", result

    def handle_repair_source(self, _: protocol.RepairSourceRequest) -> Iterator[protocol.Response]:
        from .repairs.syntax import repair_syntax

        yield "repaired_source", repair_syntax(self.solution)

    def handle_repair_class(self, request: protocol.RepairClassRequest) -> Iterator[protocol.Response]:
        from .repairs.definitions import repair_class

        source = repair_class(self.solution, request["name"], request["actual_name"], request["error_line"])
        yield "repaired_source", {"source": source, "repairs": []}

    def handle_run_main_program(self, request: protocol.RunMainProgramRequest) -> Iterator[protocol.Response]:
        self.watchdog.step_timeout = request["step_timeout"]
        self.watchdog.start_clock()
        if not self.solution.snapshot.is_complete:
            self.solution.snapshot.unload_helper_modules()
        result = self.solution.run_main_program(request["required_variables"])
        if self.solution.last_exception and "error" in result:
            from .suggestion import get_interpreter_hint

            result["error"]["hint"] = get_interpreter_hint(self.solution.last_exception)
        yield "main_program", result

    def reset_namespace(self) -> None:
        if self.solution.snapshot.is_complete:
            self.solution.restore_state()
            self.namespace = dict(self.initial_namespace)
        else:
            self.load_solution(self.solution.patched_source)
            # The previous classes form reference cycles, which would accumulate up to the memory limit.
            gc.collect()

    def run_statements(
        self, statements: Iterable[protocol.TestStatement], before_statement: Callable[[int], None] | None = None
    ) -> protocol.TestResult:
        if not self.suppressed_members:
            self.suppressing_run = None
            return super().run_statements(statements, before_statement)
        from .suppression import SuppressingRun

        self.suppressing_run = SuppressingRun(self)
        return self.suppressing_run.run_statements(statements, before_statement)

    def add_checked(self, container: Any, item: object) -> object:
        """Performs `+=`, and raises if the result is not a container. Otherwise only a later statement would fail."""
        container_type = type(container)
        container += item
        if not isinstance(container, container_type):
            messages = self.watchdog.messages
            message = messages["add_returns_none"] if container is None else messages["add_returns_other_type"]
            raise TypeError(
                message.format(container_type=container_type.__name__, result_type=type(container).__name__)
            )
        return container

    def start_capture(self) -> OutputCapture:
        return self.watchdog.start_capture()

    def is_budget_exhausted(self, statement_index: int) -> bool:
        should_check = self.watchdog.arm_timer() or statement_index == 0
        return should_check and self.watchdog.get_elapsed_time() > self.deadline

    def get_solution_globals(self) -> dict[str, Any]:
        return vars(self.solution.module)

    def get_location(self, stack: protocol.Stack) -> protocol.SubmissionLocation | None:
        return self.solution.get_location(stack)

    def normalize_output(self, output: str) -> str:
        return strip_addresses(output)

    def compile_source(self, source: str) -> CodeType:
        needs_instrumentation = self.is_at_prompt and ("for " in source or "+=" in source)
        code = compile_for_prompt(source) if needs_instrumentation else compile(source + "\n", "", "single")
        self.code_cache[source] = code
        return code

    def execute_source(self, source: str) -> protocol.ExecutionError | None:
        try:
            code = self.code_cache.get(source) or self.compile_source(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as exception:
            if isinstance(exception, (RecursionError, MemoryError)) and len(source) < MIN_DEEP_SOURCE_LENGTH:
                return self.solution.build_runtime_error(exception)
            raise CompileError(source, getattr(exception, "msg", None) or type(exception).__name__) from None
        arguments = code, self.namespace, self.watchdog.max_iterations
        if self.suppressing_run:
            return self.suppressing_run.execute_statement(lambda: self.solution.execute_code(*arguments))
        return self.solution.execute_code(*arguments)


def start_driver(
    request: protocol.StartRequest, responses: BinaryIO, keepalive_pipe: int, code_cache: dict[str, CodeType]
) -> Driver:
    exit_with_parent(keepalive_pipe)
    limit_memory()
    # With garbage collection, a list that keeps growing reaches the timeout before the memory limit.
    gc.disable()
    gc.freeze()
    messages = request["exception_messages"]
    watchdog = Watchdog(responses, messages)
    readable, listable = Roots(request["readable_paths"]), Roots(request["listable_paths"])
    hide_other_submissions(WORKING_DIRECTORY, readable, messages["other_submission"])
    install_audit_hook(watchdog.block_operation, readable, listable)
    # A failure before the first response is not attributed to the solution.
    watchdog.arm_timer()
    require_free_memory()
    watchdog.disarm_timer()
    return Driver(watchdog, code_cache)


def serve_requests(
    start_request: protocol.StartRequest,
    receive_request: Callable[[BinaryIO], protocol.Request],
    code_cache: dict[str, CodeType],
) -> None:
    requests = open(os.dup(0), "rb", REQUEST_BUFFER_SIZE)  # noqa: SIM115
    responses, keepalive_pipe = open(os.dup(1), "wb"), os.dup(2)  # noqa: SIM115
    null_device, exit_process = os.open(os.devnull, os.O_RDWR), os._exit
    for descriptor in (0, 1, 2):
        os.dup2(null_device, descriptor)
    sys.stderr = open(2, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    request = None
    try:
        driver = start_driver(start_request, responses, keepalive_pipe, code_cache)
        send_response(responses, ("done", None))
        while True:
            request = receive_request(requests)
            for response in getattr(driver, f"handle_{request['type']}")(request):
                send_response(responses, response)
            driver.watchdog.disarm_timer()
    except BaseException as exception:
        # The verdict remains valid if only its diagnosis fails.
        if not request or (request["type"] not in DIAGNOSIS_REQUESTS and not is_caused_by_solution(exception)):
            send_response(responses, ("worker_error", build_worker_error(exception)))
    finally:
        # Threads or exit handlers of the solution must not keep the process alive.
        exit_process(0)
