"""The requests and responses of the worker protocol. `protocol.rs` and `results.rs` document the fields.

The types exist only for the type checker, because `typing` is slow to import.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO, Literal, TypedDict

    from typing_extensions import NotRequired

    # Pairs of file path and line number, innermost last.
    Stack = list[tuple[str, int]]

    BlockedOperation = Literal[
        "write_file", "read_file", "start_process", "kill_process", "use_network", "set_resource_limit", "open_window"
    ]
    AbortKind = Literal["input", "exit", "endless_loop", "timeout", "memory", "crash"]
    ViolationKind = Literal["shadowing", "rebinding", "deletion", "patching"]

    ExceptionCategory = Literal[
        "string_concatenation",
        "missing_argument",
        "excess_argument",
        "self_passed_to_super",
        "super_without_parentheses",
        "private_attribute",
        "unordered_operands",
        "not_indexable",
        "endless_recursion",
    ]

    Member = TypedDict("Member", {"class": str, "name": "str | None"})

    class ExceptionMessages(TypedDict):
        blocked: dict[BlockedOperation, str]
        other_submission: str
        add_returns_none: str
        add_returns_other_type: str

    class FatalLine(TypedDict):
        line: int
        kind: AbortKind

    class TestStatement(TypedDict, total=False):
        source: str
        expected_output: str
        mode: Literal["session", "script", "optional", "partial", "setup"] | None
        prose_lines: list[str]

    class StartRequest(TypedDict):
        type: Literal["start"]
        modules: list[tuple[str, str]]
        readable_paths: list[str]
        listable_paths: list[str]
        exception_messages: ExceptionMessages

    class LoadRequest(TypedDict):
        type: Literal["load"]
        file_name: str
        required_classes: list[str]
        test_names: list[str]
        fatal_lines: list[FatalLine]
        step_timeout: float
        is_tracing_lines: bool
        is_at_prompt: bool
        patched_source: str | None
        suppressed_members: list[Member]

    class RunCasesRequest(TypedDict):
        type: Literal["run_cases"]
        cases: list[list[TestStatement]]
        total_timeout: float
        should_stop_on_failure: bool
        should_use_trials: bool

    class RunStatementsRequest(TypedDict):
        type: Literal["run_statements"]
        statements: list[TestStatement]

    class TraceCaseRequest(TypedDict):
        type: Literal["trace_case"]
        classes: list[str]
        statements: list[TestStatement]

    class TrialCase(TypedDict):
        statements: list[TestStatement]
        target: Member | None

    class FindRepairRequest(TypedDict):
        type: Literal["find_repair"]
        classes: list[str]
        statements: list[TestStatement]
        cases: list[TrialCase]
        candidate_member: Member | None
        is_exhaustive: bool

    class RepairSourceRequest(TypedDict):
        type: Literal["repair_source"]

    class RepairClassRequest(TypedDict):
        type: Literal["repair_class"]
        name: str
        actual_name: str | None
        error_line: int | None

    class RunMainProgramRequest(TypedDict):
        type: Literal["run_main_program"]
        required_variables: list[str]
        step_timeout: float

    class ResetNamespaceRequest(TypedDict):
        type: Literal["reset_namespace"]

    Request = (
        LoadRequest
        | RunCasesRequest
        | RunStatementsRequest
        | TraceCaseRequest
        | FindRepairRequest
        | RepairSourceRequest
        | RepairClassRequest
        | RunMainProgramRequest
        | ResetNamespaceRequest
    )

    class SubmissionLocation(TypedDict):
        module: str | None
        line: int
        source: str

    class ExecutionError(TypedDict, total=False):
        """`kind` decides which of the fields after `location` are present."""

        kind: Literal["encoding", "syntax", "exception", "blocked", AbortKind, ViolationKind]
        location: SubmissionLocation | None
        type_name: str
        message: str | None
        missing_name: str | None
        missing_attribute: str | None
        hint: str
        category: ExceptionCategory
        operation: BlockedOperation
        name: str

    class DefinedClass(TypedDict):
        name: str
        members: list[str]
        stubs: list[str]
        is_base: bool
        location: SubmissionLocation | None

    class LoadResult(TypedDict, total=False):
        fatal_error: ExecutionError
        classes: list[DefinedClass]
        error: ExecutionError | None
        main_guard: SubmissionLocation | None
        forward_annotation: SubmissionLocation | None

    class LineDifference(TypedDict):
        expected: str | None
        actual: str | None

    class TestFailure(TypedDict):
        statement_index: int
        actual_output: str
        first_difference: LineDifference
        error: ExecutionError | None

    class UnexpectedOutput(TypedDict):
        statement_index: int
        text: str
        location: SubmissionLocation | None

    class TestResult(TypedDict, total=False):
        failure: TestFailure
        unexpected_output: UnexpectedOutput
        is_skipped: bool
        has_suppressed_failure: bool

    class BlockedAttempt(TypedDict):
        operation: BlockedOperation
        location: SubmissionLocation | None

    class MainProgramResult(TypedDict, total=False):
        error: ExecutionError
        blocked_attempt: BlockedAttempt
        has_output: bool
        output_location: SubmissionLocation | None
        unassigned_variables: list[str]

    class WorkerError(TypedDict):
        kind: Literal["compile", "internal"]
        source: NotRequired[str]
        reason: NotRequired[str]
        exception: NotRequired[str]

    # The `type` tag and the `data` of a response. `explanation.rs` and `repair.rs` define the other data.
    Response = (
        tuple[Literal["done", "heartbeat"], None]
        | tuple[Literal["load"], LoadResult]
        | tuple[Literal["test"], TestResult]
        | tuple[Literal["trace", "repair", "repaired_source"], object]
        | tuple[Literal["main_program"], MainProgramResult]
        | tuple[Literal["line"], int]
        | tuple[Literal["worker_error"], WorkerError]
    )

JSON_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(32), *b'"\\')}


def encode_json(value: object) -> str:
    """Replaces `json.dumps`, since importing `json` takes as long as checking an exercise."""
    if isinstance(value, dict):
        return "{" + ",".join(f'"{key}":{encode_json(item)}' for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(encode_json, value)) + "]"
    if isinstance(value, str):
        return '"' + value.translate(JSON_ESCAPES) + '"'
    return "null" if value is None else str(value).lower()


def send_response(stream: BinaryIO, response: Response) -> None:
    tag, data = response
    stream.write(f'\x1e{{"type":"{tag}","data":{encode_json(data)}}}\n'.encode("utf-8", "replace"))
    stream.flush()
