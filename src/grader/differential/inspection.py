"""Describes a value of the solution for `:inspect`. It reads stored attributes, and calls no method of the solution."""

from __future__ import annotations

from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

MAX_DEPTH = 3
MAX_ITEMS = 8
MAX_STRING_LENGTH = 60
MAX_LINE_LENGTH = 200
# A container with a longer description gets a line for each item.
MAX_INLINE_LENGTH = 60
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}


def unmangle_name(name: str, value_type: type) -> str:
    """Returns `__x` for `_Speler__x`. The private name of a base class is followed by that class."""
    for owner in value_type.__mro__:
        prefix = "_" + owner.__name__.lstrip("_")
        if name.startswith(prefix + "__"):
            return name[len(prefix) :] + ("" if owner is value_type else f" ({owner.__name__})")
    return name


def list_attributes(value: object) -> list[tuple[str, object]]:
    """Returns the instance attributes of `value`, from its `__dict__` and its slots."""
    attributes: list[tuple[str, object]] = []
    for owner in type(value).__mro__:
        for name, descriptor in vars(owner).items():
            kind = type(descriptor).__name__
            if kind == "getset_descriptor" and name == "__dict__":
                attributes.extend(descriptor.__get__(value).items())
            elif kind == "member_descriptor" and not name.endswith("__"):
                try:
                    attributes.append((name, descriptor.__get__(value)))
                except AttributeError:
                    continue  # The slot has no value.
    return [(unmangle_name(str(name), type(value)), item) for name, item in attributes]


def list_class_variables(value_type: type) -> list[tuple[str, object]]:
    return [
        (f"{owner.__name__}.{unmangle_name(name, owner)}", item)
        for owner in value_type.__mro__
        for name, item in vars(owner).items()
        if not (name.endswith("__") or name == "_abc_impl" or hasattr(type(item), "__get__") or callable(item))
    ]


def find_container_type(value: object) -> Any:
    return next((base for base in type(value).__mro__ if base in BRACKETS), None)


def format_items(value: Any, depth: int) -> list[str]:
    """Formats the first items of a container. Those of a set are sorted, since its order differs between runs."""
    base = find_container_type(value)
    if base is dict:
        pairs: Any = islice(dict.items(value), MAX_ITEMS)
        items = [f"{format_value(key, depth)}: {format_value(item, depth)}" for key, item in pairs]
    else:
        items = [format_value(item, depth) for item in islice(base.__iter__(value), MAX_ITEMS)]
    if base in (set, frozenset):
        items.sort()
    omitted_count = base.__len__(value) - len(items)
    return [*items, f"\u2026 (+{omitted_count})"] if omitted_count else items


def format_value(value: Any, depth: int) -> str:
    """Formats `value` on one line. `depth` is the number of objects and containers around it."""
    value_type, base = type(value), find_container_type(value)
    if value_type is str:
        return repr(value[:MAX_STRING_LENGTH]) + "\u2026" * (len(value) > MAX_STRING_LENGTH)
    if value_type is int and value.bit_length() > 3 * MAX_LINE_LENGTH:
        return "int(\u2026)"
    if value is None or value_type in (bool, int, float, range):
        return repr(value)
    if value_type.__name__ in ("function", "method", "builtin_function_or_method", "type"):
        return f"<{value_type.__name__} {value.__qualname__}>"
    parts = []
    if base:
        items = format_items(value, depth + 1) if depth < MAX_DEPTH else ["\u2026"]
        content = ", ".join(items) + "," * (base is tuple and len(items) == 1)
        parts.append(content.join(BRACKETS[base]) if items or base is not set else "set()")
        if value_type is base:
            return parts[0]
    attributes = list_attributes(value)
    shown_attributes = attributes[: MAX_ITEMS if depth < MAX_DEPTH else 0]
    parts.extend(f"{name}={format_value(item, depth + 1)}" for name, item in shown_attributes)
    parts.extend(["\u2026"] * (len(attributes) > len(shown_attributes)))
    return f"{value_type.__name__}({', '.join(parts)})"


def format_lines(prefix: str, value: object) -> Iterator[str]:
    line = format_value(value, 0)
    if type(value) not in BRACKETS or len(line) <= MAX_INLINE_LENGTH:
        yield prefix + line
        return
    opening, closing = BRACKETS[type(value)][0], BRACKETS[type(value)][1]
    yield prefix + opening
    yield from (f"    {item}," for item in format_items(value, 1))
    yield closing


def iter_description(value: Any) -> Iterator[str]:
    base = find_container_type(value)
    if type(value).__module__ == "builtins":
        yield from format_lines("", value)
        return
    if base:
        yield from format_lines("", dict(base.items(value)) if base is dict else base(base.__iter__(value)))
    for name, item in list_attributes(value) + list_class_variables(type(value)):
        yield from format_lines(f"{name} = ", item)


def describe_value(value: object, line_count: int) -> list[str]:
    """Returns `line_count` lines: the class and its bases, the content of `value`, and then empty lines."""
    bases = ", ".join(base.__name__ for base in type(value).__bases__ if base is not object)
    lines = [type(value).__name__ + (f"({bases})" if bases else ""), *islice(iter_description(value), line_count)]
    if len(lines) > line_count:
        lines[line_count - 1 :] = ["\u2026"]
    return [line[:MAX_LINE_LENGTH] for line in lines] + [""] * (line_count - len(lines))
