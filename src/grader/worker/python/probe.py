"""Prints a marker line, the files that this Python executes, an empty line, and the paths of its installation."""

import os
import site
import sys

assert sys.version_info >= (3, 8)

executables = [sys.executable]
if sys.platform == "linux":
    try:
        with open("/proc/self/maps", encoding="utf-8", errors="replace") as maps:
            executables += [line.split(None, 5)[5].strip() for line in maps if " r-xp " in line and "/" in line]
    except OSError:
        executables += ["/"]

# Isolated mode omits the user site-packages.
user_site = site.getusersitepackages()
if user_site and os.path.isdir(user_site):
    site.addsitedir(user_site)

# A prefix itself may be a home or project directory.
prefixes = {sys.prefix, sys.exec_prefix, sys.base_prefix, sys.base_exec_prefix}
names = ("lib", "lib64", "Lib", "Library", "DLLs", "tcl", "share", "ssl", "pyvenv.cfg")
installation = sys.path + [os.path.join(prefix, name) for prefix in prefixes for name in names]
installation.append(os.path.join(os.path.dirname(sys.executable), "pyvenv.cfg"))
for name, module in list(sys.modules.items()):
    if name.endswith("customize"):  # Debian's is a link into /etc.
        installation.append(getattr(module, "__file__", None) or "")
    elif name.startswith("__editable__"):  # The import hook of `pip install -e`.
        installation += [path + suffix for path in getattr(module, "MAPPING", {}).values() for suffix in ("", ".py")]

lines = ["", "speeltuin", *executables, "", *filter(os.path.isabs, installation)]
sys.stdout.buffer.write("\n".join(lines).encode("utf-8", "replace"))
