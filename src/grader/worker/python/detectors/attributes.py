"""Detects mistakes in where an attribute is stored and how it can be accessed."""

from __future__ import annotations

import _ast

from ..evidence import get_node_name
from ..loader import walk_tree
from ..tracing import get_attributes, get_definition_line
from .mistake import Mistake
from .names import demangle_name, find_misspelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..evidence import Evidence


def find_references(evidence: Evidence, owner: type, name: str) -> list[Any]:
    """Returns the `Name` and `Attribute` nodes for `name` in the definition of `owner`."""
    nodes = walk_tree(evidence.get_class_node(owner)[1])
    return [node for node in nodes if get_node_name(node) == demangle_name(name)]


def detect_missing_class_variable(evidence: Evidence) -> Mistake | None:
    for owner, initial_members in evidence.solution.snapshot.saved_states:
        spec = evidence.class_specs.get(owner.__name__) if isinstance(owner, type) else None
        for name in [name for name in spec.class_variables if name in evidence.statement.names] if spec else ():
            member = owner.__name__, name
            instance_writes = [call.writes[name] for call in evidence.calls if name in call.writes]
            if instance_writes and name in initial_members:
                return Mistake("hidden_class_variable", member, *instance_writes)
            if instance_writes or not (name in initial_members or hasattr(owner.__base__, name)):
                actual_name = find_misspelling(evidence, name, map(demangle_name, initial_members))
                lines = [*instance_writes, evidence.get_class_line(owner)]
                if instance_writes or actual_name:
                    return Mistake("not_class_variable", member, *lines, actual_name=actual_name)
                return Mistake("missing_class_variable", member, *lines)
    return None


def detect_stored_none(evidence: Evidence) -> Mistake | None:
    if not (evidence.find_aborted_call() and evidence.exception_info.has_none_operand):
        return None
    for call in evidence.calls:
        assignments = [node for node in evidence.get_method_nodes(call) if isinstance(node, _ast.Assign)]
        call_result_lines = [call.get_line(node) for node in assignments if isinstance(node.value, _ast.Call)]
        for name, line in call.writes.items():
            if line in call_result_lines and get_attributes(call.receiver).get(name, 0) is None:
                return Mistake("stored_none", call.member, line)
    return None


def detect_hidden_method(evidence: Evidence) -> Mistake | None:
    if not evidence.exception_info.is_not_callable:
        return None
    for call in evidence.calls:
        for name, line in call.writes.items():
            if callable(getattr(type(call.receiver), name, None)):
                return Mistake("hidden_method", (type(call.receiver).__name__, name), line)
    for call in evidence.failing_calls:
        if isinstance(vars(call.owner)[call.name], property) and call.name in evidence.find_failing_callees():
            return Mistake("property_instead_of_method", call.member, call.start)
    return None


def detect_read_only_attribute(evidence: Evidence) -> Mistake | None:
    if not isinstance(evidence.exception, AttributeError) or evidence.failing_calls:
        return None
    for owner in map(type, evidence.collect_instances()):
        for name, value in vars(owner).items():
            is_assigned = name in evidence.statement.assigned_attributes
            if is_assigned and isinstance(value, property) and value.fget and not value.fset:
                return Mistake("read_only_attribute", (owner.__name__, name), get_definition_line(value.fget))
    return None


def detect_shared_state(evidence: Evidence) -> Mistake | None:
    """Detects that the failing statement read a mutated value that several instances share."""
    read_names = {name for call in evidence.failing_calls if not call.is_constructor for name in call.code.co_names}
    initial_states = {id(value): state for value, state in evidence.solution.snapshot.iter_changes()}
    for name, owner in evidence.classes.items():
        if len({id(instance) for instance in evidence.collect_instances() if isinstance(instance, owner)}) < 2:
            continue
        constructor = vars(owner).get("__init__")
        if any(id(default) in initial_states for default in getattr(constructor, "__defaults__", None) or ()):
            return Mistake("shared_state", (name, None), get_definition_line(constructor), cause="mutable_default")
        initial_members = initial_states.get(id(owner), vars(owner))
        for attribute, value in vars(owner).items():
            is_mutated = id(value) in initial_states or initial_members.get(attribute) is not value
            is_required = name in evidence.class_specs and attribute in evidence.class_specs[name].class_variables
            if is_mutated and attribute in read_names and not is_required:
                file, class_line_number = evidence.get_class_line(owner)
                line_numbers = [node.lineno for node in find_references(evidence, owner, attribute)]
                line = file, min(line_numbers, default=class_line_number)
                return Mistake(
                    "shared_state", (name, None), line, cause="class_attribute", attribute=demangle_name(attribute)
                )
    return None


def detect_public_attribute(evidence: Evidence) -> Mistake | None:
    names = evidence.public_attribute_names
    for call in evidence.calls:
        for name in names:
            if name in call.writes:
                member = call.owner.__name__, name
                return Mistake("attribute_not_private", member, call.writes[name], attributes=names)
    return None
