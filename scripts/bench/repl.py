"""REPL latency, measured in a pseudo-terminal."""

from __future__ import annotations

import os
import pty
import select
import statistics
import time
from pathlib import Path

# The line editor switches bracketed paste on each time it starts to read a line.
PROMPT_MARKER = "\x1b[?2004h"

# Each action is (label, keys, output that marks completion, cleanup keys).
ACTIONS = [
    ("hint", "speler An ", "x y", "\x03"),
    ("completion, 11 names", "P4999\t\t", "P49999", "\x03"),
    ("completion, all names", "x = \t\t", "possibilities", "n\x03"),
    ("note", "speler P7 0 0\r", "still on the board", ""),
    ("`:undo`", ":undo\r", "undid", ""),
    ("`:list`", ":list\r", PROMPT_MARKER, ""),
    ("`:draw spel`", ":draw spel\r", PROMPT_MARKER, ""),
    ("`:draw fig`", ":draw fig\r", PROMPT_MARKER, ""),
    ("`:draw speelhal`", ":draw speelhal\r", PROMPT_MARKER, ""),
]

UNDO_ACTIONS = [("a move", "P0 ga_rechts\r", "is now", ""), ("`:undo`", ":undo\r", "undid", "")]

Action = tuple[str, str, str, str]


def read_until(terminal: int, text: str) -> None:
    output = b""
    while text.encode() not in output:
        if not select.select([terminal], [], [], 30)[0]:
            raise SystemExit(f"the prompt did not show {text!r} after {output!r}")
        output = output[-500:] + os.read(terminal, 1 << 16)


def drain_output(terminal: int) -> None:
    while select.select([terminal], [], [], 0.1)[0]:
        os.read(terminal, 1 << 16)


def measure_latencies(binary: str, script: Path, run_count: int, actions: list[Action] = ACTIONS) -> dict[str, float]:
    """Return the median latency of each action in seconds, after loading `script`."""
    child_pid, terminal = pty.fork()
    if child_pid == 0:
        os.execve(binary, [binary, "-i", str(script)], {"TERM": "xterm", "SPEELTUIN_HISTORY": "off"})
    read_until(terminal, PROMPT_MARKER)
    times: dict[str, list[float]] = {}
    for name, keys, expected_output, cleanup_keys in actions * run_count:
        drain_output(terminal)
        start = time.perf_counter()
        os.write(terminal, keys.encode())
        read_until(terminal, expected_output)
        times.setdefault(name, []).append(time.perf_counter() - start)
        os.write(terminal, cleanup_keys.encode())
    os.write(terminal, b"\x04")
    os.waitpid(child_pid, 0)
    return {name: statistics.median(samples) for name, samples in times.items()}
