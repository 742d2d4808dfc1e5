"""Compiles sources once for a batch. No solution runs in this process, so none can change another's code."""

import json
import marshal
import sys

modules, statements = json.load(sys.stdin.buffer)
# Marshalled separately, since a worker imports the diagnosis modules only for a solution that fails.
compiled_modules = {name: marshal.dumps(compile(source, f"<{name}>", "exec")) for name, source in modules}
code_cache = {}
for source in statements:
    try:
        code_cache[source] = compile(source + "\n", "", "single")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        continue  # The worker reports the error when it compiles this source.
sys.stdout.buffer.write(marshal.dumps((compiled_modules, code_cache)))
