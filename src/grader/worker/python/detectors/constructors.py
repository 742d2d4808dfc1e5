"""Detects mistakes in what a constructor stores. They cause failures only in the methods that read it."""

from __future__ import annotations

import _ast

from ..tracing import get_attributes
from .attributes import find_references
from .members import diagnose_undefined_method, find_missing_attribute, lacks_required_constructor
from .mistake import Mistake
from .names import demangle_name, find_misspelling, get_accepted_names, normalize_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ..evidence import Evidence
    from ..tracing import TracedCall


def detect_missing_attribute(evidence: Evidence) -> Mistake | None:
    """Explains an `AttributeError` on an instance by its constructor calls, the outermost first."""
    owner, name = find_missing_attribute(evidence) or (object, "")
    instance = next((instance for instance in evidence.collect_instances() if type(instance) is owner), None)
    constructors = [call for call in evidence.calls if call.is_constructor and call.receiver is instance]
    if not constructors:
        is_undefined = lacks_required_constructor(evidence, owner)
        return diagnose_undefined_method(evidence, owner, "__init__") if is_undefined else None
    if not constructors[0].has_returned:
        return None
    detectors = (
        detect_skipped_parent_constructor,
        detect_local_instead_of_attribute,
        detect_non_public_attribute,
        detect_private_access,
        detect_attribute_name_mismatch,
    )
    return next(filter(None, (detect(evidence, constructors, name) for detect in detectors)), None)


def detect_skipped_parent_constructor(evidence: Evidence, constructors: list[TracedCall], name: str) -> Mistake | None:
    call = constructors[0]
    parents = [base for base in call.owner.__mro__[1:-1] if "__init__" in vars(base)]
    if not parents or any(constructor.owner in parents for constructor in constructors):
        return None
    return Mistake(
        "skipped_parent_constructor", call.member, call.start, parent=parents[0].__name__, attribute=demangle_name(name)
    )


def detect_local_instead_of_attribute(evidence: Evidence, constructors: list[TracedCall], name: str) -> Mistake | None:
    instance = constructors[0].receiver
    accepted_names = get_accepted_names(instance, normalize_name(name))
    if any(normalize_name(attribute) in accepted_names for attribute in get_attributes(instance)):
        return None
    for call in constructors:
        for node in evidence.get_method_nodes(call):
            is_local = isinstance(node, _ast.Name) and isinstance(node.ctx, _ast.Store)
            if is_local and node.id.strip("_") in accepted_names:
                return Mistake("missing_self", call.member, call.get_line(node), cause="assignment", name=node.id)
    return None


def find_similar_attribute(evidence: Evidence, constructors: list[TracedCall], name: str) -> tuple[str, TracedCall]:
    """Returns the stored attribute that is intended as `name` (or ""), and the constructor call that stores it."""
    writes = {demangle_name(attribute): (attribute, call) for call in constructors for attribute in call.writes}
    accepted_names = get_accepted_names(constructors[0].receiver, normalize_name(name))
    matches = [attribute for attribute in writes if attribute.strip("_") in accepted_names]
    match = matches[0] if matches else find_misspelling(evidence, demangle_name(name), writes)
    return writes[match] if match else ("", constructors[0])


def detect_non_public_attribute(evidence: Evidence, constructors: list[TracedCall], name: str) -> Mistake | None:
    instance = constructors[0].receiver
    class_name = type(instance).__name__
    if class_name not in evidence.class_specs or name not in evidence.class_specs[class_name].attributes:
        return None
    _, *aliases = get_accepted_names(instance, name)
    if any(alias in get_attributes(instance) for alias in aliases):
        return None
    stored_name, call = find_similar_attribute(evidence, constructors, name)
    lines = call.writes.get(stored_name), call.start
    return Mistake("attribute_not_public", (class_name, name), *lines, alias=next(iter(aliases), None))


def detect_private_access(evidence: Evidence, constructors: list[TracedCall], name: str) -> Mistake | None:
    stored_name, call = find_similar_attribute(evidence, constructors, name)
    reader, attribute = evidence.find_aborted_call(), demangle_name(stored_name)
    if not reader or not attribute.startswith("__") or reader.owner is call.owner:
        return None
    return Mistake("private_access", reader.member, reader.end, attribute=attribute, owner=call.owner.__name__)


def detect_attribute_name_mismatch(evidence: Evidence, constructors: list[TracedCall], name: str) -> Mistake | None:
    """Of two spellings of an attribute, the one that the class uses less often is the misspelling."""
    stored_name, call = find_similar_attribute(evidence, constructors, name)

    def find_accesses(attribute: str) -> list[Any]:
        return [node for node in find_references(evidence, call.owner, attribute) if isinstance(node, _ast.Attribute)]

    accesses = find_accesses(name)
    for constructor in constructors:
        # The constructor assigns the attribute, but not on the path that it took.
        for node in evidence.get_method_nodes(constructor):
            if node in accesses and isinstance(node.ctx, _ast.Store):
                line = constructor.get_line(node)
                return Mistake("uninitialized_attribute", constructor.member, line, attribute=demangle_name(name))
    if not stored_name:
        if len(accesses) > 1 and not any(isinstance(node.ctx, _ast.Store) for node in accesses):
            return Mistake("uninitialized_attribute", call.member, call.start, attribute=demangle_name(name))
        return None
    names: dict[str, Any] = {"stored_name": demangle_name(stored_name), "read_name": demangle_name(name)}
    if len(accesses) > len(find_accesses(stored_name)):
        return Mistake("misspelled_attribute", call.member, call.writes[stored_name], is_in_constructor=True, **names)
    reader = evidence.find_aborted_call()
    if reader and reader.owner is call.owner:
        return Mistake("misspelled_attribute", reader.member, reader.end, is_in_constructor=False, **names)
    return None


def iter_assignments(evidence: Evidence) -> Iterator[tuple[TracedCall, Any, Any]]:
    """Yields the call, the target node and the value node of each `=` in a constructor that ran."""
    for call in {call.member: call for call in evidence.calls if call.is_constructor}.values():
        for node in evidence.get_method_nodes(call):
            if isinstance(node, _ast.Assign):
                yield call, node.targets[0], node.value


def is_attribute_read(evidence: Evidence, owner: type, name: str) -> bool:
    """Returns whether the failing statement called a method that uses `name` on an instance of `owner`."""
    readers = [call for call in evidence.failing_calls if not call.is_constructor and isinstance(call.receiver, owner)]
    return any(normalize_name(name) in map(normalize_name, call.code.co_names) for call in readers)


def detect_unused_local(evidence: Evidence) -> Mistake | None:
    for call, target, _ in iter_assignments(evidence):
        attributes = map(normalize_name, get_attributes(call.receiver))
        if isinstance(target, _ast.Name) and normalize_name(target.id) in attributes:
            later_nodes = [
                node for node in evidence.get_method_nodes(call) if getattr(node, "lineno", 0) > target.lineno
            ]
            is_used = any(getattr(node, "id", "") == target.id for node in later_nodes)
            if not is_used and is_attribute_read(evidence, call.owner, target.id):
                return Mistake("missing_self", call.member, call.get_line(target), cause="assignment", name=target.id)
    return None


def detect_swapped_parameters(evidence: Evidence) -> Mistake | None:
    targets = {
        (call, normalize_name(target.attr), value.id): target
        for call, target, value in iter_assignments(evidence)
        if isinstance(target, _ast.Attribute) and isinstance(value, _ast.Name)
    }
    for (call, attribute, parameter), target in targets.items():
        is_swapped = attribute != parameter and (call, parameter, attribute) in targets
        if is_swapped and is_attribute_read(evidence, call.owner, attribute):
            line = call.get_line(target)
            return Mistake("swapped_parameters", call.member, line, attribute=attribute, parameter=parameter)
    return None


def detect_class_variable_reset(evidence: Evidence) -> Mistake | None:
    for call, target, _ in iter_assignments(evidence):
        spec, name = evidence.class_specs.get(call.owner.__name__), getattr(target, "attr", "")
        if spec and name in spec.class_variables and name in evidence.statement.names:
            return Mistake("class_variable_reset", call.member, call.get_line(target), variable=name)
    return None
