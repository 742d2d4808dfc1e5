"""Attributes for which an exercise has two names: tests may use either, whichever one the class stores.

An exported test suite embeds this module, after `helpers.py`.
"""

from __future__ import annotations

import sys

from .helpers import public_attributes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# By class name: each attribute name, and the other name of the same attribute.
ATTRIBUTE_ALIASES = {"ArcadeMachine": {"spel": "spelnaam", "spelnaam": "spel"}}


class AttributeAlias:
    """Redirects a test statement's access of `name` to `target`, if the instance has that attribute.

    For the solution's own code `name` is an ordinary instance attribute, so a class that mixes up the names fails.
    """

    def __init__(self, name: str, target: str) -> None:
        self.name, self.target = name, target

    def is_redirected(self, instance: object) -> bool:
        # Frame 2 accesses the attribute. Besides this module, only a test statement's namespace has the helpers.
        namespace = sys._getframe(2).f_globals
        if namespace is globals() or namespace.get("public_attributes") is not public_attributes:
            return False
        if isinstance(vars(type(instance)).get(self.target), AttributeAlias):
            return self.target in getattr(instance, "__dict__", ())
        return hasattr(instance, self.target) or hasattr(type(instance), self.target)

    def get_storage(self, instance: object, must_exist: bool) -> dict[str, object]:
        storage: dict[str, object] | None = getattr(instance, "__dict__", None)
        if storage is None or (must_exist and self.name not in storage):
            raise AttributeError(f"{type(instance).__name__!r} object has no attribute {self.name!r}")
        return storage

    def __get__(self, instance: object, owner: type) -> object:
        if instance is None:
            raise AttributeError(f"type object {owner.__name__!r} has no attribute {self.name!r}")
        if self.name not in getattr(instance, "__dict__", ()) and self.is_redirected(instance):
            return getattr(instance, self.target)
        return self.get_storage(instance, must_exist=True)[self.name]

    def __set__(self, instance: object, value: object) -> None:
        if self.is_redirected(instance):
            setattr(instance, self.target, value)
            if self.name not in getattr(instance, "__dict__", ()):
                return
        self.get_storage(instance, must_exist=False)[self.name] = value

    def __delete__(self, instance: object) -> None:
        del self.get_storage(instance, must_exist=True)[self.name]


def install_aliases(namespace: dict[str, Any]) -> None:
    """Gives the classes in `namespace` an `AttributeAlias` for each aliased name that they do not define."""
    for class_name, aliases in ATTRIBUTE_ALIASES.items():
        owner = namespace.get(class_name)
        for name, target in aliases.items():
            if isinstance(owner, type) and not any(name in vars(base) for base in owner.__mro__):
                setattr(owner, name, AttributeAlias(name, target))
