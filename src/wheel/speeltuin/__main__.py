"""Starts the speeltuin executable, also if its directory is not on the path."""

import os
import signal
import subprocess
import sys
from importlib import metadata


def find_executable() -> str:
    """Returns the path that the installer recorded, which depends on the installation scheme."""
    for path in metadata.files("speeltuin") or []:
        if path.name in ("speeltuin", "speeltuin.exe"):
            return os.path.normpath(str(path.locate()))
    raise metadata.PackageNotFoundError("speeltuin")


def run_executable() -> int:
    command = [find_executable(), *sys.argv[1:]]
    if sys.platform != "win32":
        os.execv(command[0], command)
    # On Windows `execv` returns to the shell at once. The child receives Ctrl-C too, and handles it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(run_executable())
