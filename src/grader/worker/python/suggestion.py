"""Extracts CPython's "Did you mean" hint."""

from __future__ import annotations

import io
import os
import sys


def get_interpreter_hint(error: BaseException) -> str:
    """Returns what CPython appends to the message of `error` in a traceback. Before 3.10 it is empty."""
    if not isinstance(error, (NameError, AttributeError, ImportError)):
        return ""
    # Printing imports modules, and a `token.py` beside the solution must not shadow one.
    path, stderr, traceback_text = sys.path[:], sys.stderr, io.StringIO()
    sys.path[:] = [directory for directory in path if directory != os.getcwd()]
    sys.stderr = traceback_text
    try:
        sys.__excepthook__(type(error), error, error.__traceback__)
    finally:
        sys.path[:], sys.stderr = path, stderr
    _, separator, hint = traceback_text.getvalue().rstrip().rpartition("\n")[2].partition(". Did you ")
    return separator + hint
