"""Detects a container that one method creates or fills, and another uses differently. Either may be wrong."""

from __future__ import annotations

from ..tracing import get_attributes
from .mistake import Mistake
from .names import demangle_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ..evidence import Evidence
    from ..tracing import TracedCall

CONTAINER_TYPES = (list, set, dict, tuple)


def iter_container_writes(evidence: Evidence, reader: TracedCall) -> Iterator[tuple[TracedCall, str, Any]]:
    """Yields the calls that wrote a container which `reader` uses, the latest first, with its name and value."""
    for name, value in get_attributes(reader.receiver).items():
        if type(value) in CONTAINER_TYPES and name in reader.code.co_names:
            for call in reversed(evidence.calls):
                if call.receiver is reader.receiver and name in call.writes and call is not reader:
                    yield call, name, value


def detect_container_mismatch(evidence: Evidence) -> Mistake | None:
    reader, info = evidence.find_aborted_call(), evidence.exception_info
    is_container_method = any(hasattr(container_type, info.attribute) for container_type in CONTAINER_TYPES)
    type_name = info.attribute_owner if is_container_method else info.subscripted_type
    for call, name, value in iter_container_writes(evidence, reader) if reader else ():
        if reader and call.is_constructor and type(value).__name__ == type_name:
            if type_name == "dict":
                return Mistake("empty_dictionary", call.member, call.writes[name], other_line=reader.end)
            fields = {"attribute": demangle_name(name), "type_name": type_name, "operation": info.attribute or "[...]"}
            return Mistake("container_mismatch", call.member, call.writes[name], other_line=reader.end, **fields)
    return None


def detect_stored_type(evidence: Evidence) -> Mistake | None:
    """Detects that `+=` stored a built-in value, which a method then used as an object of the exercise."""
    aborted_call, info = evidence.find_aborted_call(), evidence.exception_info
    if not aborted_call or info.attribute_owner in evidence.classes:
        return None
    for call, name, value in iter_container_writes(evidence, aborted_call.get_outermost_call()):
        items = value.values() if isinstance(value, dict) else value
        if not call.is_constructor and any(type(item).__name__ == info.attribute_owner for item in items):
            fields = {"type_name": info.attribute_owner, "attribute": demangle_name(info.attribute)}
            return Mistake("stored_type", call.member, call.writes[name], other_line=aborted_call.end, **fields)
    return None
