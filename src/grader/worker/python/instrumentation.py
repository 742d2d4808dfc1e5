"""Rewrites syntax trees so that running code calls the watchdog."""

from __future__ import annotations

import _ast

from .loader import walk_tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

    from .protocol import AbortKind


def parse_statement(source: str, line: int = 1) -> Any:
    tree: Any = compile("\n" * (line - 1) + source, "", "exec", _ast.PyCF_ONLY_AST)
    return tree.body[0]


def instrument_solution(body: list[Any], fatal_lines: dict[int, AbortKind]) -> None:
    """Makes each loop count its iterations, and replaces the statement at each of `fatal_lines` with an abort."""
    for statement in list(body):
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            if hasattr(statement, field):
                instrument_solution(getattr(statement, field), fatal_lines)
        if isinstance(statement, (_ast.While, _ast.For)):
            statement.body.insert(0, parse_statement("__count_iteration__()", statement.lineno))
        for line in [line for line in fatal_lines if isinstance(statement, _ast.stmt)]:
            if statement.lineno <= line <= (statement.end_lineno or 0):
                body[body.index(statement)] = parse_statement(f"__abort__({fatal_lines.pop(line)!r})", line)
                break


def compile_for_prompt(source: str) -> CodeType:
    """Compiles a test statement whose loops call `Watchdog.restart_step`, so that a long loop does not time out.

    Each `a += b` becomes `a = _add_checked(a, b)`, which calls `Driver.add_checked`.
    """
    tree: Any = compile(source + "\n", "", "single", _ast.PyCF_ONLY_AST)
    restart_statement = parse_statement("if _restart_step(): pass")
    for node in list(walk_tree(tree)):
        if isinstance(node, (_ast.For, _ast.Interactive)):
            node.body[:] = map(instrument_addition, node.body)
        if isinstance(node, _ast.For):
            node.body.insert(0, restart_statement)
        elif isinstance(node, _ast.comprehension):
            node.ifs.append(restart_statement.test)
    code: CodeType = compile(tree, "", "single")
    return code


def instrument_addition(statement: Any) -> Any:
    if not (isinstance(statement, _ast.AugAssign) and isinstance(statement.target, _ast.Name)):
        return statement
    name = statement.target.id
    assignment = parse_statement(f"{name} = _add_checked({name})")
    assignment.value.args.append(statement.value)
    return assignment
