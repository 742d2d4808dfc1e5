"""Converts CPython's built-in exceptions to fields.

A `TypeError` has no structured data, nor do `AttributeError` and `NameError` before Python 3.10. So this module
reads their messages, and the detectors use only the fields.
"""

from __future__ import annotations

# By a phrase of its `TypeError`, the special method that an operand lacks.
SPECIAL_METHODS_BY_PHRASE = {
    "takes no arguments": "__init__",
    "unsupported operand type(s) for +=": "__iadd__",
    "not supported between instances": "__gt__",
    "unhashable type": "__hash__",
}


class ExceptionInfo:
    """A string field is empty if it does not apply to `exception`."""

    def __init__(self, exception: BaseException | None, message: str) -> None:
        quoted_names = message.split("'")[1::2]
        self.undefined_name = "".join(quoted_names[:1]) if isinstance(exception, NameError) else ""

        is_attribute_error = isinstance(exception, AttributeError) and len(quoted_names) > 1
        # The name of the class in which the lookup of `attribute` failed.
        self.attribute_owner, self.attribute = quoted_names[:2] if is_attribute_error else ("", "")

        words = message.replace("'", " ").replace("(", " ").split()
        # Pairs of a possible class name and the special method that it lacks.
        self.missing_special_methods = [
            (word, method)
            for phrase, method in SPECIAL_METHODS_BY_PHRASE.items()
            if phrase in message
            for word in words
        ]

        # The function that rejected its arguments. Before Python 3.10, only a built-in has a `callee_class`.
        prefix, parentheses, _ = message.partition("()")
        self.callee_class, _, self.callee_name = (prefix.split(" ")[-1] if parentheses else "").rpartition(".")
        self.is_arity_error = isinstance(exception, TypeError) and "positional argument" in message
        self.has_excess_arguments = self.is_arity_error and " given" in message

        # The type of a container that does not support `[key]` with this key.
        self.subscripted_type = ""
        if "indices must be" in message or "not subscriptable" in message or "item assignment" in message:
            self.subscripted_type = "".join(words[:1])

        self.is_not_callable = "is not callable" in message
        self.has_none_operand = "NoneType" in message
        self.mentions_none = "None" in message
