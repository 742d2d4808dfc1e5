"""Detects a main program that rebinds, deletes or patches a required class."""

from __future__ import annotations

import _ast

from .loader import walk_tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from .protocol import ViolationKind

    # The error kind, and the class or `Class.member` that it concerns.
    Violation = tuple[ViolationKind, str]
    # By name: a method with its code object, or None for a class variable.
    Members = dict[str, tuple[object, object] | None]

# `functools.total_ordering` adds these, and they change no result that an exercise specifies.
ORDERING_METHODS = ("__lt__", "__le__", "__gt__", "__ge__")


def get_members(owner: type) -> Members:
    """Returns the own and inherited members. Class variables may change, so their values are omitted."""
    return {
        name: (member, getattr(member, "__code__", None)) if hasattr(type(member), "__get__") else None
        for base in reversed(owner.__mro__[:-1])
        for name, member in vars(base).items()
        # From Python 3.14, reading a class's annotations adds members to it.
        if not name.startswith("__annotat")
    }


class ClassBaseline:
    """A required class as its definition left it."""

    def __init__(self, owner: type) -> None:
        self.owner, self.members, self.own_names = owner, get_members(owner), set(vars(owner))

    def accept_additions(self) -> None:
        own_members = {name: member for name, member in self.members.items() if name in self.own_names and member}
        self.members = {**self.members, **get_members(self.owner), **own_members}

    def find_violations(self, class_name: str, namespace: dict[str, Any]) -> Iterator[Violation]:
        if namespace.get(class_name) is not self.owner:
            yield "rebinding" if class_name in namespace else "deletion", class_name
            return
        members = get_members(self.owner)
        for name, expected in self.members.items():
            if name not in members:
                yield "deletion", f"{class_name}.{name}"
            elif expected and members[name] != expected:
                yield "patching", f"{class_name}.{name}"
        for name in members:
            if name not in self.members and name not in ORDERING_METHODS and callable(vars(object).get(name)):
                yield "patching", f"{class_name}.{name}"


class IntegrityMonitor:
    """Compares the required classes with their baselines after each top-level statement."""

    def __init__(self, class_names: list[str], namespace: dict[str, Any]) -> None:
        self.class_names, self.namespace = class_names, namespace
        self.baselines: dict[str, ClassBaseline] = {}
        # The violations that still hold, each with the line that caused it, in order of occurrence.
        self.violations: dict[Violation, int] = {}

    def record_statement(self, statement: Any, is_definition: bool) -> None:
        """The rules test the effect of a statement with `is_definition`, so it may define or extend a class."""
        for name in self.class_names if is_definition else ():
            value, baseline = self.namespace.get(name), self.baselines.get(name)
            if baseline and value is baseline.owner:
                baseline.accept_additions()
            elif isinstance(value, type) and (
                ("rebinding", name) not in self.violations or getattr(statement, "name", None) == name
            ):
                self.baselines[name] = ClassBaseline(value)
        self.violations = {
            violation: self.violations.get(violation) or find_line(statement, violation[1])
            for name, baseline in self.baselines.items()
            for violation in baseline.find_violations(name, self.namespace)
        }

    def get_first_violation(self) -> tuple[ViolationKind, str, int] | None:
        """Returns the error kind, the class or member, and the line."""
        violations = [(kind, name, line) for (kind, name), line in self.violations.items()]
        return min(violations, key=lambda violation: violation[2], default=None)


def find_line(statement: Any, qualified_name: str) -> int:
    """Returns the line in `statement` that assigns or deletes `qualified_name`, or else its first line."""
    name = qualified_name.rpartition(".")[2]
    targets = [node for node in walk_tree(statement) if isinstance(getattr(node, "ctx", None), (_ast.Store, _ast.Del))]
    matches = [node for node in targets if getattr(node, "id", getattr(node, "attr", None)) == name]
    return int([*matches, statement][0].lineno)
