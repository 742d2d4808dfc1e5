"""Suspicious code in a method that ran. Correct code has these patterns too, so only a confirmed one is reported."""

from __future__ import annotations

import _ast

from ..detectors.mistake import Mistake
from ..detectors.names import compute_edit_distance, demangle_name, normalize_name
from ..evidence import get_node_name
from ..loader import walk_tree
from .detected import qualify_variable, rename_attribute
from .patch import Patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ..source_copy import Edit
    from .patch import MethodSource


def create_patch(method: MethodSource, node: Any, edits: list[Edit], kind: str, **fields: Any) -> Patch:
    return Patch(method, edits, Mistake(kind, method.member, method.get_line(node), **fields))


def call_methods(method: MethodSource) -> Iterator[Patch]:
    names = (method.method_names | {"lower", "upper", "values"}) - set(method.stored_names)
    calls = method.find_nodes(_ast.Call)
    callbacks = method.callees + [keyword.value for call in calls for keyword in call.keywords]
    nodes = [node for node in method.find_nodes(_ast.Attribute) if node.attr in names and node not in callbacks]
    for selected in [[node] for node in nodes] + [nodes] * (len(nodes) > 1):
        for arguments in ["", *method.variables[1:]]:
            edits = [method.copy.replace_attribute(node, f"{node.attr}({arguments})") for node in selected]
            yield create_patch(method, selected[0], edits, "uncalled_method", method_name=selected[0].attr)


def replace_operators(method: MethodSource) -> Iterator[Patch]:
    copy = method.copy
    for node in method.find_nodes((_ast.BinOp, _ast.AugAssign)):
        if isinstance(node.op, _ast.Div):
            left, right = (node.left, node.right) if isinstance(node, _ast.BinOp) else (node.target, node.value)
            yield create_patch(method, node, [copy.replace_between(left, right, "/", "//")], "true_division")
    for node in method.find_nodes(_ast.Compare):
        if isinstance(node.ops[0], (_ast.Is, _ast.IsNot)):
            old, new = ("is", "==") if isinstance(node.ops[0], _ast.Is) else ("is not", "!=")
            edit = copy.replace_between(node.left, node.comparators[0], old, new)
            yield create_patch(method, node, [edit], "identity_comparison")
    for node in method.find_nodes(_ast.Assign):
        start = copy.get_span(node.value)[0]
        sign, equals_offset = copy.text[start], copy.text.rfind("=", 0, start)
        if sign in "+-":
            yield create_patch(method, node, [(equals_offset, start + 1, f"{sign}=")], "reversed_operator", sign=sign)


def replace_comparison_statements(method: MethodSource) -> Iterator[Patch]:
    comparisons = [node.value for node in method.find_nodes(_ast.Expr) if isinstance(node.value, _ast.Compare)]
    nodes = [node for node in comparisons if isinstance(node.ops[0], _ast.Eq)]
    for selected in [[node] for node in nodes] + [nodes] * (len(nodes) > 1):
        edits = [method.copy.replace_between(node.left, node.comparators[0], "==", "=") for node in selected]
        yield create_patch(method, selected[0], edits, "comparison_statement")


def move_parent_constructor_calls(method: MethodSource) -> Iterator[Patch]:
    """Finds an assignment that a later call of a parent's constructor overwrites."""
    copy, constructors = method.copy, [vars(base).get("__init__") for base in method.owner.__mro__[1:]]
    parents = {
        name: base.__name__
        for base, constructor in zip(method.owner.__mro__[1:], constructors)
        for name in getattr(getattr(constructor, "__code__", None), "co_names", ())
    }
    for index, call in enumerate(method.node.body):
        if get_node_name(getattr(getattr(call, "value", None), "func", None)) != "__init__":
            continue
        for statement in method.node.body[:index]:
            targets: list[Any] = [node for node in walk_tree(statement) if isinstance(node, _ast.Attribute)]
            for node in [node for node in targets if isinstance(node.ctx, _ast.Store) and node.attr in parents][:1]:
                call_text = copy.get_text(call).replace("\n", " ")
                edits = [copy.insert_before(statement, call_text), copy.remove_statement(call)]
                names = {"attribute": node.attr, "parent": parents[node.attr]}
                yield create_patch(method, node, edits, "overwritten_attribute", **names)


def convert_returned_sequences(method: MethodSource) -> Iterator[Patch]:
    for call in [call for call in method.calls if type(call.return_value) in (list, tuple)][-1:]:
        actual_type, expected_type = ("list", "tuple") if isinstance(call.return_value, list) else ("tuple", "list")
        nodes = [node for node in method.find_nodes(_ast.Return, call.end[1]) if node.value]
        for node in nodes[:1]:
            edit = method.copy.replace_node(node, f"return {expected_type}(({method.copy.get_text(node.value)}))")
            types = {"actual_type": actual_type, "expected_type": expected_type}
            yield create_patch(method, node, [edit], "wrong_return_type", **types)


def move_returns(method: MethodSource) -> Iterator[Patch]:
    copy = method.copy
    for loop in method.find_nodes((_ast.For, _ast.While)):
        last = loop.body[-1]
        for node in [last, *getattr(last, "orelse", [])[-1:]]:
            if isinstance(node, _ast.Return):
                edits = [copy.replace_node(node, "pass"), copy.insert_after(loop, copy.get_text(node))]
                yield create_patch(method, node, edits, "return_in_loop")


def qualify_variables(method: MethodSource) -> Iterator[Patch]:
    """Finds a local variable that is never read, or a built-in such as `credits`, where an attribute was meant."""
    attributes, names = set(map(normalize_name, method.collect_attribute_names())), method.find_nodes(_ast.Name)
    class_variables = {name for name, value in vars(method.owner).items() if isinstance(value, (str, int))}
    for node in [node for node in names if normalize_name(node.id) in attributes or node.id in class_variables]:
        if isinstance(node.ctx, _ast.Store):
            uses = [other for other in names if other.id == node.id and isinstance(other.ctx, _ast.Load)]
            cause = "" if any(use.lineno > node.lineno for use in uses) else "assignment"
        else:
            cause = "" if node.id in method.variables or node in method.callees else "access"
        for edits in qualify_variable(method, node.id) if cause else ():
            yield create_patch(method, node, edits, "missing_self", cause=cause, name=node.id)


def is_similar(first: str, second: str) -> bool:
    return compute_edit_distance(normalize_name(first), normalize_name(second)) <= len(normalize_name(second)) // 2


def redirect_assignments(method: MethodSource) -> Iterator[Patch]:
    """Finds an assignment to an attribute that is not the one that other methods read."""
    read_names = {node.attr for node in method.class_attribute_nodes if isinstance(node.ctx, _ast.Load)}
    for node in [node for node in method.find_nodes(_ast.Attribute) if isinstance(node.ctx, _ast.Store)]:
        for name in method.collect_attribute_names():
            edits, plain_name = rename_attribute(method, node.attr, name), demangle_name(name)
            if plain_name != name and normalize_name(name) == normalize_name(node.attr):
                owner = name[1 : -len(plain_name)]
                yield create_patch(method, node, edits, "private_assignment", attribute=plain_name, owner=owner)
            elif node.attr not in read_names and name in read_names and is_similar(node.attr, name):
                names = {"stored_name": node.attr, "read_name": name}
                yield create_patch(method, node, edits, "misspelled_attribute", is_in_constructor=True, **names)


def replace_global_instances(method: MethodSource) -> Iterator[Patch]:
    module_variables = getattr(vars(method.owner).get(str(method.member[1])), "__globals__", {})
    names = method.find_nodes(_ast.Name)
    for node in {node.id: node for node in reversed(names)}.values():
        if node.id not in method.variables and isinstance(module_variables.get(node.id), method.owner):
            edits = [method.copy.replace_node(other, "self") for other in names if get_node_name(other) == node.id]
            yield create_patch(method, node, edits, "global_instance", variable=node.id)


def iter_pattern_patches(method: MethodSource) -> Iterator[Patch]:
    yield from replace_global_instances(method)
    yield from call_methods(method)
    yield from replace_operators(method)
    yield from replace_comparison_statements(method)
    yield from move_parent_constructor_calls(method)
    yield from move_returns(method)
    yield from qualify_variables(method)
    yield from redirect_assignments(method)
    yield from convert_returned_sequences(method)
