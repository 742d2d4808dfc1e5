"""The functions in the namespace of test statements, besides the solution's classes.

Self-contained, so that an exported test suite can embed it.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def to_builtin_type(value: Any) -> Any:
    """Converts a subclass of `str`, `tuple` or `list` to that base, unless `value` is an object of an exercise."""
    if type(value) in SCALAR_TYPES:
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if type(value) is tuple or type(value) is list:
        return type(value)(map(to_builtin_type, value))
    if isinstance(value, (tuple, list)) and not any(hasattr(value, method) for method in OBJECT_METHODS):
        return (tuple if isinstance(value, tuple) else list)(map(to_builtin_type, value))
    return value


SCALAR_TYPES = (str, int, bool)
# A player may itself be a named tuple, and a figure a list.
OBJECT_METHODS = ("get_xy", "filter_spelers", "filter", "speel", "oppervlakte")


def public_attributes(instance: object, *values: int) -> list[str]:
    """Returns the attributes without a leading `_` that store one of `values`, or all of them in a container.

    Properties are excluded. Rules files use the name of this function.
    """
    slots = [
        name for name in dir(instance) if type(getattr(type(instance), name, None)).__name__ == "member_descriptor"
    ]
    names = [name for name in [*getattr(instance, "__dict__", ()), *slots] if not name.startswith("_")]
    return sorted(name for name in names if contains_values(getattr(instance, name, None), values))


def contains_values(attribute_value: object, values: tuple[int, ...]) -> bool:
    if isinstance(attribute_value, (dict, list, tuple)):
        return all(
            value in (attribute_value.values() if isinstance(attribute_value, dict) else attribute_value)
            for value in values
        )
    return isinstance(attribute_value, int) and attribute_value in values


HELPERS = {
    "print": lambda *values, **options: print(*map(to_builtin_type, values), **options),
    "repr": lambda value: repr(to_builtin_type(value)),
    "ascii": lambda value: ascii(to_builtin_type(value)),
    "public_attributes": public_attributes,
}
