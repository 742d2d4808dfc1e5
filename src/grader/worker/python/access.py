"""Which paths a solution may read. `access.rs` computes the roots."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def get_identity(path: str) -> object:
    """Identifies a file under any spelling of `path`, or returns None if it does not exist."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    # Some Windows drives have no inode numbers.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(os.path.realpath(path))


class Roots:
    """Files, and directories with everything beneath them."""

    def __init__(self, paths: list[str]) -> None:
        self.identities = {get_identity(path) for path in paths} - {None}

    def allows_path(self, path: str) -> bool:
        """A missing `path` is allowed, so that opening it raises the usual FileNotFoundError."""
        if path == os.devnull or get_identity(path) is None:
            return True
        child, path = "", os.path.realpath(path)
        while path != child:
            if get_identity(path) in self.identities:
                return True
            child, path = path, os.path.dirname(path)
        return False


class OwnModuleFinder:
    """The import finder of the solution's directory. It skips other submissions, so `random.py` shadows nothing."""

    def __init__(self, finder: Any, readable: Roots) -> None:
        self.finder, self.readable = finder, readable

    def find_spec(self, name: str, target: object = None) -> Any:
        spec = self.finder.find_spec(name, target)
        return None if spec and spec.origin and not self.readable.allows_path(spec.origin) else spec

    def __getattr__(self, name: str) -> Any:
        return getattr(self.finder, name)


class OtherSubmissionFinder:
    """The last finder of `sys.meta_path`. It explains why a module that `OwnModuleFinder` skipped is not found."""

    def __init__(self, directory: str, readable: Roots, message_template: str) -> None:
        self.directory, self.readable, self.message_template = directory, readable, message_template

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if not self.readable.allows_path(os.path.join(self.directory, f"{name}.py")):
            raise ModuleNotFoundError(self.message_template.format(module=name), name=name)


def hide_other_submissions(directory: str, readable: Roots, message_template: str) -> None:
    if not readable.allows_path(directory):
        sys.path_importer_cache[directory] = OwnModuleFinder(sys.path_hooks[-1](directory), readable)
        sys.meta_path.append(OtherSubmissionFinder(directory, readable, message_template))
