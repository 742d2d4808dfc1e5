"""Builds the `TracedRun` of `explanation.rs`. From that, `diagnosis/` decides which method is at fault."""

from __future__ import annotations

import _ast

from .detectors import find_conclusive_mistake
from .errors import strip_addresses
from .evidence import Evidence, get_node_name
from .suggestion import get_interpreter_hint
from .tracing import get_attributes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .driver import Driver
    from .protocol import TestStatement
    from .tracing import SourceLine, TracedCall

    Json = dict[str, Any]

MAX_LITERAL_LENGTH = 200
CONTROL_FLOW_NODES = (_ast.Compare, _ast.For, _ast.While, _ast.comprehension, _ast.If, _ast.IfExp)
REORDERING_FUNCTIONS = ("sorted", "sort", "reversed", "reverse", "insert", "set")


def explain_case(driver: Driver, class_descriptions: list[str], statements: list[TestStatement]) -> Json:
    evidence = Evidence(driver, class_descriptions, statements)
    try:
        mistake = find_conclusive_mistake(evidence)
        analysis: Json = {
            "conclusive_mistake": mistake.serialize(evidence) if mistake else None,
            "faulty_write": None if evidence.execution_error else find_faulty_write(evidence),
        }
    except Exception:
        # Inspecting the solution's objects can run its code. The calls alone still locate the fault.
        analysis = {}
    if evidence.execution_error and evidence.exception:
        evidence.execution_error["hint"] = get_interpreter_hint(evidence.exception)
    return {"result": evidence.result, "calls": [serialize_call(evidence, call) for call in evidence.calls], **analysis}


def format_literal(value: object) -> str | None:
    """Returns the `repr` of a built-in scalar or a flat sequence. Any other `repr` may run the solution's code."""
    items = value if isinstance(value, (tuple, list)) else [value]
    has_scalar_items = all(item is None or type(item) in (int, float, bool, str) for item in items)
    if not has_scalar_items or type(value).__module__ != "builtins":
        return None
    return strip_addresses(repr(value)[:MAX_LITERAL_LENGTH])


def is_called_by_receiver(call: TracedCall) -> bool:
    return call.caller is not None and call.caller.receiver is call.receiver


def serialize_call(evidence: Evidence, call: TracedCall) -> Json:
    class_line = None if evidence.solution.is_own_file(call.start[0]) else evidence.get_class_line(call.owner)
    arguments = [format_literal(argument) for argument in call.arguments[1:]]
    is_reproducible = call.is_constructor and all(arguments) and not is_called_by_receiver(call)
    receiver_class = (type(call.receiver) if isinstance(call.receiver, call.owner) else call.owner).__name__
    return {
        "statement_index": call.statement_index,
        "is_nested": call.caller is not None,
        "class": call.owner.__name__,
        "name": call.member[1],
        "receiver_class": receiver_class,
        "start_location": evidence.find_location(call.start, class_line),
        "end_location": evidence.find_location(call.end, class_line),
        "write_location": evidence.find_location(find_single_write(evidence, call)),
        "has_returned": call.has_returned,
        "has_printed": call.print_line is not None,
        "return_value": format_literal(call.return_value),
        "constructor_source": f"{receiver_class}({', '.join(map(str, arguments))})" if is_reproducible else None,
    }


def find_single_write(evidence: Evidence, call: TracedCall) -> SourceLine | None:
    """Returns the line of `call` that mutated the receiver, unless another line may have caused the wrong value."""
    if call.is_constructor:
        return None
    constructors = [other_call for other_call in evidence.calls if other_call.is_constructor]
    initialized_names = {name for constructor in constructors for name in constructor.writes}
    # An attribute that no constructor sets is probably misspelled.
    new_attribute_lines = [line for name, line in call.writes.items() if name not in initialized_names]
    instantiation_lines = [constructor.call_site for constructor in constructors if constructor.caller is call]
    lines = {*(new_attribute_lines or call.writes.values()), *instantiation_lines}
    return lines.pop() if len(lines) == 1 else None


def split_words(text: str) -> list[str]:
    return "".join(character if character.isalnum() or character in "?-" else " " for character in text).split()


def find_faulty_write(evidence: Evidence) -> Json | None:
    """Finds the call that stored a wrong value, if the failing statement only printed that value."""
    readers = [call for call in evidence.failing_calls if not call.is_constructor]
    for instance in [call.receiver for call in readers[:1]] or evidence.collect_instances()[:1]:
        wrong_attributes = [
            name
            for name, value in get_attributes(instance).items()
            if has_wrong_order(evidence, value) or is_accidental_tuple(evidence, value)
        ]
        attribute = wrong_attributes[0] if wrong_attributes else find_wrong_word_attribute(evidence, instance, readers)
        writers = [call for call in evidence.calls if call.receiver is instance and call not in readers]
        writers = [
            call for call in writers if not call.caller or (call.is_constructor and not is_called_by_receiver(call))
        ]
        if attribute and writers:
            location = evidence.find_location(writers[-1].writes.get(attribute), writers[-1].start)
            return {"call_index": evidence.calls.index(writers[-1]), "location": location}
    return None


def find_wrong_word_attribute(evidence: Evidence, instance: object, readers: list[TracedCall]) -> str | None:
    """Returns the attribute that contains the first wrong word of the output, if `instance` lacks an expected word."""
    expected, actual = split_words(evidence.expected_output), split_words(evidence.actual_output)
    wrong_indices = [index for index, words in enumerate(zip(expected, actual)) if words[0] != words[1]]
    attributes = get_attributes(instance).items()
    stored_words = [(word, name) for name, value in attributes for word in split_words(format_literal(value) or "")]
    is_computed = any(
        isinstance(node, CONTROL_FLOW_NODES)
        or (isinstance(node, _ast.BinOp) and call.name not in ("__str__", "__repr__"))
        for call in readers
        for node in evidence.get_method_nodes(call)
    )
    words = [word for word, _ in stored_words]
    if is_computed or all(words.count(expected[index]) >= expected.count(expected[index]) for index in wrong_indices):
        return None
    wrong_word = actual[wrong_indices[0]]
    names = [name for word, name in stored_words if word == wrong_word]
    # Attributes with equal values are probably printed in the order in which they are stored.
    return names[min(actual[: wrong_indices[0]].count(wrong_word), len(names) - 1)] if names else None


def is_accidental_tuple(evidence: Evidence, value: object) -> bool:
    """Returns whether the output shows `value` as a tuple of one item, which a trailing comma creates."""
    literal = format_literal(value) if isinstance(value, tuple) and len(value) == 1 else None
    return literal is not None and literal in evidence.actual_output


def has_wrong_order(evidence: Evidence, value: object) -> bool:
    """Returns whether the output lists the expected items in a wrong order, which is that of the container `value`."""
    expected, actual = evidence.expected_output, evidence.actual_output
    if not isinstance(value, (list, set, dict)) or not actual.startswith("["):
        return False
    printed_ids = [id(call.receiver) for call in evidence.failing_calls if call.name == "__str__"]
    if len(printed_ids) < 2 or actual == expected or sorted(actual) != sorted(expected):
        return False
    is_reordered_by_reader = any(
        get_node_name(node) in REORDERING_FUNCTIONS or isinstance(node, (_ast.Slice, _ast.SetComp))
        for node in evidence.get_method_nodes(evidence.failing_calls[-1].get_outermost_call())
    )
    stored_ids = [id(item) for item in (value.values() if isinstance(value, dict) else value)]
    return not is_reordered_by_reader and [item_id for item_id in stored_ids if item_id in printed_ids] == printed_ids
