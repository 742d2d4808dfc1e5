"""A candidate repair, and the source of a method from which candidates are derived."""

from __future__ import annotations

import _ast

from ..detectors.names import demangle_name
from ..loader import FUNCTION_NODES, walk_tree
from ..tracing import get_attributes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..detectors.mistake import Mistake
    from ..evidence import Evidence
    from ..source_copy import Edit


class Patch:
    """`mistake` is what the student is told if `edits` remove the failure. Without one, only the line is named."""

    def __init__(self, method: MethodSource, edits: list[Edit], mistake: Mistake | None = None) -> None:
        self.method, self.edits, self.mistake = method, edits, mistake


class MethodSource:
    """The definition `node` in the class `owner`. For the class as a whole, `node` is the class definition."""

    def __init__(self, evidence: Evidence, owner: type, node: Any, caller_name: str | None = None) -> None:
        """With `caller_name`, `node` is a global function that counts as a part of that method of `owner`."""
        self.is_global_function = caller_name is not None
        self.copy, self.path = evidence.solution.get_source_copy(), evidence.solution.path
        self.owner, self.node, self.class_node = owner, node, evidence.get_class_node(owner)[1]
        self.span, self.indentation = self.copy.get_span(node), self.copy.get_node_indentation(node)
        is_function = isinstance(node, FUNCTION_NODES)
        self.member = owner.__name__, caller_name or (node.name if is_function else None)
        self.parameters = [parameter.arg for parameter in node.args.args] if is_function else []
        self.nodes = [descendant for statement in node.body for descendant in walk_tree(statement)]
        self.class_descendants = evidence.get_descendants(self.class_node)
        self.class_attribute_nodes = [node for node in self.class_descendants if isinstance(node, _ast.Attribute)]
        assigned = [name.id for name in self.find_nodes(_ast.Name) if isinstance(name.ctx, _ast.Store)]
        self.variables = list(dict.fromkeys(self.parameters + assigned))
        self.callees = [call.func for call in self.find_nodes(_ast.Call)]
        self.calls = [call for call in evidence.calls if call.member == self.member]
        instances = evidence.collect_instances()
        # With private name mangling, of all objects in the test case.
        self.stored_names = list(dict.fromkeys(name for instance in instances for name in get_attributes(instance)))
        self.class_names = list(evidence.classes)
        self.method_names = {name for base, name in evidence.methods_by_code.values() if callable(vars(base)[name])}

    def find_nodes(self, node_type: Any, line: int | None = None) -> list[Any]:
        """Returns the nodes of `node_type` in the body, and only those that span `line` if that is given."""
        nodes: list[Any] = [node for node in self.nodes if isinstance(node, node_type)]
        return [node for node in nodes if line is None or node.lineno <= line <= node.end_lineno]

    def get_line(self, node: Any) -> tuple[str, int]:
        return self.path, node.lineno

    def collect_attribute_names(self) -> list[str]:
        """Returns the data attributes that the class uses or that its objects have, as this method would spell them."""
        names = [node.attr for node in self.class_attribute_nodes if getattr(node.value, "id", "") == "self"]
        own_prefix = f"_{self.owner.__name__}__"
        names += [demangle_name(name) if name.startswith(own_prefix) else name for name in self.stored_names]
        return [name for name in dict.fromkeys(names) if name not in self.method_names]


def find_method_source(evidence: Evidence, class_name: str, name: str | None) -> MethodSource | None:
    """Returns the class as a whole if it has no method `name`, and None if it is not in the solution's own file."""
    owner = evidence.classes.get(class_name)
    file, class_node = evidence.get_class_node(owner) if owner else ("", None)
    if not owner or file != evidence.solution.path or not isinstance(class_node, _ast.ClassDef):
        return None
    definitions = [node for node in class_node.body if isinstance(node, FUNCTION_NODES) and node.name == name]
    return MethodSource(evidence, owner, definitions[-1] if definitions else class_node)


def find_helper_functions(evidence: Evidence, methods: list[MethodSource]) -> list[MethodSource]:
    """Returns each global function that `methods` use, directly or not, as a part of the first that uses it."""
    body = evidence.get_module_node(evidence.solution.path).body
    definitions = {node.name: node for node in body if isinstance(node, FUNCTION_NODES)}
    helpers = []
    for method in methods:
        users = [method]
        for user in users:
            nodes = [definitions.pop(name.id, None) for name in user.find_nodes(_ast.Name)]
            users += [MethodSource(evidence, method.owner, node, method.member[1]) for node in nodes if node]
        helpers += users[1:]
    return helpers
