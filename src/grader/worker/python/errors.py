"""Extracts the fields of an `ExecutionError` from an exception."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .protocol import ExceptionCategory, ExecutionError, Stack

# Includes the type name and its separator.
MAX_MESSAGE_LENGTH = 1000

# An ImportError has the absolute path of a module, which may be in a temporary directory.
SOLUTION_DIRECTORY = os.getcwd() + os.sep

# By a phrase of its message, the category of a `TypeError`.
TYPE_ERROR_CATEGORIES: dict[str, ExceptionCategory] = {
    "can only concatenate str": "string_concatenation",
    "for +: 'int' and 'str'": "string_concatenation",
    "expected str instance": "string_concatenation",
    "required positional argument": "missing_argument",
    " given": "excess_argument",
    "requires a 'super' object": "super_without_parentheses",
    "object needs an argument": "super_without_parentheses",
    "not supported between instances of": "unordered_operands",
    "object is not subscriptable": "not_indexable",
}


def strip_addresses(text: str) -> str:
    """Removes the address from each `<Speler object at 0x7f3a>`, since it differs between runs."""
    first_part, *other_parts = text.split(" at 0x")
    return first_part + "".join(part.lstrip("0123456789abcdefABCDEF") for part in other_parts)


def get_traceback_stack(exception: BaseException) -> Stack:
    stack, entry = [], exception.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        stack.append((code.co_filename, entry.tb_lineno or code.co_firstlineno))
        entry = entry.tb_next
    return stack


def get_exception_fields(exception: BaseException, message_source: object) -> ExecutionError:
    """The message is `str(message_source)`. The missing names come from it: before 3.10 they are no attributes."""
    type_name = type(exception).__name__
    try:
        message = f"{message_source}".replace(SOLUTION_DIRECTORY, "")
        message = strip_addresses(message[: MAX_MESSAGE_LENGTH - len(f"{type_name}: ")])
    except Exception:
        return {"type_name": type_name}
    fields: ExecutionError = {"type_name": type_name, "message": message}
    if type(exception) is NameError and message.startswith("name '"):
        fields["missing_name"] = message.split("'")[1]
    if isinstance(exception, AttributeError):
        fields["missing_attribute"] = message.partition(" has no attribute '")[2].partition("'")[0] or None
    attribute = fields.get("missing_attribute") or ""
    if attribute.startswith("_") and "__" in attribute and not attribute.endswith("__"):
        fields["category"] = "private_attribute"
    if message.startswith("type object 'super' has no attribute"):
        fields["category"] = "super_without_parentheses"
    for phrase, category in TYPE_ERROR_CATEGORIES.items():
        if isinstance(exception, TypeError) and phrase in message:
            fields["category"] = category
    return fields
