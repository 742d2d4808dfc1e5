"""Detectors of common beginner mistakes. They run only on a failing test case, and return data without text."""

from __future__ import annotations

from . import attributes, constructors, containers, members, methods

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..evidence import Evidence
    from .mistake import Mistake

# A match of one of these explains the failure. The order is the priority.
CONCLUSIVE_DETECTORS = (
    methods.detect_missing_return_self,
    members.detect_missing_parent,
    members.detect_missing_method,
    members.detect_empty_mutator,
    members.detect_missing_override,
    methods.detect_missing_self_parameter,
    methods.detect_unqualified_member,
    methods.detect_wrong_parameters,
    attributes.detect_hidden_method,
    attributes.detect_missing_class_variable,
    constructors.detect_class_variable_reset,
    attributes.detect_read_only_attribute,
    constructors.detect_missing_attribute,
    methods.detect_missing_return,
    attributes.detect_stored_none,
    methods.detect_incompatible_comparison,
    attributes.detect_public_attribute,
    attributes.detect_shared_state,
    constructors.detect_unused_local,
    constructors.detect_swapped_parameters,
    containers.detect_container_mismatch,
    containers.detect_stored_type,
)


def find_conclusive_mistake(evidence: Evidence) -> Mistake | None:
    if not evidence.has_failed:
        return None
    return next(filter(None, (detect(evidence) for detect in CONCLUSIVE_DETECTORS)), None)
