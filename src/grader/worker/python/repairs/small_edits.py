"""Edits of one operator, name or statement. One that makes the tests pass shows on which line the mistake is."""

from __future__ import annotations

import _ast
from itertools import combinations, product

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ..source_copy import Edit
    from .patch import MethodSource

    Edits = Iterator[list[Edit]]

COMPARISONS = {"Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">=", "Eq": "==", "NotEq": "!="}
ARITHMETIC = {"Add": "+", "Sub": "-", "Mult": "*", "FloorDiv": "//", "Div": "/", "Pow": "**"}
OPPOSITE_NAMES = {"min": "max", "max": "min", "any": "all", "all": "any", "repr": "str", "list": "tuple"}
CONVERSIONS = ("str", "tuple", "list", "int", "hash")


def edit_operator(method: MethodSource, node: Any) -> Edits:
    copy = method.copy
    if isinstance(node, _ast.Compare):
        old = COMPARISONS.get(type(node.ops[0]).__name__, "")
        for new in COMPARISONS.values() if old else ():
            yield [copy.replace_between(node.left, node.comparators[0], old, new)]
    elif isinstance(node, _ast.BoolOp):
        old, new = ("or", "and") if isinstance(node.op, _ast.Or) else ("and", "or")
        yield [copy.replace_between(node.values[0], node.values[1], old, new)]
        comparisons = [value for value in node.values if isinstance(value, _ast.Compare)]
        # The same mistake in each operand, as in `x > 0 and y > 0`.
        for edits in zip(*(edit_operator(method, comparison) for comparison in comparisons)):
            yield [edit for (edit,) in edits]
        for value in node.values:
            yield [copy.replace_node(value, str(old == "and"))]
    elif isinstance(node, (_ast.BinOp, _ast.AugAssign)):
        left, right = (node.left, node.right) if isinstance(node, _ast.BinOp) else (node.target, node.value)
        old = ARITHMETIC.get(type(node.op).__name__, "")
        for new in ("+", "-", "*", "//", "") if old else ():
            yield [copy.replace_between(left, right, old, new)]
        if isinstance(node, _ast.BinOp):
            yield [copy.replace_node(node, copy.get_text(left))]
        else:
            yield from wrap_expression(method, right, "[{}]")
    elif isinstance(node, _ast.Assign):
        yield [copy.replace_between(node.targets[0], node.value, "=", "+=")]
        yield [copy.replace_node(node, copy.get_text(node.value))]
        yield from swap_items(method, [node.targets[0], node.value])
        for container in ("[]", "set()", "{}") if method.member[1] == "__init__" else ():
            yield [copy.replace_node(node.value, container)]


def iter_replacements(method: MethodSource, node: Any) -> Iterator[str]:
    """Yields the expressions that may have been intended in place of `node`."""
    text, variables = method.copy.get_text(node), method.variables[1:]
    if isinstance(node, _ast.Name) and node.id in method.class_names:
        yield from method.class_names
    if isinstance(node, _ast.Name) and node in method.callees:
        yield OPPOSITE_NAMES.get(node.id, text)
    elif isinstance(node, _ast.Name):
        # Trying `super()` loads the whole file, so it is omitted where it can only reach `object`.
        parents = ["super()"] if node.id == "super" or method.owner.__bases__ != (object,) else []
        yield from [*parents, *method.parameters[1:2]] if node.id in ("self", "super") else method.variables
        if node.id not in method.variables:
            yield from (node.id.capitalize(), repr(node.id))
    elif isinstance(node, _ast.Constant):
        yield from variables
        if node.value is None or isinstance(node.value, bool):
            yield from ("True", "False", "0")
        elif isinstance(node.value, int):
            yield from (str(node.value + 1), str(node.value - 1))
        elif isinstance(node.value, str):
            values = [getattr(other, "value", None) for other in method.class_descendants]
            keys = [*dict.fromkeys(key for key in values if isinstance(key, str) and key.isidentifier())]
            yield from (
                f"f{text}",
                text.swapcase(),
                *map(repr, keys[: 6 * node.value.isidentifier()]),
                *[node.value][: node.value.isidentifier()],
            )
    elif isinstance(node, _ast.Call):
        yield from map(method.copy.get_text, node.args[:1] or [getattr(node.func, "value", node)])
    elif isinstance(node, _ast.UnaryOp):
        yield from (method.copy.get_text(node.operand), "0")
    elif isinstance(node, _ast.Tuple):
        yield from map(method.copy.get_text, node.elts[:1])


def edit_expression(method: MethodSource, node: Any) -> Edits:
    copy = method.copy
    for text in iter_replacements(method, node):
        yield [copy.replace_node(node, text)]
    if isinstance(node, _ast.Attribute):
        getters = sorted(
            name for name in method.method_names if name.startswith("get_") and node.attr.startswith("get_")
        )
        for name in getters if node in method.callees else method.collect_attribute_names():
            yield [copy.replace_attribute(node, name)]
    yield from swap_items(method, getattr(node, "elts", node.args if isinstance(node, _ast.Call) else []))
    if isinstance(node, _ast.JoinedStr):
        yield from swap_items(method, [part.value for part in node.values if isinstance(part, _ast.FormattedValue)])
    if isinstance(node, _ast.Call) and getattr(node.func, "attr", "") == "append" and len(node.args) == 1:
        yield from wrap_expression(method, node.args[0], "str({})")


def swap_items(method: MethodSource, nodes: list[Any]) -> Edits:
    copy = method.copy
    for first, second in combinations(nodes[:5], 2):
        yield [copy.replace_node(first, copy.get_text(second)), copy.replace_node(second, copy.get_text(first))]


def wrap_expression(method: MethodSource, node: Any, *templates: str) -> Edits:
    for template in templates:
        yield [method.copy.replace_node(node, template.format(method.copy.get_text(node)))]


def edit_statement(method: MethodSource, node: Any) -> Edits:
    copy, text = method.copy, method.copy.get_text(node) if isinstance(node, _ast.stmt) else ""
    if isinstance(node, _ast.Expr) and not isinstance(node.value, _ast.Constant):
        yield [copy.replace_node(node, f"return {text}")]
    elif isinstance(node, _ast.Return) and method.member[1] == "__init__":
        yield [copy.remove_statement(node)]
    elif isinstance(node, _ast.Return) and not node.value:
        yield from ([copy.replace_node(node, f"return {value}")] for value in ("0", "False", *method.variables))
    elif isinstance(node, _ast.Return):
        yield from wrap_expression(
            method, node.value, "not ({})", "({}) > 0", *(name + "(({}))" for name in CONVERSIONS)
        )
    elif isinstance(node, _ast.If):
        yield from wrap_expression(method, node.test, "not ({})")
        if text.startswith("elif"):
            yield [copy.replace_node(node, text[len("el") :])]
    elif isinstance(node, (_ast.For, _ast.comprehension)):
        yield from wrap_expression(method, node.iter, "{}.values()", "sorted({})")
    body = [*node.body] if isinstance(node, (_ast.FunctionDef, _ast.For, _ast.If)) else []
    for previous, statement in zip(body, body[1:]):
        if method.member[1] == "__init__":
            yield from swap_items(method, [previous, statement])
        if isinstance(previous, (_ast.If, _ast.For)):
            yield [copy.indent_statement(statement, copy.get_node_indentation(previous.body[0]))]
    if len(body) > 1 and node is not method.node:
        yield [copy.indent_statement(body[-1], copy.get_node_indentation(node))]


def iter_small_edits(method: MethodSource) -> Edits:
    for node in method.nodes:
        yield from edit_operator(method, node)
    for node in [method.node, *method.nodes]:
        yield from edit_statement(method, node)
    for node in method.find_nodes(_ast.expr):
        yield from edit_expression(method, node)
    yield from swap_items(method, method.node.args.args[1:])
    for attribute, parameter in product(method.collect_attribute_names(), method.parameters[1:]):
        if attribute.strip("_") == parameter:
            yield [method.copy.insert_before(method.node.body[0], f"self.{attribute} = {parameter}")]
    for name in [*method.variables[len(method.parameters) :], "0", "False", "True"]:
        yield [method.copy.insert_after(method.node.body[-1], f"return {name}")]
