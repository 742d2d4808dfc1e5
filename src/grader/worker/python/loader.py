"""Loads the classes of a solution without running its main program.

Self-contained, so that an exported test suite can embed it.
"""

from __future__ import annotations

import _ast  # `ast` itself takes longer to import than a solution takes to load.
import builtins
import os
import sys
from _operator import is_
from types import FunctionType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any, Iterable, Iterator

FUNCTION_NODES = (_ast.FunctionDef, _ast.AsyncFunctionDef)
DEFINITION_NODES = (*FUNCTION_NODES, _ast.ClassDef)
IMPORT_NODES = (_ast.Import, _ast.ImportFrom)


def parse_file(path: str) -> Any:
    """Returns the AST. Like `python FILE`, and unlike `import`, this rejects invalid UTF-8 in a comment."""
    with open(path, "rb") as file:
        source = file.read()
    if b"\0" in source[:2]:
        raise UnicodeDecodeError("utf-8", source, 0, 1, "this is UTF-16")
    if not any(line.lstrip().startswith(b"#") and b"coding" in line for line in source.splitlines()[:2]):
        source.decode("utf-8")
    return compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def walk_tree(node: Any) -> Iterator[Any]:
    nodes = [node]
    for descendant in nodes:
        yield descendant
        for field in descendant._fields:
            value = getattr(descendant, field, None)
            if type(value) is list:
                nodes += [item for item in value if isinstance(item, _ast.AST)] if value else ()
            elif isinstance(value, _ast.AST) and value._fields:
                nodes.append(value)


def get_read_names(node: Any) -> set[str]:
    """Returns the global names that the statement `node` reads."""
    if isinstance(node, _ast.ClassDef):
        return {
            name
            for part in node.bases + node.keywords + node.decorator_list + node.body
            for name in get_read_names(part)
        }
    loaded_names: set[str] = set()
    local_names: set[str] = set()
    global_names: set[str] = set()
    for child in walk_tree(node):
        if isinstance(child, _ast.Name):
            (loaded_names if isinstance(child.ctx, _ast.Load) else local_names).add(child.id)
        elif isinstance(child, _ast.arg):
            local_names.add(child.arg)
        elif isinstance(child, _ast.Global):
            global_names.update(child.names)
    return (loaded_names - local_names) | global_names if isinstance(node, FUNCTION_NODES) else loaded_names


def get_root_name(node: Any) -> str:
    """Returns `a` for `a.b[c]`."""
    while isinstance(node, (_ast.Attribute, _ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, _ast.Name) else ""


def get_written_names(
    statement: Any,
    classes: set[str],
    methods: set[tuple[str, str]],
    modules: set[str],
    declared_globals: dict[str, set[str]],
) -> set[str]:
    """Returns the global names that `statement` assigns or mutates, unless it shadows a class, built-in or method.

    `methods` has the class and name of each method of a required class.
    `declared_globals` has the names that each function declares `global`.
    """
    if isinstance(statement, DEFINITION_NODES):
        return {statement.name}
    names = set()
    for node in () if isinstance(statement, _ast.While) else walk_tree(statement):
        if isinstance(node, DEFINITION_NODES):
            names.add(node.name)
        elif isinstance(node, _ast.alias):
            names.add((node.asname or node.name).partition(".")[0])
        elif isinstance(getattr(node, "ctx", None), _ast.Store):
            is_shadowing = isinstance(node, _ast.Name) and (node.id in classes or hasattr(builtins, node.id))
            is_shadowing |= isinstance(node, _ast.Attribute) and (getattr(node.value, "id", ""), node.attr) in methods
            names |= set() if is_shadowing else {get_root_name(node)} - modules
        elif isinstance(node, _ast.Expr) and isinstance(node.value, _ast.Call):
            callee = node.value.func
            if isinstance(callee, _ast.Attribute):
                is_search_path = get_root_name(callee) == "sys" and getattr(callee.value, "attr", "") == "path"
                names |= {"*"} if is_search_path else {get_root_name(callee)} - classes - modules
            elif get_root_name(callee) == "setattr" or not hasattr(builtins, get_root_name(callee)):
                names |= declared_globals.get(get_root_name(callee), set())
                names |= {argument.id for argument in node.value.args if isinstance(argument, _ast.Name)} & classes
    return names


def find_definitions(body: list[Any], required_classes: Iterable[str]) -> set[int]:
    """Returns the indices of the imports, classes and functions in `body`, and of the statements they depend on."""
    selected_indices = {
        index for index, node in enumerate(body) if isinstance(node, (*IMPORT_NODES, *DEFINITION_NODES))
    }
    classes = {node.name for node in body if isinstance(node, _ast.ClassDef)}
    imported = [alias for node in body if isinstance(node, _ast.Import) for alias in node.names]
    modules = {(alias.asname or alias.name).partition(".")[0] for alias in imported}
    functions = [node for node in body if isinstance(node, FUNCTION_NODES)]
    declared_globals = {
        node.name: {name for child in node.body if isinstance(child, _ast.Global) for name in child.names}
        for node in functions
    }
    class_nodes = [node for node in body if isinstance(node, _ast.ClassDef) and node.name in required_classes]
    methods = {
        (owner.name, node.name) for owner in class_nodes for node in owner.body if isinstance(node, FUNCTION_NODES)
    }
    written_names = {
        index: get_written_names(node, classes, methods, modules, declared_globals)
        for index, node in enumerate(body)
        if not isinstance(node, IMPORT_NODES)
    }
    required_names = {"*", *classes, *required_classes}
    while any(names and index not in selected_indices for index, names in written_names.items()):
        new_indices = [index for index, names in written_names.items() if names & required_names]
        if not new_indices:
            break
        for index in new_indices:
            del written_names[index]
            selected_indices.add(index)
            required_names |= get_read_names(body[index])
    return selected_indices


def compile_statements(body: list[Any], path: str) -> list[CodeType]:
    """Compiles each statement separately, so that the others still run if one raises."""
    code_objects, flags = [], 0
    for statement in body:
        code_objects.append(compile(_ast.Module([statement], []), path, "exec", flags, dont_inherit=True))
        flags |= code_objects[-1].co_flags & 0x1000000  # from __future__ import annotations
    return code_objects


def create_module(path: str) -> ModuleType:
    """Creates an empty module for `path`. It is not `__main__`, so a guarded main program does not run."""
    name = os.path.splitext(os.path.basename(path))[0]
    is_solution = name not in sys.modules or sys.modules[name] is sys.modules.get("oplossing")
    if not is_solution or name in getattr(sys, "stdlib_module_names", ()):
        name = os.path.basename(path)  # `json.py` must not replace `json`.
    module = sys.modules[name] = sys.modules["oplossing"] = type(sys)(name)
    module.__file__ = path
    if os.path.dirname(path) not in sys.path:
        sys.path.insert(0, os.path.dirname(path))
    return module


def get_module_classes(module: ModuleType, required_classes: Iterable[str]) -> dict[str, type]:
    """Returns the classes that `module` defines, and those of `required_classes` that it imports."""
    return {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type) and (value.__module__ == module.__name__ or name in required_classes)
    }


def find_helper_modules(directory: str) -> dict[str, ModuleType]:
    """Returns the modules in `directory` that were imported after `create_module` was first called."""
    helper_modules = {}
    for name in reversed(list(sys.modules)):
        if name == "oplossing":
            break
        module = sys.modules[name]
        path = getattr(module, "__dict__", {}).get("__file__")
        if path and module is not sys.modules.get("oplossing"):
            stem = os.path.join(directory, *name.split("."))
            if path in (stem + ".py", os.path.join(stem, "__init__.py")):
                helper_modules[name] = module
    return helper_modules


def is_stateless(value: Any) -> bool:
    """Whether `value`, which is an instance of a built-in or library class, needs no restoring."""
    value_type: Any = type(value)
    # By convention, only an immutable class hashes by value.
    if value_type.__hash__ not in (None, object.__hash__) or value is None or value_type is object:
        return True
    if hasattr(value_type, "__get__"):
        return not hasattr(value_type, "cache_clear")
    # A library's own global, such as `typing.Any`, stays the same if the solution is loaded again.
    return any(value is other for other in getattr(sys.modules.get(value_type.__module__), "__dict__", {}).values())


def is_equal(container: Any, saved: Any) -> bool:
    try:
        return bool(container == saved)
    except Exception:
        return False  # `==` calls the solution's `__eq__` only for an item that was replaced.


class Snapshot:
    """The state that is reachable from a module and its helper modules, to restore before each test."""

    # A larger container is compared with `==`, which is ten times as fast as comparing the identities of its items.
    MIN_LARGE_CONTAINER_SIZE = 1000

    def __init__(self, module: ModuleType, required_classes: Iterable[str]) -> None:
        self.classes = list(get_module_classes(module, required_classes).values())
        self.helper_modules = find_helper_modules(os.path.dirname(vars(module).get("__file__") or ""))
        self.module_names = {module.__name__, *self.helper_modules}
        # False if a value such as an iterator cannot be copied. Only running the definitions again restores it.
        self.is_complete = True
        # Each module, class or container, with a copy of its content.
        self.saved_states: list[tuple[Any, Any]] = []
        self.large_states: list[tuple[Any, Any]] = []
        self.saved_cells: list[tuple[Any, Any]] = []
        # A live view of a content, its initial items, and its entry of `saved_states`.
        self.views: list[tuple[Any, tuple[Any, ...], tuple[Any, Any]]] = []
        roots = [module, *self.classes, *self.helper_modules.values()]
        values = [value for root in roots for value in self.save_namespace(root)]
        visited_ids = set(map(id, roots))
        for value in values:
            if type(value) not in (int, float, str) and id(value) not in visited_ids:
                visited_ids.add(id(value))
                values += self.save_value(value)

    def save_namespace(self, target: Any) -> list[Any]:
        """Saves a module or class. Returns its members, without the data that Python itself stores there."""
        members = vars(target)
        self.save_content(target, dict(members), [members.values()])
        return [
            value
            for name, value in members.items()
            if name != "_abc_impl" and (not name.endswith("__") or isinstance(value, FunctionType))
        ]

    def save_content(self, target: Any, saved: Any, views: list[Any]) -> None:
        self.saved_states.append((target, saved))
        self.views += [(view, tuple(view), self.saved_states[-1]) for view in views]

    def save_value(self, value: Any) -> Iterable[Any]:
        """Saves the mutable content of `value`. Returns the values that it references."""
        if isinstance(value, type):
            return self.save_namespace(value) if value.__module__ in self.module_names else ()
        if isinstance(value, FunctionType):
            return self.save_function(value) if value.__globals__.get("__name__") in self.module_names else ()
        if type(value).__module__ in self.module_names:
            return self.save_instance(value)
        if isinstance(value, (list, set, dict)):
            views: list[Any] = [value.keys(), value.values()] if isinstance(value, dict) else [value]
            is_large = len(value) >= self.MIN_LARGE_CONTAINER_SIZE
            self.save_content(value, value.copy(), [] if is_large else views)
            self.large_states += self.saved_states[-1:] if is_large else []
            return [item for view in views for item in view]
        if isinstance(value, (tuple, frozenset)):
            return value
        if isinstance(value, (staticmethod, classmethod)):
            return [value.__func__]
        if isinstance(value, property):
            return [value.fget, value.fset]
        if callable(value) and hasattr(value, "__self__"):
            return [value.__self__]
        self.is_complete &= isinstance(value, type(sys)) or is_stateless(value)
        return ()

    def save_function(self, function: Any) -> list[Any]:
        values = [function.__defaults__, function.__kwdefaults__, vars(function) or None]
        for cell in function.__closure__ or ():
            try:
                values.append(cell.cell_contents)
            except ValueError:
                continue  # The variable is unassigned.
            self.saved_cells.append((cell, values[-1]))
        return values

    def save_instance(self, instance: Any) -> list[Any]:
        """Slots and the items of a mutable base class are accessible only through the solution's own code."""
        for base in type(instance).__mro__:
            if base.__module__ in self.module_names:
                self.is_complete &= not vars(base).get("__slots__")
            elif hasattr(base, "__next__") or (base.__hash__ is None and hasattr(base, "__iter__")):
                self.is_complete = False
        values = list(tuple.__iter__(instance)) if isinstance(instance, tuple) else []
        return [*values, vars(instance)] if type(instance).__dictoffset__ else values

    def iter_changes(self) -> Iterator[tuple[Any, Any]]:
        """Yields each class, module or container that has changed, with its saved content."""
        for view, initial_items, state in self.views:
            if len(view) != len(initial_items) or not all(map(is_, view, initial_items)):
                yield state
        yield from (state for state in self.large_states if not is_equal(*state))

    def restore_state(self) -> None:
        for cell, content in self.saved_cells:
            cell.cell_contents = content
        for target, saved in self.iter_changes():
            if isinstance(target, list):
                target[:] = saved
            elif isinstance(target, (set, dict)):
                target.clear()
                target.update(saved)
            else:
                for name in vars(target).keys() - saved.keys():
                    delattr(target, name)
                for name, value in saved.items():
                    if vars(target).get(name, self) is not value:
                        setattr(target, name, value)

    def unload_helper_modules(self) -> None:
        """Makes the next import of each helper module execute it again."""
        for name in self.helper_modules:
            sys.modules.pop(name, None)
