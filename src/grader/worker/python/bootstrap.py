"""The argument of `python -c`. It reads the other modules from stdin, since a Windows command line is too short."""

import marshal
import sys

# No module in the solution's directory may be imported before the sandbox is active, not even a `__future__.py`.
sys.path = [directory for directory in sys.path if directory]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

PACKAGE = "_speeltuin"


class DecoderOptions:
    """The options of `json.JSONDecoder`. Its C scanner is used directly, because `json` is slow to import."""

    strict = True
    parse_float, parse_int = float, int

    def __getattr__(self, name: str) -> None:
        """Disables every hook, including those that a later Python adds."""


def receive_request(stream: "BinaryIO") -> "Any":
    line = stream.readline()
    if not line:
        raise EOFError
    return scan_json(line.decode(), 0)[0]


class EmbeddedImporter:
    """The import finder and loader of `PACKAGE`."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> "Any":
        package, *parts = name.split(".")
        for origin in ("/".join(parts), "/".join([*parts, "__init__"])):
            if package == PACKAGE and origin in MODULES:
                # `importlib.machinery` is slow to import.
                spec_type: Any = type(sys.__spec__)
                return spec_type(name, self, origin=origin, is_package=origin.endswith("__init__"))
        return None

    def create_module(self, spec: object) -> None:
        """Selects the default module type."""

    def exec_module(self, module: "Any") -> None:
        origin = module.__spec__.origin
        content = MODULES[origin]
        code = marshal.loads(content) if isinstance(content, bytes) else compile(content, f"<{origin}>", "exec")
        exec(code, vars(module))


scan_json = __import__("_json").make_scanner(DecoderOptions())
PRECOMPILED_SIZE = int(sys.stdin.buffer.readline())
# `MODULES` has the marshalled code or the source of each module.
MODULES, CODE_CACHE = marshal.loads(sys.stdin.buffer.read(PRECOMPILED_SIZE)) if PRECOMPILED_SIZE else ({}, {})
START_REQUEST = receive_request(sys.stdin.buffer)
MODULES.update(START_REQUEST["modules"])
sys.meta_path.insert(0, EmbeddedImporter())
__import__(f"{PACKAGE}.driver").driver.serve_requests(START_REQUEST, receive_request, CODE_CACHE)
