"""Reruns a test case, and records each call of the solution's methods and each attribute that it writes."""

from __future__ import annotations

import sys

from .helpers import public_attributes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, Callable, Iterator, Optional

    from .driver import Driver
    from .protocol import TestResult, TestStatement

    # A file and a line number.
    SourceLine = tuple[str, int]
    # A class name, and a member name or None for the class as a whole.
    Member = tuple[str, Optional[str]]

MAX_CALLS = 2000
MAX_CALL_DEPTH = 20
# After this many trace events of one call, its writes are no longer recorded.
MAX_INSPECTED_EVENTS = 2000

# Python equivalents of the methods of `object`. Unlike those, their calls can be recorded.
DEFAULT_METHODS: dict[str, Callable[..., object]] = {
    "__eq__": lambda self, other: NotImplemented,
    "__str__": lambda self: repr(self),
    "__repr__": lambda self: object.__repr__(self),
}


class TracedCall:
    """A call of the method `name` that the class `owner` defines."""

    def __init__(
        self, statement_index: int, caller: TracedCall | None, owner: type, name: str, frame: FrameType
    ) -> None:
        self.statement_index, self.caller, self.owner, self.name = statement_index, caller, owner, name
        self.frame, self.code = frame, frame.f_code
        self.member: Member = owner.__name__, demangle_method_name(owner, name)
        self.is_constructor = name == "__init__"
        self.arguments = [frame.f_locals.get(parameter) for parameter in self.code.co_varnames[: self.code.co_argcount]]
        self.receiver = self.arguments[0] if self.arguments else None
        # The line of the `def`, and the last line that ran.
        self.start = self.end = (self.code.co_filename, self.code.co_firstlineno)
        self.call_site = caller.end if caller else None
        self.return_value: object = None
        self.has_returned = False
        self.print_line: SourceLine | None = None
        # The last line that changed each attribute of the receiver.
        self.writes: dict[str, SourceLine] = {}

    def get_line(self, node: Any) -> SourceLine:
        return self.code.co_filename, node.lineno

    def get_outermost_call(self) -> TracedCall:
        return self.caller.get_outermost_call() if self.caller else self


def get_attributes(instance: object) -> dict[str, Any]:
    """Returns the instance dictionary and the slots of `instance`, without evaluating any property."""
    attributes = dict(getattr(instance, "__dict__", {})) if type(instance).__dictoffset__ else {}
    for name, descriptor in [item for base in type(instance).__mro__[:-1] for item in vars(base).items()]:
        if type(descriptor).__name__ == "member_descriptor" and hasattr(instance, name):
            attributes[name] = getattr(instance, name)
    return attributes


def demangle_method_name(owner: type, name: str) -> str:
    return name[len(owner.__name__) + 1 :] if name.startswith(f"_{owner.__name__}__") else name


def get_definition_line(function: Any) -> SourceLine:
    return function.__code__.co_filename, function.__code__.co_firstlineno


def is_serial_hash(method: object) -> bool:
    """Returns whether `method` is the `__hash__` that `Solution.install_serial_numbers` adds."""
    return getattr(method, "__name__", "") == "get_serial_number"


def compute_fingerprint(value: object) -> object:
    """Returns a value that changes if `value` is replaced or, for a container, mutated."""
    if isinstance(value, (list, set, dict)):
        return [id(item) for item in (value.values() if isinstance(value, dict) else value)][:100]
    return (type(value), value) if isinstance(value, (int, float, str)) else id(value)


def iter_methods(owner: type) -> Iterator[tuple[CodeType, str]]:
    # In reverse, so that for `__repr__ = __str__` the name of the `def` comes last.
    for name, member in reversed(list(vars(owner).items())):
        for wrapper_attribute in ("__func__", "fget", "__wrapped__"):
            member = getattr(member, wrapper_attribute, None) or member
        if hasattr(member, "__code__") and not is_serial_hash(member):
            yield member.__code__, name


class CallTracer:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.classes = driver.solution.get_classes()
        self.methods_by_code = {
            code: (owner, name) for owner in self.classes.values() for code, name in iter_methods(owner)
        }
        self.calls: list[TracedCall] = []
        self.call_stack: list[TracedCall] = []
        # The statement index, class and name of each call of a required method that the solution lacks.
        self.default_method_calls: list[tuple[int, type, str]] = []
        # By statement index, the return value of the helper `public_attributes`.
        self.public_attribute_results: dict[int, list[str]] = {}
        self.statement_index = 0

    def trace_statements(self, statements: list[TestStatement], required_methods: dict[str, list[str]]) -> TestResult:
        """`required_methods` lists the method names by class name."""
        replaced_methods = self.install_default_methods(required_methods)
        try:
            return self.driver.run_statements(statements, self.begin_statement)
        finally:
            sys.settrace(None)
            for owner, name, original in replaced_methods:
                delattr(owner, name) if original is None else setattr(owner, name, original)

    def install_default_methods(self, required_methods: dict[str, list[str]]) -> list[tuple[type, str, object]]:
        """Returns the class, the name and the original value (or None) of each replaced method."""
        replaced_methods: list[tuple[type, str, object]] = []
        for class_name, names in required_methods.items():
            owner = self.classes.get(class_name)
            for name in names if owner else ():
                method = getattr(owner, name, None)
                if owner and (is_serial_hash(method) or (name in DEFAULT_METHODS and method is getattr(object, name))):
                    replaced_methods.append((owner, name, vars(owner).get(name)))
                    default_method = method if is_serial_hash(method) else DEFAULT_METHODS[name]
                    setattr(owner, name, self.wrap_default_method(owner, name, default_method))
        return replaced_methods

    def wrap_default_method(self, owner: type, name: str, default_method: Any) -> Callable[..., object]:
        def call_default_method(*arguments: object) -> object:
            self.default_method_calls.append((self.statement_index, owner, name))
            return default_method(*arguments)

        return call_default_method

    def begin_statement(self, statement_index: int) -> None:
        self.statement_index = statement_index
        self.call_stack.clear()
        del self.calls[: -MAX_CALLS // 2]
        sys.settrace(self.trace_call)

    def trace_public_attributes(self, _frame: FrameType, event: str, value: Any) -> Any:
        if event == "return":
            self.public_attribute_results[self.statement_index] = value or []
        return self.trace_public_attributes

    def trace_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        if frame.f_code is public_attributes.__code__:
            return self.trace_public_attributes
        is_over_limit = len(self.calls) >= MAX_CALLS or len(self.call_stack) > MAX_CALL_DEPTH
        if is_over_limit or frame.f_code not in self.methods_by_code:
            return None
        caller = self.call_stack[-1] if self.call_stack else None
        call = TracedCall(self.statement_index, caller, *self.methods_by_code[frame.f_code], frame)
        self.calls.append(call)
        self.call_stack.append(call)
        fingerprints = {name: compute_fingerprint(value) for name, value in get_attributes(call.receiver).items()}
        watchdog = self.driver.watchdog
        write_count, has_raised, event_count = watchdog.output.write_count, False, 0

        def trace_event(frame: FrameType, event: str, value: object) -> Any:
            nonlocal write_count, has_raised, event_count
            event_count += 1
            for name, attribute in get_attributes(call.receiver).items() if event_count < MAX_INSPECTED_EVENTS else ():
                if fingerprints.get(name) != compute_fingerprint(attribute):
                    fingerprints[name], call.writes[name] = compute_fingerprint(attribute), call.end
            if watchdog.output.write_count != write_count:
                write_count, call.print_line = watchdog.output.write_count, call.print_line or call.end
            if event == "return":
                call.return_value, call.has_returned = value, not has_raised
                del self.call_stack[self.call_stack.index(call) :]
            elif event == "line":
                call.end = (call.start[0], frame.f_lineno or call.end[1])
            has_raised = event == "exception"
            return trace_event

        return trace_event
