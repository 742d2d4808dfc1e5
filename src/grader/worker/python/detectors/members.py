"""Detects a class that lacks a required method or parent class."""

from __future__ import annotations

import _ast

from ..loader import FUNCTION_NODES, walk_tree
from ..solution import is_constant_expression
from ..tracing import is_serial_hash
from .mistake import Mistake
from .names import find_misspelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from ..evidence import Evidence


def find_missing_attribute(evidence: Evidence) -> tuple[type, str] | None:
    """Returns the class and the attribute name of an `AttributeError` on a solution class or its instance."""
    owner = evidence.classes.get(evidence.exception_info.attribute_owner)
    return (owner, evidence.exception_info.attribute) if owner else None


def find_declaring_class(evidence: Evidence, owner: type, name: str) -> type | None:
    """Returns the first class in the MRO of `owner` that the exercise requires to define method `name`."""
    bases = [base for base in owner.__mro__ if base.__name__ in evidence.class_specs]
    return next((base for base in bases if name in evidence.class_specs[base.__name__].methods), None)


def lacks_required_constructor(evidence: Evidence, owner: type) -> bool:
    return "__init__" not in vars(owner) and find_declaring_class(evidence, owner, "__init__") is owner


def iter_failed_lookups(evidence: Evidence) -> Iterator[tuple[type, str]]:
    """Yields the class and the name of each method that the test case needed and did not find."""
    yield from filter(None, [find_missing_attribute(evidence)])
    for class_name, name in evidence.exception_info.missing_special_methods:
        if class_name in evidence.classes:
            yield evidence.classes[class_name], name
    for statement_index, owner, name in evidence.default_method_calls:
        requires_repr = "__repr__" in evidence.class_specs[owner.__name__].methods
        has_custom_repr = name == "__str__" and not requires_repr and "object>" not in evidence.actual_output
        is_untested_repr = name == "__repr__" and not evidence.statement.searches_repr
        is_irrelevant = evidence.execution_error or has_custom_repr or is_untested_repr
        if not is_irrelevant and (statement_index == evidence.statement_index or name in ("__eq__", "__hash__")):
            yield owner, name


def detect_misplaced_method(evidence: Evidence, owner: type, name: str) -> Mistake | None:
    """Detects a definition of method `name` that is misspelled or not directly in the body of `owner`."""
    file, class_node = evidence.get_class_node(owner)
    member = owner.__name__, name
    definitions = {node.name: node for node in class_node.body if isinstance(node, FUNCTION_NODES)}
    actual_name = find_misspelling(evidence, name, definitions)
    if actual_name and name not in definitions:
        return Mistake("misspelled_method", member, (file, definitions[actual_name].lineno), actual_name=actual_name)
    body = evidence.get_module_node(file).body
    later_nodes = body[body.index(class_node) + 1 :] if class_node in body else []
    next_class_index = next((index for index, node in enumerate(later_nodes) if isinstance(node, _ast.ClassDef)), None)
    for node in [inner for outer in [class_node, *later_nodes[:next_class_index]] for inner in walk_tree(outer)]:
        if isinstance(node, FUNCTION_NODES) and node.name == name and node not in class_node.body:
            return Mistake("method_outside_class", member, (file, node.lineno))
    return None


def diagnose_undefined_method(evidence: Evidence, owner: type, name: str) -> Mistake:
    missing_method = Mistake("missing_method", (owner.__name__, name), evidence.get_class_line(owner))
    return detect_misplaced_method(evidence, owner, name) or missing_method


def detect_missing_method(evidence: Evidence) -> Mistake | None:
    for receiver_class, name in iter_failed_lookups(evidence):
        owner = find_declaring_class(evidence, receiver_class, name)
        if not owner:
            continue
        if name == "__hash__" and owner is not receiver_class and vars(receiver_class).get(name, 0) is None:
            line = evidence.get_class_line(receiver_class)
            return Mistake("unhashable_subclass", (receiver_class.__name__, name), line, parent=owner.__name__)
        method = vars(owner).get(name)
        if not hasattr(method, "__name__") or is_serial_hash(method):
            return diagnose_undefined_method(evidence, owner, name)
    return None


def detect_empty_mutator(evidence: Evidence) -> Mistake | None:
    """Detects a placeholder, such as `pass`, as the body of a method that the test case calls for its effect."""
    for call in evidence.calls:
        if call.caller or call.name.startswith("__") or evidence.statements[call.statement_index]["expected_output"]:
            continue
        body = [statement for node in evidence.get_method_nodes(call)[:1] for statement in node.body]
        if body and all(isinstance(node, _ast.Pass) or is_constant_expression(node) for node in body):
            return Mistake("missing_method", call.member, call.start)
    return None


def detect_missing_override(evidence: Evidence) -> Mistake | None:
    """Detects that an inherited method ran because the required override is misplaced or missing."""
    for call in evidence.failing_calls:
        owner = type(call.receiver)
        if call.name not in vars(owner) and find_declaring_class(evidence, owner, call.name) is owner:
            mistake = detect_misplaced_method(evidence, owner, call.name)
            if mistake:
                return mistake
    if evidence.exception_info.callee_name != "__init__":
        return None
    if evidence.exception_info.callee_class == "object":
        owners = [base for call in evidence.failing_calls if not call.has_returned for base in call.owner.__bases__]
    else:
        owners = evidence.find_instantiated_classes()
    for owner in owners:
        if lacks_required_constructor(evidence, owner):
            return diagnose_undefined_method(evidence, owner, "__init__")
    return None


def detect_missing_parent(evidence: Evidence) -> Mistake | None:
    instance_classes = [type(instance) for instance in evidence.collect_instances()]
    for name, owner in evidence.classes.items():
        parent = evidence.class_specs[name].parent if name in evidence.class_specs else ""
        is_used = owner in instance_classes or name in evidence.statement.called_names
        if parent and is_used and parent not in [base.__name__ for base in owner.__mro__]:
            return Mistake("missing_parent", (name, None), evidence.get_class_line(owner), parent=parent)
    return None
