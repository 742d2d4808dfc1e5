"""Detects a main program that shadows a name which the classes need. Their tests run without it."""

from __future__ import annotations

import _ast
import builtins

from .loader import DEFINITION_NODES, FUNCTION_NODES, get_read_names, walk_tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .protocol import ViolationKind


def find_shadowed_name(body: list[Any], namespace: dict[str, Any]) -> tuple[ViolationKind, str, int] | None:
    """Returns a class or built-in that a method uses but that is not callable in `namespace`, and its assignment."""
    classes = {node.name for node in body if isinstance(node, _ast.ClassDef)}
    shadowed = {
        name for name in namespace if (name in classes or hasattr(builtins, name)) and not callable(namespace[name])
    }
    shadowed = {name for name in shadowed if not name.startswith("__")}
    shadowed &= find_method_globals(body) if shadowed else set()
    for statement in [node for node in body if shadowed and not isinstance(node, DEFINITION_NODES)]:
        for node in walk_tree(statement):
            if isinstance(node, _ast.Name) and isinstance(node.ctx, _ast.Store) and node.id in shadowed:
                return "shadowing", node.id, node.lineno
    return None


def find_method_globals(body: list[Any]) -> set[str]:
    """Returns the global names that methods read at run time, also through the file's functions."""
    functions = {node.name: node for node in body if isinstance(node, FUNCTION_NODES)}
    classes = [node for node in body if isinstance(node, _ast.ClassDef)]
    worklist = [node for owner in classes for node in owner.body if isinstance(node, FUNCTION_NODES)]
    used_names: set[str] = set()
    for function in worklist:
        nodes = [node for statement in function.body for node in walk_tree(statement)]
        annotation_nodes = {
            part for node in nodes if isinstance(node, _ast.AnnAssign) for part in walk_tree(node.annotation)
        }
        read_names = {
            node.id for node in nodes if isinstance(node, _ast.Name) and node not in annotation_nodes
        } & get_read_names(function)
        worklist += [functions.pop(name) for name in read_names if name in functions]
        used_names |= read_names
    return used_names
