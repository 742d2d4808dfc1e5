"""Detects mistakes in the parameters and the return value of a method."""

from __future__ import annotations

import _ast

from ..loader import FUNCTION_NODES
from ..tracing import get_attributes, get_definition_line
from .mistake import Mistake
from .names import demangle_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..evidence import Evidence

MAX_PRINTED_LENGTH = 60


def find_arity_candidates(evidence: Evidence) -> list[tuple[type, str]]:
    """Returns the methods that a `TypeError` about the number of positional arguments may refer to."""
    exception_info = evidence.exception_info
    if not exception_info.is_arity_error:
        return []
    used_classes = evidence.find_instantiated_classes() + [type(instance) for instance in evidence.collect_instances()]
    bases = [base for owner in used_classes for base in owner.__mro__[:-1]]
    owners = [base for base in bases if exception_info.callee_class in ("", base.__name__)]
    name = exception_info.callee_name
    return [(owner, name) for owner in owners if hasattr(vars(owner).get(name), "__code__")]


def detect_missing_self_parameter(evidence: Evidence) -> Mistake | None:
    exception_info = evidence.exception_info
    is_self_undefined = exception_info.undefined_name == "self" and not isinstance(
        evidence.exception, UnboundLocalError
    )
    candidates = [(call.owner, call.name) for call in evidence.failing_calls if is_self_undefined]
    for owner, name in candidates + (find_arity_candidates(evidence) if exception_info.has_excess_arguments else []):
        file, class_node = evidence.get_class_node(owner)
        for node in class_node.body:
            is_instance_method = isinstance(node, FUNCTION_NODES) and node.name == name and not node.decorator_list
            if is_instance_method and [parameter.arg for parameter in node.args.args[:1]] != ["self"]:
                return Mistake("missing_self", (owner.__name__, name), (file, node.lineno), cause="parameter")
    return None


def detect_unqualified_member(evidence: Evidence) -> Mistake | None:
    """Detects a `NameError` for a member that is used without `self.`."""
    call, name = evidence.find_aborted_call(), demangle_name(evidence.exception_info.undefined_name)
    if call and name:
        members = [demangle_name(member).lstrip("_") for member in (*get_attributes(call.receiver), *dir(call.owner))]
        if name.lstrip("_") in members:
            return Mistake("missing_self", call.member, call.end, cause="access", name=name)
    return None


def detect_wrong_parameters(evidence: Evidence) -> Mistake | None:
    """Detects a method whose arity differs from that of a call in the test statement."""
    for owner, name in find_arity_candidates(evidence)[:1] if not evidence.find_aborted_call() else ():
        return Mistake("wrong_parameters", (owner.__name__, name), get_definition_line(vars(owner)[name]))
    return None


def detect_missing_return_self(evidence: Evidence) -> Mistake | None:
    for call in evidence.calls:
        if call.name == "__iadd__" and call.has_returned and not isinstance(call.return_value, call.owner):
            nodes = evidence.get_method_nodes(call)
            has_return = any(isinstance(node, _ast.Return) and call.get_line(node) == call.end for node in nodes)
            last_line = (call.start[0], nodes[0].end_lineno) if nodes else call.start
            return Mistake("missing_return_self", call.member, call.end if has_return else last_line)
    return None


def detect_missing_return(evidence: Evidence) -> Mistake | None:
    """Detects a required method that returned `None` to a caller that needs a value."""
    calls = evidence.failing_calls
    has_visible_none = "None" in evidence.actual_output or evidence.exception_info.mentions_none
    if not has_visible_none and not any(call.print_line for call in calls):
        return None
    query_names = {name for spec in evidence.class_specs.values() for name in spec.methods}
    query_names -= {"__init__", *(call.name for call in calls if not (call.caller or evidence.expected_output))}
    for call in reversed(calls):
        if call.name in query_names and call.has_returned and call.return_value is None:
            if not call.print_line:
                return Mistake("missing_return", call.member, call.start)
            output = evidence.get_printed_text().strip().rpartition("\n")[2][:MAX_PRINTED_LENGTH]
            return Mistake("print_instead_of_return", call.member, call.print_line, output=output)
    return None


def detect_incompatible_comparison(evidence: Evidence) -> Mistake | None:
    """Detects a method that makes `__eq__` raise by passing it a value that is no solution object."""
    call = evidence.find_aborted_call()
    if not (call and call.caller and call.name == "__eq__") or type(call.arguments[-1]) in evidence.classes.values():
        return None
    operand_types: dict[str, Any] = {"left_type": call.owner.__name__, "right_type": type(call.arguments[-1]).__name__}
    return Mistake("incompatible_comparison", call.caller.member, call.caller.end, **operand_types)
