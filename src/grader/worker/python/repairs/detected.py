"""The fixes for the mistakes that `detectors` finds. Each function yields alternative lists of edits."""

from __future__ import annotations

import _ast

from ..detectors.names import demangle_name, normalize_name
from ..loader import FUNCTION_NODES, walk_tree
from ..source_copy import INSERTED_BREAK
from .patch import Patch, find_method_source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from ..detectors.mistake import Mistake
    from ..evidence import Evidence
    from ..source_copy import Edit
    from .patch import MethodSource

    Fixes = Iterator[list[Edit]]
    Fixer = Callable[[MethodSource, Mistake], Fixes]

# By the method that a container lacks, the methods of other containers that do the same.
EQUIVALENT_METHODS = {"add": ["append"], "append": ["add"], "extend": ["update"], "update": ["extend"]}


def rename_method(owner: MethodSource, mistake: Mistake) -> Fixes:
    copy, old_name, new_name = owner.copy, str(mistake.fields["actual_name"]), str(mistake.member[1])
    for node in [node for node in owner.class_node.body if isinstance(node, FUNCTION_NODES) and node.name == old_name]:
        start = copy.text.index(old_name, copy.get_span(node)[0] + len("def "))
        rename = start, start + len(old_name), new_name
        yield [rename]
        # Other code may call the method by its misspelt name.
        yield [
            rename,
            copy.insert_after(node, f"{old_name} = lambda self, *values: {owner.node.name}.{new_name}(self, *values)"),
        ]


def add_parent(owner: MethodSource, mistake: Mistake) -> Fixes:
    start = owner.copy.get_span(owner.node)[0]
    yield [(start, owner.copy.text.index(":", start), f"class {owner.node.name}({mistake.fields['parent']})")]


def move_method_into_class(owner: MethodSource, mistake: Mistake) -> Fixes:
    copy = owner.copy
    for node in walk_tree(copy.parse_tree(owner.path)):
        if isinstance(node, FUNCTION_NODES) and node.lineno == mistake.get_line_number():
            yield [copy.indent_statement(node, copy.get_node_indentation(owner.node.body[0]))]


def qualify_variable(method: MethodSource, name: str) -> Fixes:
    """Turns the variable `name` into each member of `self` that has this name apart from underscores."""
    nodes = [node for node in method.find_nodes(_ast.Name) if node.id == name]
    assigned_nodes = [node for node in nodes if isinstance(node.ctx, _ast.Store)]
    for member in dict.fromkeys([*method.collect_attribute_names(), *map(demangle_name, dir(method.owner)), name]):
        if normalize_name(member) == normalize_name(name):
            for selected in [assigned_nodes] if name in method.parameters else [nodes]:
                yield [method.copy.replace_node(node, f"self.{member}") for node in selected]


def add_self(method: MethodSource, mistake: Mistake) -> Fixes:
    if mistake.fields["cause"] != "parameter":
        yield from qualify_variable(method, str(mistake.fields["name"]))
        return
    start = method.copy.text.index("(", method.copy.get_span(method.node)[0]) + 1
    yield [(start, start, "self, ")]
    for parameter in method.node.args.args[:1]:
        yield [method.copy.replace_node(parameter, "self")]


def change_parameters(method: MethodSource, _: Mistake) -> Fixes:
    copy, names = method.copy, method.parameters
    start = copy.text.index("(", copy.get_span(method.node)[0]) + 1
    end = copy.text.rindex(")", start, copy.get_span(method.node.body[0])[0])
    read_names = [node.id for node in method.find_nodes(_ast.Name) if node not in method.callees]
    free_names = [name for name in dict.fromkeys(read_names) if name not in method.variables]
    for index in range(len(names), 0, -1):
        for name in [*free_names[:3], "_"]:
            yield [(start, end, ", ".join([*names[:index], name, *names[index:]]))]
    yield [(start, end, ", ".join([*names, *free_names]))]
    for default in ("[]", "set()", "{}", "'?'", repr(method.owner.__name__[0])):
        # A default argument would be shared by all calls.
        assignment = copy.insert_before(method.node.body[0], f"{names[-1]} = {default}")
        yield [(start, end, ", ".join([*names[:-1], f"{names[-1]}=None"])), assignment]


def return_self(method: MethodSource, _: Mistake) -> Fixes:
    copy = method.copy
    edits = [
        copy.replace_node(node, f"return ({copy.get_text(node.value)}, self)[1]" if node.value else "return self")
        for node in method.find_nodes(_ast.Return)
    ]
    yield [*edits, copy.insert_after(method.node.body[-1], "return self")]


def return_printed_value(method: MethodSource, _: Mistake) -> Fixes:
    statements = [
        node
        for node in method.find_nodes((_ast.Expr, _ast.Return))
        if isinstance(node.value, _ast.Call) and getattr(node.value.func, "id", "") == "print"
    ]
    for prefix in ("return ", "return str"):
        texts = [prefix + method.copy.get_text(node.value)[len("print") :] for node in statements]
        yield [method.copy.replace_node(node, text) for node, text in zip(statements, texts)]


def call_parent_constructor(method: MethodSource, _: Mistake) -> Fixes:
    # The parent may also take the type of a shape, which is the initial of its class.
    name, initial = "".join(method.parameters[1:2]), repr(method.owner.__name__[0])
    for arguments in (name, f"{name}, {initial}", ""):
        yield [method.copy.insert_before(method.node.body[0], f"super().__init__({arguments})")]


def rename_attribute(method: MethodSource, old_name: object, new_name: object) -> list[Edit]:
    nodes = [node for node in method.find_nodes(_ast.Attribute) if node.attr == old_name]
    return [method.copy.replace_attribute(node, str(new_name)) for node in nodes]


def correct_attribute(method: MethodSource, mistake: Mistake) -> Fixes:
    names = [mistake.fields["stored_name"], mistake.fields["read_name"]]
    yield rename_attribute(method, *(names if mistake.fields["is_in_constructor"] else reversed(names)))


def mangle_attribute(method: MethodSource, mistake: Mistake) -> Fixes:
    mangled_name = f"_{mistake.fields['owner']}{mistake.fields['attribute']}"
    nodes = [node for node in method.find_nodes(_ast.Attribute) if node.attr.strip("_") == normalize_name(mangled_name)]
    # `self.__x` may be the attribute of this class, beside `speler.__x`.
    yield [
        method.copy.replace_attribute(node, mangled_name)
        for node in nodes
        if method.copy.get_text(node.value) != "self"
    ]
    yield [method.copy.replace_attribute(node, mangled_name) for node in nodes]


def publish_attribute(owner: MethodSource, mistake: Mistake) -> Fixes:
    name = str(mistake.member[1])
    for old_name in (f"_{name}", f"__{name}"):
        yield rename_attribute(owner, old_name, name)


def swap_values(method: MethodSource, mistake: Mistake) -> Fixes:
    first, second = str(mistake.fields["attribute"]), str(mistake.fields["parameter"])
    nodes = [node for node in method.find_nodes(_ast.Name) if node.id in (first, second)]
    yield [method.copy.replace_node(node, first if node.id == second else second) for node in nodes]


def unshare_state(owner: MethodSource, mistake: Mistake) -> Fixes:
    copy, body = owner.copy, owner.node.body
    constructor: Any = next((node for node in body if getattr(node, "name", "") == "__init__"), None)
    if mistake.fields["cause"] == "mutable_default":
        name = constructor.args.args[-1].arg
        yield [copy.insert_before(constructor.body[0], f"{name} = {name}.copy()")]
        return
    name = str(mistake.fields["attribute"])
    references = [node for node in owner.find_nodes(_ast.Attribute) if node.attr == name]
    edits = [
        copy.replace_node(node.value, "self") for node in references if copy.get_text(node.value) == owner.node.name
    ]
    assignment = f"self.{name} = self.{name}.copy()"
    yield edits
    if constructor:
        yield [*edits, copy.insert_after(constructor.body[-1], assignment)]
    else:
        header = f"def __init__(self):{INSERTED_BREAK}{copy.get_node_indentation(body[0])} "
        yield [*edits, copy.insert_after(body[-1], header + assignment)]


def change_container(method: MethodSource, mistake: Mistake) -> Fixes:
    for node in method.find_nodes(_ast.Assign, mistake.get_line_number()):
        for container in ("set()", "[]", "{}"):
            yield [method.copy.replace_node(node.value, container)]


# A mistake of these kinds is reported only if its fix changes the failure.
EXACT_FIXERS: dict[str, Fixer] = {
    "misspelled_method": rename_method,
    "missing_parent": add_parent,
    "missing_self": add_self,
    "missing_return_self": return_self,
    "print_instead_of_return": return_printed_value,
    "misspelled_attribute": correct_attribute,
    "private_access": mangle_attribute,
    "swapped_parameters": swap_values,
}

# These guess what the student intended, so a fix counts only if the test case passes with it.
GUESSING_FIXERS: dict[str, Fixer] = {
    "wrong_parameters": change_parameters,
    "method_outside_class": move_method_into_class,
    "skipped_parent_constructor": call_parent_constructor,
    "attribute_not_public": publish_attribute,
    "shared_state": unshare_state,
    "empty_dictionary": change_container,
    "container_mismatch": change_container,
}


def iter_detected_patches(evidence: Evidence, mistake: Mistake) -> Iterator[Patch]:
    fix_mistake = EXACT_FIXERS.get(mistake.kind) or GUESSING_FIXERS.get(mistake.kind)
    method = find_method_source(evidence, *mistake.member)
    if method and fix_mistake:
        yield from (Patch(method, edits, mistake) for edits in fix_mistake(method, mistake) if edits)
    call, name = evidence.find_aborted_call(), evidence.exception_info.attribute
    reader = find_method_source(evidence, *call.member) if call and mistake.kind == "container_mismatch" else None
    if reader:
        for new_name in EQUIVALENT_METHODS.get(name, ()):
            yield Patch(reader, rename_attribute(reader, name, new_name), mistake.swap_lines(reader.member))
