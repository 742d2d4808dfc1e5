"""Compares the names in a solution with those that the exercises require."""

from __future__ import annotations

from ..aliases import ATTRIBUTE_ALIASES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable

    from ..evidence import Evidence

# Names that beginners use instead of a special method's name.
SYNONYMS = {
    "__init__": ("constructor", "initialize"),
    "__str__": ("string", "tostring"),
    "__eq__": ("equals", "equal"),
    "__gt__": ("greater",),
}


def demangle_name(name: str) -> str:
    """Reverses private name mangling: `_Speler__x` becomes `__x`."""
    class_name, separator, suffix = name[1:].partition("__")
    return separator + suffix if name.startswith("_") and class_name[:1].isalpha() and separator else name


def normalize_name(name: str) -> str:
    """Returns `name` without mangling, and without leading and trailing underscores."""
    return demangle_name(name).strip("_")


def get_accepted_names(instance: object, name: str) -> list[str]:
    """Returns `name`, and its alias if the exercise has one."""
    aliases = ATTRIBUTE_ALIASES.get(type(instance).__name__, {})
    return [name, aliases[name]] if name in aliases else [name]


def compute_edit_distance(first: str, second: str) -> int:
    row = list(range(len(second) + 1))
    for row_index, left in enumerate(first, 1):
        previous_row, row = row, [row_index]
        for column, right in enumerate(second):
            row.append(min(previous_row[column] + (left != right), previous_row[column + 1] + 1, row[-1] + 1))
    return row[-1]


def find_misspelling(evidence: Evidence, expected_name: str, names: Iterable[str]) -> str | None:
    """Returns the closest of `names` to `expected_name`, ignoring names that an exercise or Python defines."""
    reserved_names = {name for spec in evidence.class_specs.values() for name in spec.methods + spec.attributes}
    reserved_names |= set(dir(int)) - {"__int__"}
    expected = expected_name.replace("_", "").lower()

    def compute_distance(name: str) -> int:
        actual = name.replace("_", "").lower()
        is_substring = min(len(expected), len(actual)) >= 4 and (expected in actual or actual in expected)
        is_similar = is_substring or sorted(actual) == sorted(expected) or actual in SYNONYMS.get(expected_name, ())
        return min(compute_edit_distance(expected, actual), 1 if is_similar else 9)

    max_distance = max(int(len(expected) > 1), len(expected) // 4)
    candidates = [name for name in names if name not in reserved_names and compute_distance(name) <= max_distance]
    return min(candidates, key=compute_distance, default=None)
