"""Repairs what leaves a required class undefined."""

from __future__ import annotations

import _ast

from ..detectors.names import compute_edit_distance
from ..evidence import get_node_name
from ..loader import FUNCTION_NODES, walk_tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ..solution import Solution
    from ..source_copy import Edit

MAX_NAME_DISTANCE = 2


def has_immediate_call(statement: Any) -> bool:
    return not isinstance(statement, FUNCTION_NODES) and any(
        isinstance(node, _ast.Call) for node in walk_tree(statement)
    )


def repair_definition(solution: Solution, node: Any, error_line: int) -> Iterator[Edit]:
    copy = solution.get_source_copy()
    for base in [base for base in node.bases if base.lineno == error_line]:
        name, classes = copy.get_text(base).lower(), solution.get_classes()
        parents = [other for other in classes if compute_edit_distance(name, other.lower()) <= MAX_NAME_DISTANCE]
        yield copy.replace_node(base, parents[0] if parents else "object")
    for statement in node.body if error_line > node.lineno else ():
        is_failing = statement.lineno <= error_line <= statement.end_lineno and not isinstance(
            statement, FUNCTION_NODES
        )
        if is_failing and isinstance(statement, _ast.Assign) and statement.lineno == statement.end_lineno:
            yield copy.replace_node(statement, f"{get_node_name(statement.targets[0]) or '_'} = None")
        elif is_failing or (statement.lineno > error_line and has_immediate_call(statement)):
            # The later calls of a wrongly indented main program would raise as well.
            yield copy.remove_statement(statement)


def repair_class(solution: Solution, name: str, actual_name: str | None, error_line: int | None) -> str:
    """Renames the class `actual_name` to `name`, or repairs the definition of `name`, which may raise on `error_line`."""
    copy = solution.get_source_copy()
    edits: list[Edit] = []
    for node in copy.parse_tree(solution.path).body:
        start = copy.get_span(node)[0]
        if isinstance(node, _ast.FunctionDef) and node.name == name:
            edits.append((start, start + len("def"), "class"))
        elif isinstance(node, _ast.ClassDef) and node.name == actual_name:
            start = copy.text.index(node.name, start + len("class"))
            # The old name stays valid. Renaming its uses would also rename a variable `speler`.
            edits += [(start, start + len(node.name), name), copy.insert_after(node, f"{actual_name} = {name}")]
        elif isinstance(node, _ast.ClassDef) and node.name == name and error_line:
            edits += repair_definition(solution, node, error_line)
    return copy.apply_edits(edits)
