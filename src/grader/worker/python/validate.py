"""Prints the index and error of the first given source that does not compile, or null, as JSON."""

import json
import sys

invalid_source = None
for index, source in enumerate(json.load(sys.stdin.buffer)):
    try:
        compile(source + "\n", "", "single")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        invalid_source = {"index": index, "reason": getattr(error, "msg", None) or str(error) or None}
        break
json.dump(invalid_source, sys.stdout)
