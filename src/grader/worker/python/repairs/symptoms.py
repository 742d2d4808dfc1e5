"""Edits that follow from the exception or from the wrong output of a test case."""

from __future__ import annotations

import _ast
from itertools import groupby, islice, product

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from ..evidence import Evidence
    from ..source_copy import Edit
    from .patch import MethodSource

MAX_FORMAT_CANDIDATES = 60


def convert_operands(method: MethodSource) -> Iterator[list[Edit]]:
    """Applies `str` to each operand of `+`, or to each item that `join` gets."""
    sums = [node for node in method.find_nodes(_ast.BinOp) if isinstance(node.op, _ast.Add)]
    operands = [operand for node in sums for operand in (node.left, node.right) if operand not in sums]
    joined = [node.args[0] for node in method.find_nodes(_ast.Call) if getattr(node.func, "attr", "") == "join"]
    appended = [node.value for node in method.find_nodes(_ast.AugAssign) if node.value not in sums]
    for nodes, prefix in ((operands + appended, "str("), (joined, "map(str, ")):
        spans = map(method.copy.get_span, nodes)
        yield [edit for start, end in spans for edit in ((start, start, prefix), (end, end, ")"))]


def change_arguments(method: MethodSource, line: int) -> Iterator[list[Edit]]:
    copy = method.copy
    for call in method.find_nodes(_ast.Call, line):
        callee, arguments = copy.get_text(call.func), [copy.get_text(node) for node in call.args + call.keywords]
        # A missing argument is often the item before those that are passed, as in `f(t[2], t[3])`.
        items = [
            f"{copy.get_text(node.value)}[{index}]"
            for node in call.args[:1]
            if isinstance(node, _ast.Subscript)
            for index in range(4)
        ]
        for index in range(len(call.args) + 1):
            values = [*method.variables, *items, "0", repr(method.owner.__name__[0])]
            lists = [[*arguments[:index], value, *arguments[index:]] for value in values]
            for changed in [arguments[:index] + arguments[index + 1 :], *lists]:
                yield [copy.replace_node(call, f"{callee}({', '.join(changed)})")]


def split_runs(text: str) -> list[str]:
    return ["".join(run) for _, run in groupby(text, lambda character: character.isalnum() or character == "?")]


def trim_difference(old: str, new: str, left_context: int, right_context: int) -> tuple[str, str]:
    """Removes the common prefix and suffix, except for the given numbers of characters."""
    start = next((index for index, pair in enumerate(zip(old, new)) if pair[0] != pair[1]), min(len(old), len(new)))
    pairs = list(zip(old[start:][::-1], new[start:][::-1]))
    suffix_length = next((index for index, pair in enumerate(pairs) if pair[0] != pair[1]), len(pairs))
    start, suffix_length = max(start - left_context, 0), max(suffix_length - right_context, 0)
    return old[start : len(old) - suffix_length], new[start : len(new) - suffix_length]


def correct_format(method: MethodSource, expected: str, actual: str) -> Iterator[list[Edit]]:
    """Replaces the text in string literals that makes the output `actual` differ from `expected`."""
    expected_runs, actual_runs = split_runs(expected), split_runs(actual)
    pairs = list(zip(actual_runs, expected_runs)) if len(actual_runs) == len(expected_runs) else [(actual, expected)]
    differences = list(dict.fromkeys(pair for pair in pairs if pair[0] != pair[1]))
    strings = [node for node in method.find_nodes(_ast.Constant) if isinstance(node.value, str)]
    spans = [method.copy.get_span(node) for node in strings + method.find_nodes(_ast.JoinedStr)]
    offsets = sorted({offset for start, end in spans for offset in range(start, end)})

    def find_edits(old: str, new: str) -> list[Edit]:
        variants = dict.fromkeys(trim_difference(old, new, *context) for context in ((1, 1), (1, 0), (0, 1), (0, 0)))
        return [
            (offset, offset + len(old_part), new_part)
            for old_part, new_part in variants
            for offset in offsets
            if old_part and method.copy.text.startswith(old_part, offset)
        ]

    alternatives = [find_edits(*difference) for difference in differences]
    yield from map(list, islice(product(*alternatives), MAX_FORMAT_CANDIDATES))
    for edits in alternatives if len(alternatives) == 1 else ():
        yield [edit for edit in edits if edit[2] == edits[0][2]]


def iter_symptom_edits(evidence: Evidence, method: MethodSource) -> Iterator[list[Edit]]:
    call = evidence.find_aborted_call()
    if not evidence.execution_error:
        yield from correct_format(method, evidence.expected_output, evidence.actual_output)
    elif call and call.member == method.member:
        if evidence.execution_error.get("category") == "string_concatenation":
            yield from convert_operands(method)
        elif isinstance(evidence.exception, TypeError):
            yield from change_arguments(method, call.end[1])
