"""A copy of the solution's source in memory, to which repairs are applied. The file itself is never changed."""

from __future__ import annotations

import _ast

from .loader import walk_tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

    # A start offset, an end offset, and the text that replaces that range.
    Edit = tuple[int, int, str]

# Starts a row that a repair inserts. Only "\n" starts a new line, so line numbers remain those of the file.
INSERTED_BREAK = "\r"


def get_indentation(row: str) -> str:
    return row[: len(row) - len(row.lstrip(" \t"))]


class SourceCopy:
    """A row is a line as the compiler counts them, from 0. A line is a line of the file, from 1."""

    def __init__(self, text: str) -> None:
        self.text, self.code = text, text.replace(INSERTED_BREAK, "\n")
        self.rows = self.code.split("\n")
        self.row_offsets = [0]
        for row in self.rows:
            self.row_offsets.append(self.row_offsets[-1] + len(row) + 1)

    def get_line_number(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def parse_tree(self, path: str) -> Any:
        tree = compile(self.code, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        if INSERTED_BREAK in self.text:
            line_numbers = [self.get_line_number(offset) for offset in self.row_offsets]
            for node in walk_tree(tree):
                if getattr(node, "end_lineno", None):
                    node.span = self.get_span(node)
                    node.lineno, node.end_lineno = (
                        line_numbers[min(row, len(line_numbers)) - 1] for row in (node.lineno, node.end_lineno)
                    )
                    # The compiler rejects a range that ends before its start.
                    node.end_col_offset = max(node.col_offset, node.end_col_offset)
        return tree

    def get_span(self, node: Any) -> tuple[int, int]:
        """Returns the start and end offset of `node`. Inside an f-string they may be wrong before Python 3.12."""

        def get_offset(row_number: int, byte_column: int) -> int:
            index = min(row_number, len(self.rows)) - 1
            return self.row_offsets[index] + len(self.rows[index].encode()[:byte_column].decode(errors="ignore"))

        span: tuple[int, int] | None = getattr(node, "span", None)
        return span or (get_offset(node.lineno, node.col_offset), get_offset(node.end_lineno, node.end_col_offset))

    def get_text(self, node: Any) -> str:
        start, end = self.get_span(node)
        return self.text[start:end]

    def get_node_indentation(self, node: Any) -> str:
        start = self.get_span(node)[0]
        return get_indentation(self.code[self.code.rfind("\n", 0, start) + 1 : start])

    def replace_node(self, node: Any, text: str) -> Edit:
        return (*self.get_span(node), text)

    def replace_between(self, left: Any, right: Any, old: str, new: str) -> Edit:
        """Replaces an operator, which has no position of its own."""
        start, end = self.get_span(left)[1], self.get_span(right)[0]
        return start, end, self.text[start:end].replace(old, new, 1)

    def replace_attribute(self, node: Any, name: str) -> Edit:
        end = self.get_span(node)[1]
        return end - len(node.attr), end, name

    def remove_statement(self, statement: Any) -> Edit:
        return self.replace_node(statement, "pass" + "\n" * self.get_text(statement).count("\n"))

    def insert_before(self, statement: Any, text: str) -> Edit:
        start = self.get_span(statement)[0]
        return start, start, text + INSERTED_BREAK + self.get_node_indentation(statement)

    def insert_after(self, statement: Any, text: str) -> Edit:
        end = self.get_span(statement)[1]
        return end, end, INSERTED_BREAK + self.get_node_indentation(statement) + text

    def indent_statement(self, statement: Any, indentation: str) -> Edit:
        (start, end), old = self.get_span(statement), self.get_node_indentation(statement)
        text = self.text[start:end]
        for line_break in ("\n", INSERTED_BREAK):
            text = text.replace(line_break + old, line_break + indentation)
        return start - len(old), end, indentation + text

    def apply_edits(self, edits: Iterable[Edit]) -> str:
        text = self.text
        for start, end, replacement in sorted(edits, reverse=True):
            text = text[:start] + replacement + text[end:]
        return text
