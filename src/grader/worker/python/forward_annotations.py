"""Finds an annotation that Python 3.14 accepts and older versions reject, since they evaluate it at once."""

from __future__ import annotations

import _ast
import builtins

from .loader import DEFINITION_NODES, FUNCTION_NODES, walk_tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator


def iter_bound_names(statement: Any) -> Iterator[str]:
    for node in [statement] if isinstance(statement, DEFINITION_NODES) else walk_tree(statement):
        if isinstance(node, DEFINITION_NODES):
            yield node.name
        elif isinstance(node, _ast.alias):
            yield (node.asname or node.name).partition(".")[0]
        elif isinstance(node, _ast.Name) and isinstance(node.ctx, _ast.Store):
            yield node.id


def iter_unbound_names(body: list[Any], outer_names: set[str]) -> Iterator[Any]:
    """Yields the name nodes in the annotations of `body` that are not yet defined at that point."""
    bound_names = set(outer_names)
    for statement in body:
        visible_names = bound_names | {parameter.name for parameter in getattr(statement, "type_params", ())}
        annotations = []
        if isinstance(statement, _ast.ClassDef):
            yield from iter_unbound_names(statement.body, visible_names)
        elif isinstance(statement, FUNCTION_NODES):
            annotations = [getattr(node, "annotation", None) for node in walk_tree(statement.args)]
            annotations.append(statement.returns)
        elif isinstance(statement, _ast.AnnAssign):
            annotations = [statement.annotation]
        for annotation in filter(None, annotations):
            names = (node for node in walk_tree(annotation) if isinstance(node, _ast.Name))
            yield from (node for node in names if node.id not in visible_names)
        bound_names.update(iter_bound_names(statement))


def find_forward_annotation(body: list[Any]) -> int | None:
    """Returns the line of the first annotation in the module `body` that uses a name before its definition."""
    imports = [node for node in body if isinstance(node, _ast.ImportFrom)]
    if any(node.module == "__future__" and "annotations" in iter_bound_names(node) for node in imports):
        return None
    defined_names = {name for statement in body for name in iter_bound_names(statement)}
    for node in iter_unbound_names(body, set(vars(builtins))):
        # `import *` may provide any name that the file does not define.
        if node.id in defined_names or "*" not in defined_names:
            return int(node.lineno)
    return None
